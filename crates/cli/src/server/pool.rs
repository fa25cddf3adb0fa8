//! Runs searches off the async thread, so that slow ones cannot keep quick ones waiting.
//!
//! Every job starts in one of a few *quick* places, in the order of arrival. If it is still running
//! when its [`Pace`] is up, it moves to one of the *slow* places, or is stopped if they are full.

use super::refusal::{Code, Refusal};
use fourward::{Board, Cancel, Rules};
use serde::Serialize;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::timeout;
use utoipa::ToSchema;

/// The jobs that may wait for a quick place.
const QUEUE: usize = 256;
/// How long one may wait there.
const PATIENCE: Duration = Duration::from_secs(10);

/// How long a job may keep its quick place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Work that is known to end soon.
    Routine,
    /// Work that may never end, which gets just the time to prove itself trivial.
    Open,
}

impl Pace {
    /// The opening book makes every search short, but only on boards that play can lead to.
    pub fn of_solving(board: &Board) -> Pace {
        let own = board.stones().filter(|&(_, side)| side == board.turn()).count();
        let is_ordinary = board.rules() == Rules::STANDARD && own == board.stone_count() / 2;
        if is_ordinary { Pace::Routine } else { Pace::Open }
    }

    fn allowance(self) -> Duration {
        Duration::from_millis(if self == Pace::Routine { 2000 } else { 50 })
    }
}

/// `running` while more lines follow. `time-limit` and `busy` mean that the search was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Running,
    Done,
    TimeLimit,
    Busy,
}

pub struct Pool {
    threads: usize,
    /// The number of quick places, and of slow ones.
    places: usize,
    time_limit: Duration,
    queue: Semaphore,
    quick: Arc<Semaphore>,
    slow: Arc<Semaphore>,
}

/// A job that has started. Dropping it, as happens when its client leaves, cancels the job.
pub struct Job<T> {
    cancel: Cancel,
    supervisor: JoinHandle<Option<(T, Status)>>,
}

impl Pool {
    pub fn new(threads: usize, time_limit: Duration) -> Pool {
        let places = 2 * threads.max(2);
        let lane = || Arc::new(Semaphore::new(places));
        Pool {
            threads,
            places,
            time_limit,
            queue: Semaphore::new(QUEUE),
            quick: lane(),
            slow: lane(),
        }
    }

    pub fn time_limit(&self) -> Duration {
        self.time_limit
    }

    /// A running job's fair share of the threads.
    pub fn share(&self) -> usize {
        let free = self.quick.available_permits() + self.slow.available_permits();
        (self.threads / (2 * self.places - free).max(1)).max(1)
    }

    /// Waits for a place and starts a job, which must end soon after its token is cancelled.
    pub async fn start<T: Send + 'static>(
        &self,
        pace: Pace,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Result<Job<T>, Refusal> {
        let full = || Code::QueueFull.because("too many requests are waiting; try again shortly");
        let waiting = self.queue.try_acquire().map_err(|_| full())?;
        let place = timeout(PATIENCE, self.quick.clone().acquire_owned()).await;
        let mut place = place.ok().and_then(Result::ok).ok_or_else(full)?;
        drop(waiting);

        let cancel = Cancel::new();
        let (token, stopper) = (cancel.clone(), cancel.clone());
        let mut thread = spawn_blocking(move || work(&token));
        let allowance = pace.allowance().min(self.time_limit);
        let (slow, rest) = (self.slow.clone(), self.time_limit - allowance);
        // A task of its own, so that the place is held until the thread has really ended.
        let supervisor = tokio::spawn(async move {
            let mut result = timeout(allowance, &mut thread).await;
            let mut stop = Status::TimeLimit;
            if result.is_err() && !rest.is_zero() {
                match slow.try_acquire_owned() {
                    Ok(slow_place) => {
                        drop(std::mem::replace(&mut place, slow_place));
                        result = timeout(rest, &mut thread).await;
                    }
                    Err(_) => stop = Status::Busy,
                }
            }
            let ended = match result {
                Ok(value) => (value.ok()?, Status::Done),
                Err(_) => {
                    stopper.cancel();
                    (thread.await.ok()?, stop)
                }
            };
            drop(place);
            Some(ended)
        });
        Ok(Job { cancel, supervisor })
    }

    /// The answer of a job that fails if it is stopped.
    pub async fn run<T: Send + 'static>(
        &self,
        pace: Pace,
        work: impl FnOnce(&Cancel) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        match self.start(pace, work).await?.ended().await? {
            (Err(_), Status::Busy) => Err(Code::Busy.because(
                "this needs a long search, and the server is busy with others; try again",
            )),
            (Err(_), Status::TimeLimit) => Err(Code::TimeLimit.because(format!(
                "the search did not end within the server's limit of {} s",
                self.time_limit.as_secs_f64()
            ))),
            (answer, _) => answer,
        }
    }
}

impl<T> Job<T> {
    /// What the job returned, and whether it was stopped.
    pub async fn ended(&mut self) -> Result<(T, Status), Refusal> {
        let ended = (&mut self.supervisor).await.ok().flatten();
        ended.ok_or_else(|| {
            Code::Internal.because("the search failed; the server's output says why")
        })
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
