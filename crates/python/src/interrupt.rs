//! Long jobs that Ctrl-C can end.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;

const POLL: Duration = Duration::from_millis(50);

/// Tells a job that nobody waits for it any more.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Unwinds the job if it is to stop. It is meant for progress callbacks, which cannot return an error.
    pub fn check(&self) {
        if self.0.load(Ordering::Relaxed) {
            resume_unwind(Box::new(()));
        }
    }
}

/// Runs `job` on another thread, while this one handles signals without holding the interpreter lock in between.
pub fn interruptible<T: Send>(py: Python<'_>, job: impl FnOnce(Stop) -> PyResult<T> + Send) -> PyResult<T> {
    let (stop, is_done, waiter) = (Stop::default(), AtomicBool::new(false), thread::current());
    thread::scope(|scope| {
        let worker = scope.spawn(|| {
            let result = job(stop.clone());
            is_done.store(true, Ordering::Relaxed);
            waiter.unpark();
            result
        });
        let mut signal = Ok(());
        while signal.is_ok() && !is_done.load(Ordering::Relaxed) && !worker.is_finished() {
            py.detach(|| thread::park_timeout(POLL));
            signal = py.check_signals();
        }
        stop.0.store(signal.is_err(), Ordering::Relaxed);
        let outcome = py.detach(move || worker.join());
        signal?;
        outcome.unwrap_or_else(|panic| resume_unwind(panic))
    })
}
