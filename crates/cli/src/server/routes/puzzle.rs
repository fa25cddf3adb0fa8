//! "Win in N" puzzles.

use super::{Answer, Shared, in_pool};
use crate::server::pool::Pace;
use crate::server::puzzles::{self, Difficulty};
use crate::server::request::Params;
use crate::server::shapes::{Move, Position, ValuedMove};
use axum::extract::State;
use fourward::Rules;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PuzzleParams {
    /// `easy` by default.
    difficulty: Option<Difficulty>,
    /// Which puzzle; 0 by default.
    seed: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub struct Puzzle {
    position: Position,
    /// One for each move that it takes to win.
    steps: Vec<Step>,
}

#[derive(Serialize, ToSchema)]
struct Step {
    /// Every legal move. Only one is the best.
    moves: Vec<ValuedMove>,
    /// That move, and the longest defence to it unless it ends the game.
    line: Vec<Move>,
}

/// A position in which one move wins
///
/// At each later step of the solution, too, only one move wins as fast.
#[utoipa::path(get, path = "/api/puzzle", params(PuzzleParams),
    responses((status = OK, description = "The puzzle", body = Puzzle)))]
pub async fn puzzle(State(app): Shared, Params(asked): Params<PuzzleParams>) -> Answer<Puzzle> {
    in_pool(app, Pace::Routine, move |app, cancel| {
        let resources = app.solvers.resources(Rules::STANDARD);
        let (difficulty, seed) = (asked.difficulty.unwrap_or_default(), asked.seed.unwrap_or(0));
        let found = puzzles::find(difficulty, seed, &resources, cancel)?;
        let steps = found.steps.iter().map(|step| Step {
            moves: ValuedMove::all(&step.board, &step.moves),
            line: Move::line(&step.board, &step.line),
        });
        Ok(Puzzle { position: (&found.game).into(), steps: steps.collect() })
    })
    .await
}
