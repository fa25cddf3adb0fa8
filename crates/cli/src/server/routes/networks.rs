//! Policy networks that a client sends, and what they think of a position.

use super::{Answer, Shared, in_pool};
use crate::server::networks::Loaded;
use crate::server::pool::Pace;
use crate::server::refusal::{Code, Refusal};
use crate::server::request::{AskedGame, Params, PositionParams};
use crate::server::shapes::Move;
use axum::Json;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use fourward::Side;
use fourward::net::Activation;
use fourward::players::Player;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use utoipa::{IntoParams, ToSchema};

const MAX_BODY_BYTES: usize = 16 << 20;
const UPLOAD_TIME: Duration = Duration::from_secs(30);

/// A network's id, if the path has one that is text.
type Id = Result<Path<String>, PathRejection>;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LoadParams {
    /// `relu` or `logistic`.
    #[param(default = "relu")]
    activation: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Network {
    /// It holds until the server stops, or needs the room.
    id: String,
    /// An entry's name.
    name: Option<String>,
    /// An entry's team number.
    team: Option<String>,
    /// The widths of the hidden layers, for playing first.
    hidden: Vec<usize>,
    /// The same for playing second, if there is another network for that.
    second: Option<Vec<usize>>,
}

impl From<&Loaded> for Network {
    fn from(loaded: &Loaded) -> Network {
        let [first, second] = Side::BOTH.map(|side| loaded.player.network(side));
        let (name, team) = loaded.entrant.clone().unzip();
        let second = (second != first).then(|| second.hidden().into());
        Network { id: loaded.id.clone(), name, team, hidden: first.hidden().into(), second }
    }
}

/// Send the file of a network or an entry, of up to 16 MiB
#[utoipa::path(post, path = "/api/networks", params(LoadParams),
    request_body(content = String, content_type = "text/plain"),
    responses((status = OK, description = "The network", body = Network)))]
pub async fn load_network(
    State(app): Shared,
    Params(asked): Params<LoadParams>,
    body: Body,
) -> Answer<Network> {
    let activation = asked.activation.as_deref().map_or(Ok(Activation::default()), str::parse)?;
    let _upload = app.networks.admit()?;
    let file = receive(body).await?;
    // A fault in the file is the answer, however long it took to find.
    let read = app.pool.run(Pace::Routine, move |_| Ok(Loaded::read(file, activation))).await;
    let loaded = read??;
    let network = (&loaded).into();
    app.networks.keep(loaded);
    Ok(Json(network))
}

async fn receive(body: Body) -> Result<Bytes, Refusal> {
    let too_large = || {
        let limit = MAX_BODY_BYTES >> 20;
        Code::TooLarge.because(format!("the file is larger than {limit} MiB; write fewer decimals"))
    };
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(UPLOAD_TIME, axum::body::to_bytes(body, MAX_BODY_BYTES)).await {
        Ok(file) => file.map_err(|_| too_large()),
        Err(_) => Err(Code::TimeLimit.because("the file took too long to arrive")),
    }
}

/// A network that was sent, or `builtin`
#[utoipa::path(get, path = "/api/networks/{id}", params(("id" = String, Path, example = "builtin")),
    responses((status = OK, description = "The network", body = Network)))]
pub async fn network(State(app): Shared, id: Id) -> Answer<Network> {
    let id = id?;
    in_pool(app, Pace::Routine, move |app, _| Ok((&app.networks.get(&id)?).into())).await
}

#[derive(Serialize, ToSchema)]
pub struct NetworkMove {
    r#move: Move,
    /// Each legal move, from left to right.
    preferences: Vec<Preference>,
}

#[derive(Serialize, ToSchema)]
struct Preference {
    #[serde(flatten)]
    r#move: Move,
    /// The network's output for the column; null if it overflows.
    output: Option<f64>,
    /// The softmax of the outputs over the legal moves, from 0 to 1.
    share: f64,
}

/// A network's move, and its preference for each column
#[utoipa::path(get, path = "/api/networks/{id}/move",
    params(("id" = String, Path, example = "builtin"), PositionParams),
    responses((status = OK, description = "The move", body = NetworkMove)))]
pub async fn network_move(
    State(app): Shared,
    id: Id,
    AskedGame(game): AskedGame,
) -> Answer<NetworkMove> {
    let id = id?;
    in_pool(app, Pace::Routine, move |app, cancel| {
        let (board, mut player) = (game.board(), app.networks.get(&id)?.player);
        let chosen = player.choose(&game, cancel)?.cell;
        let outputs = player.network(board.turn()).outputs(board).unwrap_or_default();
        let weight = |column: usize| match (outputs[column] - outputs[chosen.column]).exp() {
            weight if weight.is_finite() => weight,
            _ => f64::from(column == chosen.column),
        };
        let total: f64 = board.legal_moves().map(|cell| weight(cell.column)).sum();
        let preferences = board.legal_moves().map(|cell| Preference {
            r#move: Move::on(board, cell),
            output: Some(outputs[cell.column]).filter(|output| output.is_finite()),
            share: weight(cell.column) / total,
        });
        Ok(NetworkMove { r#move: Move::on(board, chosen), preferences: preferences.collect() })
    })
    .await
}
