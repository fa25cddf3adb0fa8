//! Plain minimax and alpha-beta, in negamax form: points are always for the side to move, so a
//! child's are negated and both sides maximise.

use super::evaluation::{Evaluator, Position, WIN};
use super::{Algorithm, Minimax};
use crate::{Board, Cancel, Cell};
use std::sync::atomic::{AtomicI32, AtomicU64, Ordering::Relaxed};

/// The search was left unfinished, because nobody wants its result any more.
pub(super) struct Stopped;

/// What the nodes of one search share.
pub(super) struct Search<'a> {
    pub settings: Minimax,
    pub evaluator: Evaluator,
    pub cancel: &'a Cancel,
    pub nodes: AtomicU64,
    /// Alpha-beta skips the most when it meets the best move first.
    order: Vec<Cell>,
}

impl Search<'_> {
    pub fn new<'a>(settings: &Minimax, board: &Board, cancel: &'a Cancel) -> Search<'a> {
        let evaluator = Evaluator::new(settings.evaluation, board.rules());
        let depth = settings.depth.min(board.rules().cell_count() - board.stone_count());
        Search {
            settings: Minimax { depth, ..*settings },
            order: evaluator.cells_by_promise(),
            evaluator,
            cancel,
            nodes: AtomicU64::new(1),
        }
    }

    /// The points of the best move, found by trying every line of play.
    fn plain(&self, at: &Position, depth: usize, nodes: &mut u64) -> Result<i32, Stopped> {
        *nodes += 1;
        if let Some(points) = self.leaf(at, depth)? {
            return Ok(points);
        }
        let mut best = -WIN;
        for (_, child) in self.evaluator.children(at) {
            best = best.max(-self.plain(&child, depth - 1, nodes)?);
        }
        Ok(best)
    }

    /// The same points as `plain`, if they lie between `alpha`, which the mover is already sure
    /// of, and `beta`, which the opponent can already hold it to. Otherwise the result is only a
    /// bound, at or beyond that end.
    fn alpha_beta(
        &self,
        at: &Position,
        depth: usize,
        (alpha, beta): (i32, i32),
        nodes: &mut u64,
    ) -> Result<i32, Stopped> {
        *nodes += 1;
        if let Some(points) = self.leaf(at, depth)? {
            return Ok(points);
        }
        let mut best = -WIN;
        for (_, child) in self.children_by_promise(at) {
            let window = (-beta, -alpha.max(best));
            best = best.max(-self.alpha_beta(&child, depth - 1, window, nodes)?);
            if best >= beta {
                break; // The opponent will not let the game come here.
            }
        }
        Ok(best)
    }

    /// The points of a board, and every move that gets them.
    pub fn best_moves(&self, board: &Board) -> Result<(i32, Vec<Cell>), Stopped> {
        let root = self.evaluator.position(board);
        if let Some(points) = self.leaf(&root, self.settings.depth)? {
            return Ok((points, Vec::new()));
        }
        let best = AtomicI32::new(-WIN);
        let moves = self.on_threads(|| {
            self.map_children(&root, |child| {
                // One below the best so far, so that a tie is proved and not skipped.
                let alpha = (best.load(Relaxed) - 1).max(-WIN);
                let points = -self.shared(child, self.settings.depth - 1, (-WIN, -alpha), None)?;
                best.fetch_max(points, Relaxed);
                Ok(points)
            })
        })?;
        let best = best.into_inner();
        let ties = moves.into_iter().filter(|&(_, points)| points == best);
        Ok((best, ties.map(|(cell, _)| cell).collect()))
    }

    /// Searches a position on this thread alone.
    pub fn alone(&self, at: &Position, depth: usize, window: (i32, i32)) -> Result<i32, Stopped> {
        let mut nodes = 0;
        let points = match self.settings.algorithm {
            Algorithm::Plain => self.plain(at, depth, &mut nodes),
            Algorithm::AlphaBeta => self.alpha_beta(at, depth, window, &mut nodes),
        };
        self.nodes.fetch_add(nodes, Relaxed);
        points
    }

    /// The evaluation, if the search goes no deeper than this position.
    #[inline]
    fn leaf(&self, at: &Position, depth: usize) -> Result<Option<i32>, Stopped> {
        if depth == 0 || at.board.outcome().is_some() {
            Ok(Some(self.evaluator.points(at, at.board.turn())))
        } else if self.cancel.is_cancelled() {
            Err(Stopped)
        } else {
            Ok(None)
        }
    }

    #[inline]
    pub fn children_by_promise(&self, at: &Position) -> impl Iterator<Item = (Cell, Position)> {
        self.order.iter().filter_map(|&cell| Some((cell, self.evaluator.after(at, cell)?)))
    }
}
