//! The game of `fourward classic GUI`.

use super::{Answer, Shared};
use crate::server::App;
use crate::server::hosted::HostedGame;
use crate::server::refusal::{Code, Refusal};
use crate::server::request::Params;
use crate::server::shapes::Position;
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use fourward::Side;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Serialize, ToSchema)]
pub struct ClassicGame {
    position: Position,
    first: Seat,
    second: Seat,
    /// Why the game broke off, if it did.
    failure: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Seat {
    name: String,
    human: bool,
}

fn hosted(app: &App) -> Result<&HostedGame, Refusal> {
    let none =
        || Code::NotFound.because("only a server started by `fourward classic GUI` has this game");
    app.hosted.as_deref().ok_or_else(none)
}

/// The game of `fourward classic GUI`
#[utoipa::path(get, path = "/api/classic",
    responses((status = OK, description = "The game so far", body = ClassicGame)))]
pub async fn classic_game(State(app): Shared) -> Answer<ClassicGame> {
    let view = hosted(&app)?.view().clone();
    let [first, second] =
        Side::BOTH.map(|side| view.seats[side].clone()).map(|(name, human)| Seat { name, human });
    Ok(Json(ClassicGame { position: (&view.game).into(), first, second, failure: view.failure }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct MoveParams {
    /// The move's name.
    play: String,
    /// The number of moves before it, so that a move sent twice counts once.
    ply: usize,
}

/// Make a person's move in that game
#[utoipa::path(post, path = "/api/classic", params(MoveParams),
    responses((status = NO_CONTENT, description = "The move is taken")))]
pub async fn classic_move(
    State(app): Shared,
    Params(asked): Params<MoveParams>,
) -> Result<StatusCode, Refusal> {
    hosted(&app)?.hand_in(asked.ply, &asked.play)?;
    Ok(StatusCode::NO_CONTENT)
}
