//! Work that runs beside the screen, so that keys are answered while the computer thinks.

use fourward::Cancel;
use std::panic;
use std::thread::{self, JoinHandle};
use std::time::Instant;

/// A job on a thread of its own. Dropping it cancels the job.
pub struct Worker<T> {
    thread: Option<JoinHandle<T>>,
    cancel: Cancel,
    pub started: Instant,
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(job: impl FnOnce(&Cancel) -> T + Send + 'static) -> Worker<T> {
        let cancel = Cancel::new();
        let token = cancel.clone();
        Worker { thread: Some(thread::spawn(move || job(&token))), cancel, started: Instant::now() }
    }

    /// Empties `slot` and returns the result, if its job is done.
    pub fn collect(slot: &mut Option<Worker<T>>) -> Option<T> {
        let thread = slot.as_mut()?.thread.take_if(|thread| thread.is_finished())?;
        *slot = None;
        Some(thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
