//! Plain minimax and alpha-beta, in negamax form: points are always for the side to move, so a
//! child's are negated and both sides maximise.

use super::evaluation::{Position, WIN};
use crate::{Cancel, Cell};

/// The search was left unfinished, because nobody wants its result any more.
pub(super) struct Stopped;

/// A search on one thread.
pub(super) struct Search<'a> {
    pub position: Position<'a>,
    /// Every cell, in the order to try them. Alpha-beta skips the most if the best comes first.
    pub cells: &'a [Cell],
    pub cancel: &'a Cancel,
    pub nodes: u64,
}

impl Search<'_> {
    /// The points of the best move, found by trying every line of play.
    pub fn plain(&mut self, depth: usize) -> Result<i32, Stopped> {
        if let Some(points) = self.visit(depth)? {
            return Ok(points);
        }
        let mut best = -WIN;
        for &cell in self.cells {
            if self.is_legal(cell) {
                self.position.play(cell);
                best = best.max(-self.plain(depth - 1)?);
                self.position.undo();
            }
        }
        Ok(best)
    }

    /// The same points as `plain`, if they lie between `alpha`, which the mover is already sure
    /// of, and `beta`, which the opponent can already hold it to. Otherwise the result is only a
    /// bound, at or beyond that end.
    pub fn alpha_beta(&mut self, depth: usize, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        if let Some(points) = self.visit(depth)? {
            return Ok(points);
        }
        // No move beats a win. Next to the leaves, looking for one costs more than it saves.
        if depth > 1 && self.position.can_win() {
            return Ok(WIN);
        }
        let mut best = -WIN;
        for &cell in self.cells {
            if self.is_legal(cell) {
                self.position.play(cell);
                best = best.max(-self.alpha_beta(depth - 1, -beta, -alpha.max(best))?);
                self.position.undo();
                if best >= beta {
                    break; // The opponent will not let the game come here.
                }
            }
        }
        Ok(best)
    }

    /// Counts a node, and evaluates it if the search goes no deeper.
    #[inline]
    fn visit(&mut self, depth: usize) -> Result<Option<i32>, Stopped> {
        self.nodes += 1;
        let board = self.position.board();
        if depth == 0 || board.outcome().is_some() {
            Ok(Some(self.position.points(board.turn())))
        } else if self.cancel.is_cancelled() {
            Err(Stopped)
        } else {
            Ok(None)
        }
    }

    #[inline]
    fn is_legal(&self, cell: Cell) -> bool {
        self.position.board().check(cell).is_ok()
    }
}
