//! Where games start.

use super::ArenaError;
use crate::{Board, Game, Rules};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

const ATTEMPTS: usize = 1000;
const NO_OPENINGS: &str = "the list of openings is empty";

/// Where games start. Both games of a pair get the same opening.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Openings {
    /// After this many random plies, none of which ends the game or lets the next one win it.
    Random(usize),
    /// These positions in turn, and again from the first.
    Listed(Vec<Game>),
}

/// The empty board.
impl Default for Openings {
    fn default() -> Openings {
        Openings::Random(0)
    }
}

impl Openings {
    /// Refuses openings that give no game, so that a run fails before it has written anything.
    pub(super) fn check(&self, rules: Rules) -> Result<(), ArenaError> {
        let is_unfit =
            |game: &Game| game.board().rules() != rules || game.board().outcome().is_some();
        let fault = match self {
            Openings::Random(_) => return self.get(rules, 0, 0).map(drop),
            Openings::Listed(games) if games.is_empty() => NO_OPENINGS,
            Openings::Listed(games) if games.iter().any(is_unfit) => {
                "an opening is a finished game, or has other rules"
            }
            Openings::Listed(_) => return Ok(()),
        };
        Err(ArenaError::Settings(fault.to_owned()))
    }

    /// The `index`-th listed opening, or the random one that follows from `seed`.
    ///
    /// # Errors
    /// If the list is empty, or no random game stays open for so long.
    pub fn get(&self, rules: Rules, index: usize, seed: u64) -> Result<Game, ArenaError> {
        match *self {
            Openings::Listed(ref games) if games.is_empty() => {
                Err(ArenaError::Settings(NO_OPENINGS.to_owned()))
            }
            Openings::Listed(ref games) => Ok(games[index % games.len()].clone()),
            Openings::Random(0) => Ok(Game::new(rules)),
            Openings::Random(plies) => {
                let mut rng = ChaCha8Rng::seed_from_u64(seed);
                let attempts = if plies < rules.cell_count() { ATTEMPTS / plies + 10 } else { 0 };
                (0..attempts).find_map(|_| quiet_game(rules, plies, &mut rng)).ok_or_else(|| {
                    let cause = format!("games seldom stay open for {plies} random plies");
                    ArenaError::Settings(format!("{cause}; ask for shorter openings"))
                })
            }
        }
    }
}

fn quiet_game(rules: Rules, plies: usize, rng: &mut ChaCha8Rng) -> Option<Game> {
    let is_quiet = |board: &Board| {
        board.outcome().is_none() && !board.legal_moves().any(|at| board.wins_at(at, board.turn()))
    };
    let mut game = Game::new(rules);
    for _ in 0..plies {
        let mut moves: Vec<_> = game.board().legal_moves().collect();
        moves.shuffle(rng);
        let cell = moves.into_iter().find(|&cell| {
            let mut next = game.board().clone();
            next.play(cell).is_ok() && is_quiet(&next)
        })?;
        game.play(cell).ok()?;
    }
    Some(game)
}
