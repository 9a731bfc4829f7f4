//! Work on several threads. They live only as long as the call, so a process can fork between calls.

use std::cell::RefCell;
use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::{Arc, LazyLock, Mutex};
use std::thread::{ScopedJoinHandle, scope};

use rten::ThreadPool;

/// The right to run graphs, which keeps the runtime's own parallel loops on one thread.
pub struct Core(Arc<ThreadPool>);

impl Core {
    /// Runs `job` on a thread that belongs to the calling one, and waits for it.
    fn run<T: Send>(job: impl FnOnce(&Core) -> T + Send) -> T {
        thread_local!(static POOL: RefCell<Option<(u32, Arc<ThreadPool>)>> = const { RefCell::new(None) });
        let process = std::process::id();
        let core = POOL.with_borrow_mut(|slot| {
            // After a fork the pool's thread is gone, and it cannot be told to stop.
            std::mem::forget(slot.take_if(|(owner, _)| *owner != process));
            Core(slot.get_or_insert_with(|| (process, Arc::new(ThreadPool::with_num_threads(1)))).1.clone())
        });
        core.0.run(|| job(&core))
    }

    pub fn pool(&self) -> Arc<ThreadPool> {
        self.0.clone()
    }
}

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
    share(items, threads, |queue| queue.map(|(at, item)| (at, job(item))).collect())
}

/// The same for a job that runs graphs, at the cost of one more hand-over between threads.
pub fn map_on_cores<T: Send, U: Send>(items: Vec<T>, threads: usize, job: impl Fn(&Core, T) -> U + Sync) -> Vec<U> {
    share(items, threads, |queue| Core::run(|core| queue.map(|(at, item)| (at, job(core, item))).collect()))
}

/// Has each thread take numbered items from one queue.
fn share<T: Send, U: Send>(
    items: Vec<T>,
    threads: usize,
    take: impl Fn(&mut (dyn Iterator<Item = (usize, T)> + Send)) -> Vec<(usize, U)> + Sync,
) -> Vec<U> {
    let helpers = threads.min(items.len()).saturating_sub(1);
    let queue = Mutex::new(items.into_iter().enumerate());
    let work = || take(&mut std::iter::from_fn(|| queue.lock().ok()?.next()));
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
