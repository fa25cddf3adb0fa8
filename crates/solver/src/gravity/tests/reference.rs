//! Plain search on `Board`, which shares no code with the solver.

use fourward_core::{Board, Outcome, Rules, Score, Side};
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;

fn stones(board: &Board) -> [u128; 2] {
    let mut stones = [0, 0];
    for (cell, side) in board.stones() {
        stones[usize::from(side == board.turn())] |=
            1 << (cell.row * board.rules().width() + cell.column);
    }
    stones
}

/// Minimax over every continuation, with each position valued once.
#[derive(Default)]
pub struct Minimax {
    scores: HashMap<[u128; 2], i32>,
    /// The positions met that are in play and not won at once, with their scores.
    pub met: Vec<(Board, i32)>,
}

impl Minimax {
    pub fn score(&mut self, board: &Board) -> i32 {
        if let Some(score) = Score::of_finished(board) {
            return score.get();
        }
        if let Some(&score) = self.scores.get(&stones(board)) {
            return score;
        }
        let score = board.successors().map(|(_, next)| -self.score(&next)).max().unwrap();
        self.scores.insert(stones(board), score);
        if !wins_at_once(board) {
            self.met.push((board.clone(), score));
        }
        score
    }
}

pub fn wins_at_once(board: &Board) -> bool {
    board.successors().any(|(_, next)| matches!(next.outcome(), Some(Outcome::Won(_))))
}

/// A position with this many empty cells and no line. The sides need not have alternated, which
/// is how short lines are avoided on a nearly full board.
pub fn random_position(rules: Rules, empty: usize, rng: &mut ChaCha8Rng) -> Board {
    loop {
        let mut board = Board::new(rules);
        while rules.cell_count() - board.stone_count() > empty {
            let quiet = |(_, next): &(_, Board)| next.outcome().is_none() && !wins_at_once(next);
            let passed = Board::from_stones(rules, board.stones(), !board.turn()).unwrap();
            let next = board.successors().filter(quiet).choose(rng);
            let Some((_, next)) = next.or_else(|| passed.successors().filter(quiet).choose(rng))
            else {
                break;
            };
            board = next;
        }
        if rules.cell_count() - board.stone_count() <= empty {
            let turn = Side::BOTH.into_iter().choose(rng).unwrap();
            return Board::from_stones(rules, board.stones(), turn).unwrap();
        }
    }
}
