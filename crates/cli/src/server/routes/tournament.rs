//! The standings, cross table and games of `--tournament`.

use super::{Answer, Shared, in_pool};
use crate::server::App;
use crate::server::pool::Pace;
use crate::server::refusal::{Code, Refusal};
use crate::server::request::Params;
use crate::server::shapes::{Rules, Winner};
use crate::server::tournament::Snapshot;
use axum::extract::State;
use fourward::arena::{Results, Standing, TournamentGame};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use utoipa::{IntoParams, ToSchema};

/// The rows and columns in one part of a cross table.
const BLOCK: usize = 64;
/// The games on one page.
const PAGE: usize = 100;

async fn from_latest<T: Send + 'static>(
    app: Arc<App>,
    work: impl FnOnce(&Snapshot) -> T + Send + 'static,
) -> Answer<T> {
    in_pool(app, Pace::Routine, |app, _| -> Result<T, Refusal> {
        let none = || Code::NotFound.because("start the server with --tournament DIR to see one");
        Ok(work(&app.tournament.as_ref().ok_or_else(none)?.latest()))
    })
    .await
}

#[derive(Serialize, ToSchema)]
pub struct Standings {
    rules: Rules,
    /// The games that have ended.
    played: usize,
    scheduled: usize,
    /// By team, and then by rank.
    entrants: Vec<Entrant>,
}

#[derive(Serialize, ToSchema)]
struct Entrant {
    id: usize,
    name: String,
    /// Counted from 0.
    team: usize,
    /// Whether this stands for a non-participant.
    absent: bool,
    rank: usize,
    wins: usize,
    draws: usize,
    losses: usize,
    forfeits: usize,
    score: f64,
    grade: u8,
    /// In Elo, with 0 as the team's mean.
    rating: Option<f64>,
}

/// The tournament's standings
#[utoipa::path(get, path = "/api/tournament",
    responses((status = OK, description = "The standings", body = Standings)))]
pub async fn standings(State(app): Shared) -> Answer<Standings> {
    from_latest(app, |Snapshot { tournament, standings, .. }| {
        let entrant =
            |&Standing { entrant: id, rank, results, forfeits, grade, rating, .. }| {
                let (who, score) = (&tournament.entrants()[id], results.score());
                let (name, team, absent) = (who.name.clone(), who.team, who.is_absent);
                let Results { wins, draws, losses } = results;
                Entrant {
                    id,
                    name,
                    team,
                    absent,
                    rank,
                    wins,
                    draws,
                    losses,
                    forfeits,
                    score,
                    grade,
                    rating,
                }
            };
        Standings {
            rules: tournament.rules().into(),
            played: tournament.games().len(),
            scheduled: tournament.scheduled(),
            entrants: standings.iter().map(entrant).collect(),
        }
    })
    .await
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct BlockParams {
    /// Counted from 0.
    team: usize,
    /// The first row to give, counted from 0 in the order of the standings.
    row: usize,
    /// The first column to give.
    column: usize,
}

#[derive(Serialize, ToSchema)]
pub struct CrossTable {
    /// The rows of the whole table: the team without its absent.
    size: usize,
    /// The ids of the entrants in this part's rows, 64 at most.
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// Each row's score against each column; null where the two have not met.
    scores: Vec<Vec<Option<f64>>>,
}

/// A part of a team's cross table
#[utoipa::path(get, path = "/api/tournament/crosstable", params(BlockParams),
    responses((status = OK, description = "The part", body = CrossTable)))]
pub async fn cross_table(
    State(app): Shared,
    Params(asked): Params<BlockParams>,
) -> Answer<CrossTable> {
    from_latest(app, move |Snapshot { tournament, standings, .. }| {
        let members = standings.iter().filter(|standing| {
            let entrant = &tournament.entrants()[standing.entrant];
            entrant.team == asked.team && !entrant.is_absent
        });
        let block = |first| members.clone().skip(first).take(BLOCK);
        let ids = |first| block(first).map(|standing| standing.entrant).collect::<Vec<_>>();
        let columns = ids(asked.column);
        let scores =
            |own: &Standing| columns.iter().map(|id| own.scores.get(id).copied()).collect();
        let scores = block(asked.row).map(scores).collect();
        CrossTable { size: members.clone().count(), rows: ids(asked.row), columns, scores }
    })
    .await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GamesParams {
    /// Only the games of the entrant with this id.
    entrant: Option<usize>,
    /// Only the games against this one.
    opponent: Option<usize>,
    /// Only the games from this number on.
    from: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct Games {
    /// 100 at most, in the schedule's order.
    games: Vec<Played>,
    /// The `from` of the next page, if there is one.
    next: Option<usize>,
}

#[derive(Serialize, ToSchema)]
struct Played {
    /// Counted from 1, as in `games.csv`.
    number: usize,
    /// The id of the entrant who moved first.
    first: usize,
    second: usize,
    /// The game, as `pos` takes it.
    pos: String,
    plies: usize,
    winner: Winner,
    /// Why the loser forfeited, if it did.
    forfeit: Option<String>,
}

impl From<TournamentGame<'_>> for Played {
    fn from(TournamentGame { index, players, record, .. }: TournamentGame) -> Played {
        Played {
            number: index + 1,
            first: players.first,
            second: players.second,
            pos: record.moves.clone(),
            plies: record.plies,
            winner: record.outcome.into(),
            forfeit: record.forfeit.clone(),
        }
    }
}

/// The tournament's games
#[utoipa::path(get, path = "/api/tournament/games", params(GamesParams),
    responses((status = OK, description = "A page of games", body = Games)))]
pub async fn games(State(app): Shared, Params(asked): Params<GamesParams>) -> Answer<Games> {
    from_latest(app, move |snapshot| {
        let mut games = snapshot.tournament.games().filter(|game| {
            let plays = |id| game.players.first == id || game.players.second == id;
            game.index + 1 >= asked.from.unwrap_or(0)
                && asked.entrant.into_iter().chain(asked.opponent).all(plays)
        });
        let page = games.by_ref().take(PAGE).map(Into::into).collect();
        Games { games: page, next: games.next().map(|game| game.index + 1) }
    })
    .await
}
