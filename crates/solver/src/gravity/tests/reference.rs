//! Plain search on `Board`, which shares no code with the solver.

use fourward_core::{Board, Rules, Score, Side};
use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};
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
        let key = stones(board);
        if let Some(&score) = self.scores.get(&key) {
            return score;
        }
        let score = board.successors().map(|(_, next)| -self.score(&next)).max().unwrap();
        self.scores.insert(key, score);
        if !wins_at_once(board) {
            self.met.push((board.clone(), score));
        }
        score
    }
}

pub fn wins_at_once(board: &Board) -> bool {
    board.legal_moves().any(|cell| board.wins_at(cell, board.turn()))
}

/// A position with this many empty cells and no line. The sides need not have alternated, which
/// is how short lines are avoided on a nearly full board.
pub fn random_position(rules: Rules, empty: usize, rng: &mut ChaCha8Rng) -> Board {
    loop {
        let mut board = Board::new(rules);
        while rules.cell_count() - board.stone_count() > empty {
            let passed = || Board::from_stones(rules, board.stones(), !board.turn()).unwrap();
            let Some(next) = quiet_move(&board, rng).or_else(|| quiet_move(&passed(), rng)) else {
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

/// As [`random_position`] for lines of four or more, but quick on any size: it recolours stones of
/// a pattern that has no three in a row.
pub fn patterned_position(rules: Rules, empty: usize, rng: &mut ChaCha8Rng) -> Board {
    let mut stones: Vec<_> = rules
        .cells()
        .skip(empty)
        .map(|cell| (cell, Side::BOTH[(cell.column / 2 + cell.row) % 2]))
        .collect();
    let set_up = |stones: &[_]| Board::from_stones(rules, stones.iter().copied(), Side::First).ok();
    for index in (0..stones.len()).filter(|_| rng.random_bool(0.3)) {
        stones[index].1 = !stones[index].1;
        if set_up(&stones).is_none_or(|board| board.outcome().is_some() || wins_at_once(&board)) {
            stones[index].1 = !stones[index].1;
        }
    }
    set_up(&stones).unwrap()
}

fn quiet_move(board: &Board, rng: &mut ChaCha8Rng) -> Option<Board> {
    let mut moves: Vec<_> = board.successors().map(|(_, next)| next).collect();
    moves.shuffle(rng);
    moves.into_iter().find(|next| next.outcome().is_none() && !wins_at_once(next))
}
