//! Judges each move of a game against perfect play.
//!
//! ```
//! use fourward::review::{Review, Verdict};
//! use fourward::{Notation, Query, Rules, Solver, SolverOptions};
//!
//! let rules = Rules::new(4, 4, 4)?;
//! let game = Notation::new(rules).read("1212123")?;
//! let solver = Solver::new(rules, &SolverOptions::default())?;
//! let review = Review::of(&game, &solver, &Query::default(), |_| ())?;
//! assert_eq!(review.moves[6].verdict, Verdict::ThrewAwayWin);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::{Board, Bounds, Cell, Game, Query, Score, Side, SolveError, Solver};

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// No move scores more. In a weak review, no move has a better outcome.
    Best,
    /// It keeps the outcome, but wins later or loses sooner than the best move.
    Inexact,
    /// It keeps the outcome; the search stopped before it could tell whether it is the best.
    KeptOutcome,
    /// The side had a win, and no longer has.
    ThrewAwayWin,
    /// The side had at least a draw, and now loses.
    ThrewAwayDraw,
    /// The search stopped before it could tell.
    Unknown,
}

impl Verdict {
    /// Whether the move changed the outcome.
    pub fn is_mistake(self) -> bool {
        matches!(self, Verdict::ThrewAwayWin | Verdict::ThrewAwayDraw)
    }

    fn of(before: Bounds, played: Bounds) -> Verdict {
        let is_worse = played.upper < before.lower;
        if played.lower >= before.upper {
            Verdict::Best
        } else if played.lower.signum() >= before.upper.signum() {
            if is_worse { Verdict::Inexact } else { Verdict::KeptOutcome }
        } else if played.upper.signum() >= before.lower.signum() {
            Verdict::Unknown
        } else if before.lower > Score::DRAW {
            Verdict::ThrewAwayWin
        } else {
            Verdict::ThrewAwayDraw
        }
    }
}

/// One move of a game. Scores are for the side that played it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, counted from 1.
    pub number: usize,
    /// The board that it was played on.
    pub board: Board,
    /// The move.
    pub cell: Cell,
    /// The score of the board, which is that of its best move.
    pub best: Bounds,
    /// The score of the move.
    pub played: Bounds,
    /// How the two compare.
    pub verdict: Verdict,
    /// A move that is proved to score more: the best one, unless the search was stopped.
    pub better: Option<Cell>,
}

/// How well one side played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Accuracy {
    /// All its moves.
    pub moves: usize,
    /// Those that no move beats.
    pub best: usize,
    /// Those that keep the outcome, but win later or lose sooner.
    pub inexact: usize,
    /// Those that threw away a win or a draw.
    pub mistakes: usize,
}

impl Accuracy {
    /// The moves that a stopped search left without a full verdict.
    pub fn unjudged(&self) -> usize {
        self.moves.saturating_sub(self.best + self.inexact + self.mistakes)
    }

    /// The best moves as a share of the judged ones, from 0 to 1; `None` if there are none.
    pub fn share(&self) -> Option<f64> {
        let judged = self.best + self.inexact + self.mistakes;
        (judged > 0).then(|| self.best as f64 / judged as f64)
    }
}

/// A game with a verdict on each move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The moves in playing order.
    pub moves: Vec<ReviewedMove>,
    /// The nodes searched.
    pub nodes: u64,
}

impl Review {
    /// Reviews a game from its end backwards, so that each search builds on the one before, and
    /// calls `judged` with each move in that order. The query's limits hold for each search.
    ///
    /// # Errors
    /// If the game has other rules than the solver.
    pub fn of(
        game: &Game,
        solver: &Solver,
        query: &Query,
        mut judged: impl FnMut(&ReviewedMove),
    ) -> Result<Review, SolveError> {
        let mut game = game.clone();
        let end = solver.solve(game.board(), query)?;
        let mut review = Review { moves: Vec::new(), nodes: end.nodes };
        let mut played = -end.bounds;
        while let Some(cell) = game.undo() {
            let board = game.board().clone();
            let is_forced = board.legal_moves().nth(1).is_none();
            let best = if is_forced {
                played
            } else {
                let found = solver.solve(&board, query)?;
                review.nodes += found.nodes;
                // Where a search was stopped, each of the two scores limits the other.
                played.upper = played.upper.min(found.bounds.upper);
                Bounds { lower: found.bounds.lower.max(played.lower), ..found.bounds }
            };
            let better = if played.upper < best.lower {
                review.move_above(played.upper, &board, solver, query)?
            } else {
                None
            };
            let verdict = if is_forced { Verdict::Best } else { Verdict::of(best, played) };
            let number = game.moves().len() + 1;
            let reviewed = ReviewedMove { number, board, cell, best, played, verdict, better };
            judged(&reviewed);
            review.moves.push(reviewed);
            played = -best;
        }
        review.moves.reverse();
        Ok(review)
    }

    /// The best move, if it can be proved to score more than `floor`.
    fn move_above(
        &mut self,
        floor: Score,
        board: &Board,
        solver: &Solver,
        query: &Query,
    ) -> Result<Option<Cell>, SolveError> {
        let found = solver.best_move(board, query)?;
        self.nodes += found.nodes;
        Ok(found.cell.filter(|_| found.bounds.lower > floor))
    }

    /// How well a side played.
    pub fn accuracy(&self, side: Side) -> Accuracy {
        let mut accuracy = Accuracy::default();
        for reviewed in self.moves.iter().filter(|reviewed| reviewed.board.turn() == side) {
            accuracy.moves += 1;
            accuracy.best += usize::from(reviewed.verdict == Verdict::Best);
            accuracy.inexact += usize::from(reviewed.verdict == Verdict::Inexact);
            accuracy.mistakes += usize::from(reviewed.verdict.is_mistake());
        }
        accuracy
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_give_only_the_verdicts_that_they_prove() {
        let bounds = |(lower, upper)| Bounds { lower: Score::new(lower), upper: Score::new(upper) };
        for (before, played, verdict) in [
            ((3, 3), (3, 3), Verdict::Best),
            ((3, 5), (1, 2), Verdict::Inexact),
            ((-2, -2), (-9, -9), Verdict::Inexact),
            ((2, 5), (2, 2), Verdict::KeptOutcome),
            ((2, 5), (-4, 0), Verdict::ThrewAwayWin),
            ((0, 5), (-4, -1), Verdict::ThrewAwayDraw),
            ((0, 5), (0, 0), Verdict::Unknown),
            ((-3, 5), (-7, -7), Verdict::Unknown),
        ] {
            assert_eq!(
                Verdict::of(bounds(before), bounds(played)),
                verdict,
                "{before:?} {played:?}"
            );
        }
    }
}
