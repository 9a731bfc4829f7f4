//! Work on several threads. They live only as long as the call, so a process can fork between calls.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::{LazyLock, Mutex};
use std::thread::{ScopedJoinHandle, scope};

/// More would only use up memory and the system's threads.
const MOST_PER_CORE: usize = 8;

/// The number of threads that the machine runs at once.
pub fn available() -> usize {
    // Asking reads several files, which takes as long as labelling a word or two.
    static AVAILABLE: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));
    *AVAILABLE
}

/// The number that a user asked for, where 0 stands for all cores.
pub fn or_all(threads: usize) -> usize {
    if threads == 0 { available() } else { threads.min(MOST_PER_CORE * available()) }
}

/// Runs two jobs side by side. The second stays on the calling thread.
pub fn both<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    scope(|scope| {
        let first = scope.spawn(first);
        let second = second();
        (join(first), second)
    })
}

/// Maps the items on up to `threads` threads, and keeps their order.
pub fn map<T: Send, U: Send>(items: Vec<T>, threads: usize, job: impl Fn(T) -> U + Sync) -> Vec<U> {
    let helpers = threads.min(items.len()).saturating_sub(1);
    let queue = Mutex::new(items.into_iter().enumerate());
    let work =
        || std::iter::from_fn(|| queue.lock().ok()?.next()).map(|(at, item)| (at, job(item))).collect::<Vec<_>>();
    let mut results = scope(|scope| {
        let helpers: Vec<_> = (0..helpers).map(|_| scope.spawn(work)).collect();
        let mut results = work();
        results.extend(helpers.into_iter().flat_map(join));
        results
    });
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}
