//! Reading and labelling on threads of their own, so that the labeler never waits for input or output.

use std::iter::{from_fn, once};
use std::panic::resume_unwind;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread::spawn;

use super::Labeler;
use super::choice::Tally;
use crate::Document;

impl Labeler {
    /// Labels documents as they arrive, and gives them in batches.
    ///
    /// A batch holds what had arrived, so someone who types, or a program that waits for each answer, gets it at once.
    /// Dropping the iterator does not wait for its two threads, since input may never come.
    pub fn label_arriving<D>(&self, documents: D) -> impl Iterator<Item = Vec<Document>> + use<D>
    where
        D: Iterator<Item = Document> + Send + 'static,
    {
        let ((send_run, runs), (send_batch, batches)) = (sync_channel(1), sync_channel(0));
        let (labeler, words) = (self.clone(), self.batch_words());
        let mut threads =
            vec![spawn(move || read(documents, words, &send_run)), spawn(move || label(&labeler, runs, &send_batch))];
        // A thread that panicked must not pass for the end of the input.
        batches.into_iter().chain(from_fn(move || {
            threads.drain(..).rev().for_each(|thread| _ = thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
            None
        }))
    }
}

/// Each run of so many words has a channel of its own, and the channel of those bounds the memory.
fn read(
    mut documents: impl Iterator<Item = Document>,
    words: usize,
    runs: &SyncSender<Receiver<Document>>,
) -> Option<()> {
    loop {
        let ((send, run), mut sent) = (channel(), 0);
        runs.send(run).ok()?;
        while sent < words {
            let document = documents.next()?;
            sent += document.words();
            send.send(document).ok()?;
        }
    }
}

fn label(labeler: &Labeler, runs: Receiver<Receiver<Document>>, batches: &SyncSender<Vec<Document>>) -> Option<()> {
    let mut tally = Tally::default();
    for run in runs {
        while let Ok(first) = run.recv() {
            batches.send(labeler.label_parts(once(first).chain(run.try_iter()).collect(), &mut tally)).ok()?;
        }
    }
    Some(())
}
