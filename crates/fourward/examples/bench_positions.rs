//! Prints the built-in positions of `fourward bench`: seeded random games, with their scores.
//!
//! `cargo run --release --example bench_positions > crates/cli/src/commands/bench/positions.txt`

use fourward::{Board, Game, Notation, Query, Rules, Solver, SolverOptions};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// Whether the side to move has no win with its next stone.
fn is_quiet(board: &Board) -> bool {
    board.outcome().is_none() && !board.legal_moves().any(|cell| board.wins_at(cell, board.turn()))
}

/// A game of this length in which no move allows a win at once; `None` if there is no way on.
fn quiet_game(plies: usize, random: &mut ChaCha8Rng) -> Option<Game> {
    let mut game = Game::new(Rules::STANDARD);
    for _ in 0..plies {
        let (cell, _) =
            game.board().successors().filter(|(_, next)| is_quiet(next)).choose(random)?;
        game.play(cell).ok()?;
    }
    Some(game)
}

fn main() -> Result<(), fourward::SolveError> {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    let solver = Solver::new(Rules::STANDARD, &SolverOptions::default())?;
    println!("# Made by the example `bench_positions`.");
    for plies in (8..28).cycle().take(400) {
        let game = std::iter::repeat_with(|| quiet_game(plies, &mut random)).flatten().next();
        let game = game.expect("the tries have no end");
        let score = solver.solve(game.board(), &Query::default())?.bounds.lower;
        println!("{} {score}", Notation::new(Rules::STANDARD).write(&game));
    }
    Ok(())
}
