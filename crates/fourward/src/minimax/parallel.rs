//! Sharing a search between threads, by the rule that young brothers wait: a node's first move is
//! searched before the others start, since its value lets alpha-beta skip most of theirs.

use super::Algorithm;
use super::evaluation::{Position, WIN};
use super::search::{Search, Stopped};
use crate::Cell;
use rayon::prelude::*;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

/// A subtree of this depth is searched in less time than it takes to hand it over.
const UNSHARED_DEPTH: usize = 4;

/// Nodes further from the root are not shared, which bounds the stack that sharing takes.
const SHARED_PLIES: usize = 12;

/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;

/// A node whose moves several threads may be searching.
pub(super) struct Fork<'a> {
    best: AtomicI32,
    /// The points at which the remaining moves stop mattering.
    cutoff: i32,
    parent: Option<&'a Fork<'a>>,
}

impl Fork<'_> {
    fn is_cut(&self) -> bool {
        self.best.load(Relaxed) >= self.cutoff
    }

    fn is_abandoned(&self) -> bool {
        self.is_cut() || self.parent.is_some_and(Fork::is_abandoned)
    }
}

impl Search<'_> {
    /// Runs the work on as many threads as the settings ask for.
    pub fn on_threads<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        let threads = self.settings.threads.min(MAX_THREADS);
        let pool = || rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok();
        match self.is_parallel().then(pool).flatten() {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Each legal move with the points that `search` gives for the position after it.
    pub fn map_children(
        &self,
        at: &Position,
        search: impl Fn(&Position) -> Result<i32, Stopped> + Sync,
    ) -> Result<Vec<(Cell, i32)>, Stopped> {
        let search = |(cell, child): &(Cell, Position)| Ok((*cell, search(child)?));
        let children: Vec<_> = self.children_by_promise(at).collect();
        // Outside a pool, which the system may have refused, there is nobody to share with.
        if !self.is_parallel() || rayon::current_thread_index().is_none() {
            return children.iter().map(search).collect();
        }
        let waited_for = usize::from(self.settings.algorithm == Algorithm::AlphaBeta);
        let (eldest, younger) = children.split_at(waited_for);
        let mut results = eldest.iter().map(search).collect::<Result<Vec<_>, _>>()?;
        let younger = younger.par_iter().with_max_len(1).map(search);
        results.extend(younger.collect::<Result<Vec<_>, _>>()?);
        Ok(results)
    }

    /// Like [`Search::alone`], but idle threads may take over some of the moves.
    pub fn shared(
        &self,
        at: &Position,
        depth: usize,
        (alpha, beta): (i32, i32),
        parent: Option<&Fork>,
    ) -> Result<i32, Stopped> {
        if parent.is_some_and(Fork::is_abandoned) || self.cancel.is_cancelled() {
            return Err(Stopped);
        }
        let worth_sharing = depth > UNSHARED_DEPTH && self.settings.depth - depth < SHARED_PLIES;
        if !self.is_parallel() || !worth_sharing || at.board.outcome().is_some() {
            return self.alone(at, depth, (alpha, beta));
        }
        self.nodes.fetch_add(1, Relaxed);
        let cutoff = if self.settings.algorithm == Algorithm::Plain { i32::MAX } else { beta };
        let fork = Fork { best: AtomicI32::new(-WIN - 1), cutoff, parent };
        let searched = self.map_children(at, |child| {
            let window = (-beta, -alpha.max(fork.best.load(Relaxed)));
            let points = -self.shared(child, depth - 1, window, Some(&fork))?;
            fork.best.fetch_max(points, Relaxed);
            Ok(points)
        });
        // After a cut, the moves that were stopped could not have mattered.
        if searched.is_ok() || fork.is_cut() { Ok(fork.best.into_inner()) } else { Err(Stopped) }
    }

    fn is_parallel(&self) -> bool {
        self.settings.threads > 1
    }
}
