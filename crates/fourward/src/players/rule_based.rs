//! The `rules` player: a few rules of thumb, and no search.

use super::{Choice, Player, PlayerError};
use crate::{Board, Cancel, Cell, Game};
use std::cmp::Reverse;
use std::collections::HashMap;

/// Wins, else blocks, else stops an open pair, else builds. Ties go left, then up.
pub(super) struct RuleBased;

impl Player for RuleBased {
    fn choose(&mut self, game: &Game, _: &Cancel) -> Result<Choice, PlayerError> {
        let board = game.board();
        let completing = |side| board.legal_moves().find(|&cell| board.wins_at(cell, side));
        completing(board.turn())
            .or_else(|| completing(!board.turn()))
            .or_else(|| quiet_move(board))
            .map(Choice::new)
            .ok_or(PlayerError::GameOver)
    }
}

/// What a stone on a cell would do for the side to move.
#[derive(Clone, Copy, Default)]
struct Merit {
    /// The opposing runs, two stones short of a win and open at both ends, that it closes.
    pairs_stopped: usize,
    /// Over the lines that the mover can still complete, 4 to the power of its stones there.
    building: u128,
}

/// The move when neither side can win at once.
fn quiet_move(board: &Board) -> Option<Cell> {
    let merits = merits(board);
    board.legal_moves().min_by_key(|&cell| {
        let merit = merits.get(&cell).copied().unwrap_or_default();
        let safe = !opens_a_win(board, cell);
        // The ends of a pair count alike, so that the left one is taken.
        let building = if merit.pairs_stopped > 0 { 0 } else { merit.building };
        Reverse((safe, merit.pairs_stopped, building))
    })
}

fn merits(board: &Board) -> HashMap<Cell, Merit> {
    let mut merits = HashMap::<Cell, Merit>::new();
    for line in board.rules().lines() {
        let stones = |side| line.iter().filter(|&&cell| board.get(cell) == Some(side)).count();
        let (own, opposing) = (stones(board.turn()), stones(!board.turn()));
        let ends = [line[0], line[line.len() - 1]];
        if opposing == 0 {
            for &cell in &line {
                merits.entry(cell).or_default().building += 1 << (2 * own);
            }
        } else if opposing + 2 == line.len() && ends.iter().all(|&end| board.check(end).is_ok()) {
            for end in ends {
                merits.entry(end).or_default().pairs_stopped += 1;
            }
        }
    }
    merits
}

/// Whether the opponent could win by dropping a stone on top of this one.
fn opens_a_win(board: &Board, cell: Cell) -> bool {
    let above = Cell::new(cell.column, cell.row + 1);
    board.rules().has_gravity() && board.wins_at(above, !board.turn())
}
