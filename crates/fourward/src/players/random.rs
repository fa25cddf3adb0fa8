//! The `random` player.

use super::java_random::JavaRandom;
use super::{Choice, Player, PlayerError};
use crate::{Cancel, Game};

/// Makes one draw per move, as an index into the legal moves.
pub(super) struct Random(pub JavaRandom);

impl Player for Random {
    fn choose(&mut self, game: &Game, _: &Cancel) -> Result<Choice, PlayerError> {
        let now = game.board();
        if now.outcome().is_some() {
            return Err(PlayerError::GameOver);
        }
        // Repeating the draws of this side's earlier moves makes the move depend on the game
        // alone, so that it is the same after an undo or a resume.
        let mut generator = self.0.clone();
        let mut board = game.start().clone();
        for &cell in game.moves() {
            if board.turn() == now.turn() {
                generator.below(board.legal_moves().count());
            }
            board.play(cell).expect("a game holds only legal moves");
        }
        let index = generator.below(now.legal_moves().count());
        now.legal_moves().nth(index).map(Choice::new).ok_or(PlayerError::GameOver)
    }
}
