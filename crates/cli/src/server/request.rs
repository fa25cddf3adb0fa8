//! Reads a request's parameters, and refuses bad ones in the API's own form.

use super::refusal::{Code, Refusal};
use crate::options::{RulesArgs, Turn, parse_size};
use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use clap::ValueEnum;
use fourward::{Game, Notation, Rules};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

/// The query's parameters that `T` names; it may have others.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Params<T>, Refusal> {
        let query = Query::try_from_uri(&parts.uri);
        query.map(|Query(params)| Params(params)).map_err(|rejection| {
            let text = rejection.body_text();
            let cause = text.split_once(": ").map_or(&*text, |(_, cause)| cause);
            Code::BadRequest.because(format!("a parameter is wrong: {cause}"))
        })
    }
}

/// The parameters that name a position.
#[derive(Default, Deserialize, IntoParams)]
#[serde(default, rename_all = "kebab-case")]
#[into_params(parameter_in = Query)]
pub struct PositionParams {
    /// The position in any notation; the empty board by default.
    #[param(example = "4453")]
    pub pos: Option<String>,
    /// Moves to make from there, separated by spaces.
    play: Option<String>,
    /// Columns by rows, up to 32x32.
    #[param(default = "7x6")]
    size: Option<String>,
    /// The stones in a row that win.
    #[param(default = 4, minimum = 2, maximum = 32)]
    connect: Option<usize>,
    /// Whether a stone goes on any empty cell.
    free: Option<bool>,
    /// Whether the columns in `pos` count from 0. Everywhere else, moves count from 1.
    zero_based: Option<bool>,
    /// `first` or `second`: who moves on a board that does not say.
    turn: Option<String>,
}

impl PositionParams {
    pub fn game(&self) -> Result<Game, Refusal> {
        let usual = Notation::new(self.rules()?);
        let mut notation = usual;
        notation.zero_based = self.zero_based.unwrap_or(false);
        let turn = self.turn.as_ref().map(|turn| Turn::from_str(turn, true)).transpose();
        notation.turn = turn.map_err(|_| wrong("turn", "give first or second"))?.map(Into::into);
        let mut game = notation.read(self.pos.as_deref().unwrap_or_default())?;
        for name in self.play.iter().flat_map(|moves| moves.split_whitespace()) {
            game.play(usual.read_move(game.board(), name)?)?;
        }
        Ok(game)
    }

    fn rules(&self) -> Result<Rules, Refusal> {
        let size = self.size.as_deref().map(parse_size).transpose();
        let size = size.map_err(|remedy| wrong("size", remedy))?;
        let options =
            RulesArgs { size, connect: self.connect, free: self.free == Some(true), game: None };
        options.rules().map_err(|cause| Code::BadRequest.because(cause))
    }
}

pub fn wrong(parameter: &str, remedy: impl std::fmt::Display) -> Refusal {
    Code::BadRequest.because(format!("`{parameter}` is wrong: {remedy}"))
}

/// The game that [`PositionParams`] name.
pub struct AskedGame(pub Game);

impl<S: Sync> FromRequestParts<S> for AskedGame {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<AskedGame, Refusal> {
        let Params(params) = Params::<PositionParams>::from_request_parts(parts, state).await?;
        params.game().map(AskedGame)
    }
}
