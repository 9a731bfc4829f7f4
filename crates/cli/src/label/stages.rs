//! Reading and labelling on threads of their own, so that the labeler never waits for input or output.

use std::iter::{from_fn, once};
use std::panic::resume_unwind;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread::spawn;

use semrole::{Labeler, Result, Sentence};

/// The labelled sentences, in batches.
///
/// A batch holds what had arrived, so someone who types, or a program that waits for each answer, gets it at once.
/// Dropping the iterator does not wait for the threads, since input may never come.
pub fn labelled(
    labeler: Labeler,
    sentences: impl Iterator<Item = Sentence> + Send + 'static,
) -> impl Iterator<Item = Vec<Result<Sentence>>> {
    let ((send_run, runs), (send_batch, batches)) = (sync_channel(1), sync_channel(0));
    let words = labeler.batch_words();
    let mut threads =
        vec![spawn(move || read(sentences, words, &send_run)), spawn(move || label(&labeler, runs, &send_batch))];
    // A thread that panicked must not pass for the end of the input.
    batches.into_iter().chain(from_fn(move || {
        threads.drain(..).rev().for_each(|thread| _ = thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
        None
    }))
}

/// Each run of so many words has a channel of its own, and the channel of those bounds the memory.
fn read(
    mut sentences: impl Iterator<Item = Sentence>,
    words: usize,
    runs: &SyncSender<Receiver<Sentence>>,
) -> Option<()> {
    loop {
        let ((send, run), mut sent) = (channel(), 0);
        runs.send(run).ok()?;
        while sent < words {
            let sentence = sentences.next()?;
            sent += sentence.tokens.len();
            send.send(sentence).ok()?;
        }
    }
}

fn label(
    labeler: &Labeler,
    runs: Receiver<Receiver<Sentence>>,
    batches: &SyncSender<Vec<Result<Sentence>>>,
) -> Option<()> {
    for run in runs {
        while let Ok(first) = run.recv() {
            batches.send(labeler.label_sentences(once(first).chain(run.try_iter())).collect()).ok()?;
        }
    }
    Some(())
}
