//! The one route of Pascal Pons's web solver, for the clients that were written for it.

use super::{Answer, Shared, in_pool};
use crate::server::pool::Pace;
use crate::server::refusal::Code;
use crate::server::request::{Params, PositionParams, wrong};
use axum::extract::State;
use fourward::Query;
use serde::Serialize;
use utoipa::ToSchema;

const UNPLAYABLE: i32 = 100;

#[derive(Serialize, ToSchema)]
pub struct ColumnScores {
    /// As it was given.
    pos: String,
    /// For each column, from the left; 100 if it is full or the game has ended.
    score: Vec<i32>,
}

/// The exact score of each column
#[utoipa::path(get, path = "/solve", params(PositionParams),
    responses((status = OK, description = "The scores", body = ColumnScores)))]
pub async fn solve(
    State(app): Shared,
    Params(asked): Params<PositionParams>,
) -> Answer<ColumnScores> {
    let board = asked.game()?.board().clone();
    if !board.rules().has_gravity() {
        return Err(wrong("free", "this route scores columns; use /api/analysis"));
    }
    in_pool(app, Pace::of_solving(&board), move |app, cancel| {
        let mut query = Query::default();
        query.cancel = cancel.clone();
        let analysis = app.solvers.resources(board.rules()).solver()?.analyze(&board, &query)?;
        let mut score = vec![UNPLAYABLE; board.rules().width()];
        for (cell, bounds) in analysis.moves {
            let exact =
                bounds.exact().ok_or_else(|| Code::Busy.because("the search was stopped"))?;
            score[cell.column] = exact.get();
        }
        Ok(ColumnScores { pos: asked.pos.unwrap_or_default(), score })
    })
    .await
}
