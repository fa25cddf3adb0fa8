//! What searches proved at a high cost, kept for a book.

use crate::range::Range;
use std::sync::{Mutex, PoisonError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub key: u64,
    pub range: Range,
    /// The nodes that the proof took.
    pub nodes: u64,
}

pub(crate) struct Findings {
    /// Cheaper proofs are not worth a look-up.
    pub min_nodes: u64,
    pub max_ply: usize,
    list: Mutex<Vec<Finding>>,
}

impl Findings {
    pub fn new(min_nodes: u64, max_ply: usize) -> Findings {
        Findings { min_nodes, max_ply, list: Mutex::default() }
    }

    pub fn note(&self, finding: Finding) {
        self.list.lock().unwrap_or_else(PoisonError::into_inner).push(finding);
    }

    pub fn into_list(self) -> Vec<Finding> {
        self.list.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}
