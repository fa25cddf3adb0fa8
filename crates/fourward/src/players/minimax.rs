//! The `minimax` player.

use super::resources::generator_for;
use super::{Choice, Player, PlayerError};
use crate::minimax::Minimax;
use crate::{Cancel, Game};
use rand::seq::IndexedRandom;

/// Which of several equally good moves `minimax` plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ties {
    /// The leftmost, and within a column the highest.
    #[default]
    Left,
    /// Any, as the seed decides.
    Random,
}

pub(super) struct MinimaxPlayer {
    pub search: Minimax,
    pub ties: Ties,
    pub seed: u64,
}

impl Player for MinimaxPlayer {
    fn choose(&mut self, game: &Game, cancel: &Cancel) -> Result<Choice, PlayerError> {
        // Depth 0 would value the board and name no move.
        let search = Minimax { depth: self.search.depth.max(1), ..self.search };
        let best = search.best_moves(game.board(), cancel).map_err(|_| PlayerError::Cancelled)?;
        let cell = match self.ties {
            Ties::Left => best.moves.first(),
            Ties::Random => best.moves.choose(&mut generator_for(self.seed, game.board())),
        };
        let choice = Choice::new(*cell.ok_or(PlayerError::GameOver)?);
        Ok(choice.with_depth(search.depth).with_nodes(best.nodes))
    }
}
