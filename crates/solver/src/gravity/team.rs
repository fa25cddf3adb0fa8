//! What the threads on one position share, besides the table: which nodes are being searched.
//!
//! Every thread searches the whole tree. Where all moves are expected to fail and the first has,
//! each leaves for last the moves that another thread is in. Marks are only advice, so a collision
//! costs time and never an answer.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 1 << 12;

pub(crate) struct Team {
    busy: Box<[AtomicU64]>,
    finished: AtomicBool,
}

impl Team {
    pub fn new() -> Team {
        Team {
            busy: (0..SLOTS).map(|_| AtomicU64::new(0)).collect(),
            finished: AtomicBool::new(false),
        }
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.busy[(hash >> (64 - SLOTS.ilog2())) as usize]
    }

    /// Marks a node as being searched, and says whether it was free.
    pub fn enter(&self, hash: u64) -> bool {
        self.slot(hash).swap(hash, Relaxed) != hash
    }

    pub fn leave(&self, hash: u64) {
        let _ = self.slot(hash).compare_exchange(hash, 0, Relaxed, Relaxed);
    }

    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub fn has_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }
}
