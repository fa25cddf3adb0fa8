//! The game loop, the player grammar, and the players that are meant for people.

mod grammar;
mod levels;
mod perfect;
mod session;

use fourward::play::{Seat, Session};
use fourward::players::{Choice, PlayerError, PlayerSpec, Resources};
use fourward::{BySide, Cancel, Game, Rules};

/// The standard game after these columns, counted from 1.
fn game(columns: &str) -> Game {
    let mut game = Game::new(Rules::STANDARD);
    for column in columns.bytes() {
        game.play_column(usize::from(column - b'1')).unwrap();
    }
    game
}

fn choose(player: &str, game: &Game, seed: u64) -> Result<Choice, PlayerError> {
    let resources = Resources::new(game.board().rules());
    player.parse::<PlayerSpec>().unwrap().build(&resources, seed)?.choose(game, &Cancel::new())
}

fn session(opening: Game, first: &str, second: &str, seed: u64) -> Session {
    let resources = Resources::new(opening.board().rules());
    let seat =
        |spec: &str, seed| Seat::from_spec(&spec.parse().unwrap(), &resources, seed).unwrap();
    Session::new(
        opening,
        BySide { first: seat(first, 2 * seed), second: seat(second, 2 * seed + 1) },
    )
}

/// A game of at most `plies` random moves that has not ended.
fn random_game(rules: Rules, plies: usize, seed: u64) -> Game {
    let mut game = Game::new(rules);
    for ply in 0..plies as u64 {
        let seed = fourward::players::derive_seed(seed, ply);
        game.play(choose("random", &game, seed).unwrap().cell).unwrap();
        if game.board().outcome().is_some() {
            game.undo();
        }
    }
    game
}
