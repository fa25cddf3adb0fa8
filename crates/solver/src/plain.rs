//! Plain null-window search on any rules, with no table.

use crate::Bounds;
use crate::engine::{Budget, Engine};
use crate::solver::obvious_bounds;
use fourward_core::{Board, Score};

pub(crate) struct Plain;

fn reaches(board: &Board, target: Score, budget: &Budget) -> Option<bool> {
    let known = obvious_bounds(board);
    if known.lower >= target || known.upper < target {
        return Some(known.lower >= target);
    }
    budget.spend(1).then_some(())?;
    for (_, next) in board.successors() {
        if !reaches(&next, Score::new(1 - target.get()), budget)? {
            return Some(true);
        }
    }
    Some(false)
}

impl Engine for Plain {
    fn test(&self, board: &Board, target: Score, budget: &Budget) -> Option<Bounds> {
        let known = obvious_bounds(board);
        Some(match reaches(board, target, budget)? {
            true => Bounds { lower: target, ..known },
            false => Bounds { upper: Score::new(target.get() - 1), ..known },
        })
    }

    fn next_target(&self, _: &Board, known: Bounds) -> Score {
        if known.upper > -known.lower { known.upper } else { Score::new(known.lower.get() + 1) }
    }

    fn forget(&mut self) {}
}
