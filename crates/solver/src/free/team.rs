//! Several threads on one question. They share the table, and keep out of each other's way.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

const SLOTS: usize = 1 << 12;

/// What the threads of one search tell each other. None of it bears on an answer.
pub(super) struct Team {
    /// The threads at work below the positions that hash to each slot.
    visitors: [AtomicU8; SLOTS],
    finished: AtomicBool,
}

impl Team {
    /// Runs a search on `threads` threads until one of them finds something, or all give up.
    pub fn race<T: Send>(threads: usize, search: impl Fn(&Team) -> Option<T> + Sync) -> Option<T> {
        let team = Team {
            visitors: [const { AtomicU8::new(0) }; SLOTS],
            finished: AtomicBool::new(false),
        };
        let run = || search(&team).inspect(|_| team.finished.store(true, Relaxed));
        std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let helpers: Vec<_> = (1..threads)
                .map_while(|_| std::thread::Builder::new().spawn_scoped(scope, run).ok())
                .collect();
            helpers.into_iter().fold(run(), |found, helper| {
                found.or(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })
    }

    pub fn is_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }

    /// About how many threads are at work on the position with this hash.
    #[inline]
    pub fn visitors(&self, hash: u64) -> u8 {
        self.slot(hash).load(Relaxed)
    }

    /// Counts this thread at a position until the result is dropped.
    #[inline]
    pub fn enter(&self, hash: u64) -> Presence<'_> {
        self.slot(hash).fetch_add(1, Relaxed);
        Presence(self.slot(hash))
    }

    #[inline]
    fn slot(&self, hash: u64) -> &AtomicU8 {
        &self.visitors[(hash >> (u64::BITS - SLOTS.ilog2())) as usize]
    }
}

pub(super) struct Presence<'a>(&'a AtomicU8);

impl Drop for Presence<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
