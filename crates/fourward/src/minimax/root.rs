//! The top of a search: finding every best move, and sharing the work between threads.
//!
//! Young brothers wait: a node's first move is searched before the others start, since its value
//! lets alpha-beta skip most of theirs.

use super::evaluation::{Evaluator, Position, WIN};
use super::search::{Search, Stopped};
use super::{Algorithm, BestMoves, Minimax};
use crate::{Board, Cancel, Cell};
use rayon::prelude::*;
use std::sync::atomic::{AtomicI32, AtomicU64, Ordering::Relaxed};

/// Nodes further from the root are not shared, which bounds the stack that sharing takes.
const SHARED_PLIES: usize = 12;

/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;

pub(super) fn best_moves(
    settings: &Minimax,
    board: &Board,
    cancel: &Cancel,
) -> Result<BestMoves, Stopped> {
    let evaluator = Evaluator::new(settings.evaluation, board.rules());
    let root = evaluator.position(board);
    let depth = settings.depth.min(board.rules().cell_count() - board.stone_count());
    if depth == 0 || board.outcome().is_some() {
        let value = evaluator.value(root.points(board.turn()));
        return Ok(BestMoves { value, moves: Vec::new(), nodes: 1 });
    }

    // If the system refuses the threads, one does the work.
    let builder = rayon::ThreadPoolBuilder::new().num_threads(settings.threads.min(MAX_THREADS));
    let pool = if settings.threads > 1 { builder.build().ok() } else { None };
    let top = Top {
        algorithm: settings.algorithm,
        parallel: pool.is_some(),
        // Halfway down there are many subtrees, each large enough to be worth handing over.
        unshared_depth: depth - (depth / 2).min(SHARED_PLIES),
        cells: evaluator.cells_by_promise(),
        cancel,
        nodes: AtomicU64::new(1),
    };
    let fork = Fork::under(None);
    let search_moves = || {
        top.map_children(&root, |child| {
            let points = -top.search(child, depth - 1, &fork)?;
            // One point short, so that a later move that ties is proved and not skipped.
            fork.best.fetch_max(points - 1, Relaxed);
            Ok(points)
        })
    };
    let results = pool.map_or_else(search_moves, |pool| pool.install(search_moves))?;

    let best = results.iter().fold(-WIN, |best, &(_, points)| best.max(points));
    Ok(BestMoves {
        value: evaluator.value(best),
        moves: board.legal_moves().filter(|&cell| results.contains(&(cell, best))).collect(),
        nodes: top.nodes.into_inner(),
    })
}

/// What the threads of one search have in common.
struct Top<'a> {
    algorithm: Algorithm,
    parallel: bool,
    unshared_depth: usize,
    cells: Vec<Cell>,
    cancel: &'a Cancel,
    nodes: AtomicU64,
}

impl Top<'_> {
    /// Searches a child of `parent`, and lets idle threads take over some of its moves.
    fn search(&self, position: Position, depth: usize, parent: &Fork) -> Result<i32, Stopped> {
        let (alpha, beta) = self.window_under(parent)?;
        let is_small = depth <= self.unshared_depth || position.board().outcome().is_some();
        let is_settled = || self.algorithm == Algorithm::AlphaBeta && position.can_win();
        if !self.parallel || is_small || is_settled() {
            let mut search = Search { position, cells: &self.cells, cancel: self.cancel, nodes: 0 };
            let points = match self.algorithm {
                Algorithm::Plain => search.plain(depth),
                Algorithm::AlphaBeta => search.alpha_beta(depth, alpha, beta),
            };
            self.nodes.fetch_add(search.nodes, Relaxed);
            return points;
        }
        self.nodes.fetch_add(1, Relaxed);
        let fork = Fork::under(Some(parent));
        // Moves are stopped by a cut here, which leaves a valid bound, or from further up, which
        // the second look at the window finds.
        _ = self.map_children(&position, |child| {
            let points = -self.search(child, depth - 1, &fork)?;
            fork.best.fetch_max(points, Relaxed);
            Ok(points)
        });
        self.window_under(parent).map(|_| fork.best.into_inner())
    }

    /// Alpha and beta for a child of `parent`, unless its result is no longer wanted.
    fn window_under(&self, parent: &Fork) -> Result<(i32, i32), Stopped> {
        let (alpha, beta) = parent.child_window();
        let is_cut = self.algorithm == Algorithm::AlphaBeta && alpha >= beta;
        if is_cut || self.cancel.is_cancelled() { Err(Stopped) } else { Ok((alpha, beta)) }
    }

    /// Each legal move with the points that `search` gives for the position after it.
    fn map_children(
        &self,
        position: &Position,
        search: impl Fn(Position) -> Result<i32, Stopped> + Sync,
    ) -> Result<Vec<(Cell, i32)>, Stopped> {
        let search = |&cell: &Cell| {
            let mut child = position.clone();
            child.play(cell);
            Ok((cell, search(child)?))
        };
        let is_legal = |&cell: &Cell| position.board().check(cell).is_ok();
        let moves: Vec<Cell> = self.cells.iter().copied().filter(is_legal).collect();
        if !self.parallel {
            return moves.iter().map(search).collect();
        }
        let (eldest, younger) = moves.split_at(usize::from(self.algorithm == Algorithm::AlphaBeta));
        let mut results = eldest.iter().map(search).collect::<Result<Vec<_>, _>>()?;
        let younger = younger.par_iter().with_max_len(1).map(search);
        results.extend(younger.collect::<Result<Vec<_>, _>>()?);
        Ok(results)
    }
}

/// A node whose moves several threads may be searching.
struct Fork<'a> {
    best: AtomicI32,
    parent: Option<&'a Fork<'a>>,
}

impl<'a> Fork<'a> {
    fn under(parent: Option<&'a Fork<'a>>) -> Fork<'a> {
        Fork { best: AtomicI32::new(-WIN), parent }
    }

    /// The window is worked out afresh each time, so that what one thread finds anywhere above
    /// narrows the search of the others.
    fn child_window(&self) -> (i32, i32) {
        let (alpha, beta) = self.parent.map_or((-WIN, WIN), Fork::child_window);
        (-beta, -alpha.max(self.best.load(Relaxed)))
    }
}
