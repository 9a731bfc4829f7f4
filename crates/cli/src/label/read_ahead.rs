//! Reading on a thread of its own.

use std::iter::{from_fn, once};
use std::sync::mpsc::{channel, sync_channel};
use std::thread::Scope;

use semrole::Sentence;

/// The sentences in batches of up to about `words` words, with at most two such batches read ahead.
///
/// A batch holds what has arrived, so someone who types, or a program that waits for each answer, gets it at once.
pub fn batches<'scope>(
    scope: &'scope Scope<'scope, '_>,
    mut sentences: impl Iterator<Item = Sentence> + Send + 'scope,
    words: usize,
) -> impl Iterator<Item = Vec<Sentence>> + Send {
    // Each run of so many words has a channel of its own, and the channel of those bounds the memory.
    let (send_run, runs) = sync_channel(1);
    scope.spawn(move || -> Option<()> {
        loop {
            let ((send, run), mut sent) = (channel(), 0);
            send_run.send(run).ok()?;
            while sent < words {
                let sentence = sentences.next()?;
                sent += sentence.tokens.len();
                send.send(sentence).ok()?;
            }
        }
    });
    runs.into_iter().flat_map(|run| from_fn(move || Some(once(run.recv().ok()?).chain(run.try_iter()).collect())))
}
