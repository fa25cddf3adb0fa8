//! Shares games out among threads.

use super::{ArenaError, GameRecord};
use crate::Cancel;
use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Builder};
use std::time::Duration;

/// How often the caller's token is passed on.
const GLANCE: Duration = Duration::from_millis(20);

/// Plays games `0..count`, starting them in order, and hands each to `keep` as it ends. Games
/// under way are dropped when `keep` breaks or fails, or on `cancel`.
///
/// These are plain threads, because a game may sleep on an outside engine, and because a rayon
/// worker that waits for a parallel search would start another game in the middle of this one.
pub(super) fn play_all(
    count: usize,
    threads: usize,
    cancel: &Cancel,
    play: impl Fn(usize, &Cancel) -> Result<Option<GameRecord>, ArenaError> + Sync,
    keep: impl FnMut(usize, GameRecord) -> Result<ControlFlow<()>, ArenaError> + Send,
) -> Result<(), ArenaError> {
    let (next, stop) = (AtomicUsize::new(0), Cancel::new());
    let keeper = Mutex::new((keep, Ok(ControlFlow::Continue(()))));
    let work = || {
        while let index = next.fetch_add(1, Relaxed)
            && index < count
            && !cancel.is_cancelled()
            && let Some(record) = play(index, &stop).transpose()
        {
            // What interrupts the run may have ended an outside program too, which is no forfeit.
            if cancel.is_cancelled() && record.as_ref().is_ok_and(|game| game.forfeit.is_some()) {
                return;
            }
            let (keep, state) = &mut *keeper.lock().unwrap_or_else(PoisonError::into_inner);
            if matches!(state, Ok(ControlFlow::Continue(()))) {
                *state = record.and_then(|record| keep(index, record));
            }
            if !matches!(state, Ok(ControlFlow::Continue(()))) {
                return stop.cancel();
            }
        }
    };
    thread::scope(|scope| {
        let (working, all_done) = mpsc::channel::<Infallible>();
        for started in 0..threads.max(1).min(count) {
            let (working, work) = (working.clone(), &work);
            let worker = Builder::new().spawn_scoped(scope, move || {
                let _working = working;
                work();
            });
            match worker {
                Ok(_) => {}
                Err(error) if started == 0 => return Err(error),
                // The others do the share of a thread that the system refuses.
                Err(_) => break,
            }
        }
        drop(working);
        while all_done.recv_timeout(GLANCE) == Err(Timeout) {
            if cancel.is_cancelled() {
                stop.cancel();
            }
        }
        Ok(())
    })?;
    keeper.into_inner().unwrap_or_else(PoisonError::into_inner).1.map(drop)
}
