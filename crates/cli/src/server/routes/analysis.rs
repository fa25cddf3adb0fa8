//! The value of every move, streamed as it is proved.

use super::Shared;
use crate::server::pool::{Pace, Pool};
use crate::server::refusal::Refusal;
use crate::server::request::{AskedGame, PositionParams};
use crate::server::shapes::{Move, ValuedMove, Worth, score_bounds};
use crate::server::stream::{self, CONTENT_TYPE, Update};
use axum::extract::State;
use axum::response::Response;
use fourward::{Board, Bounds, Cancel, Cell, Query, Solver};
use serde::Serialize;
use std::time::Duration;
use utoipa::ToSchema;

/// The time that each move gets in the first round. It doubles with each round.
const FIRST_SLICE: Duration = Duration::from_millis(20);

#[derive(Clone, Serialize, ToSchema)]
pub struct Analysis {
    /// Of the position, for the side to move.
    value: Worth,
    /// Each legal move, from left to right.
    moves: Vec<ValuedMove>,
    /// Best play to the end of the game, or as far as it is proved.
    line: Vec<Move>,
    /// The positions searched.
    nodes: u64,
}

/// The value of every move, and the best line
///
/// Each line of the answer has all that is proved so far. Closing the connection ends the search.
#[utoipa::path(get, path = "/api/analysis", params(PositionParams),
    responses((status = OK, description = "An object on each line", body = Update<Analysis>, content_type = CONTENT_TYPE)))]
pub async fn analysis(State(app): Shared, AskedGame(game): AskedGame) -> Result<Response, Refusal> {
    let board = game.board().clone();
    Solver::check(board.rules())?;
    let shared = app.clone();
    stream::respond(&app.pool, Pace::of_solving(&board), move |cancel, publish| {
        let solver = shared.solvers.resources(board.rules()).solver()?;
        Search::start(&board, &solver, &shared.pool, cancel)?.finish(publish)
    })
    .await
}

/// Gives the moves turns, so that a hopeless one does not hold up the others. The solver's table
/// carries each search over from one turn to the next.
struct Search<'a> {
    board: &'a Board,
    solver: &'a Solver,
    pool: &'a Pool,
    query: Query<'a>,
    value: Bounds,
    moves: Vec<(Cell, Bounds)>,
    line: Vec<Cell>,
    nodes: u64,
}

impl<'a> Search<'a> {
    fn start(
        board: &'a Board,
        solver: &'a Solver,
        pool: &'a Pool,
        cancel: &Cancel,
    ) -> Result<Search<'a>, Refusal> {
        let mut query = Query::default();
        query.cancel = cancel.clone();
        query.time_limit = Some(FIRST_SLICE);
        let first = solver.analyze(board, &query)?;
        let (value, moves, nodes) = (first.bounds, first.moves, first.nodes);
        Ok(Search { board, solver, pool, query, value, moves, line: Vec::new(), nodes })
    }

    fn finish(mut self, publish: &dyn Fn(Analysis)) -> Result<Analysis, Refusal> {
        while !self.query.cancel.is_cancelled() && self.round(publish)? {
            self.query.time_limit = self.query.time_limit.map(|slice| 2 * slice);
        }
        Ok(self.known())
    }

    /// Gives a turn to all that is still open, and says whether anything was.
    fn round(&mut self, publish: &dyn Fn(Analysis)) -> Result<bool, Refusal> {
        let width = self.board.rules().width();
        let mut open: Vec<_> = self.board.successors().enumerate().collect();
        open.retain(|&(at, _)| self.moves[at].1.exact().is_none());
        open.sort_by_key(|(_, (cell, _))| (2 * cell.column + 1).abs_diff(width));
        for (at, (_, next)) in &open {
            publish(self.known());
            self.narrow(*at, next)?;
        }
        let lacks_line = |search: &Search| {
            let length = search.value.exact().map(|score| score.plies_to_end(search.board));
            length.is_some_and(|length| search.line.len() < length)
        };
        if lacks_line(self) {
            publish(self.known());
            self.query.weak = false;
            let found = self.solver.best_line(self.board, &self.query)?;
            self.nodes += found.nodes;
            if found.moves.len() > self.line.len() {
                self.line = found.moves;
            }
        }
        Ok(!open.is_empty() || lacks_line(self))
    }

    /// The outcome comes first: it matters most, and can cost far less than the distance.
    fn narrow(&mut self, at: usize, next: &Board) -> Result<(), Refusal> {
        let known = &mut self.moves[at].1;
        self.query.weak = known.signum().exact().is_none();
        self.query.threads = self.pool.share();
        let found = self.solver.solve(next, &self.query)?;
        self.nodes += found.nodes;
        let proved =
            if self.query.weak { score_bounds(self.board, -found.bounds) } else { -found.bounds };
        *known =
            Bounds { lower: known.lower.max(proved.lower), upper: known.upper.min(proved.upper) };

        self.value.lower = self.value.lower.max(known.lower);
        let highest = self.moves.iter().map(|(_, bounds)| bounds.upper).max();
        self.value.upper = self.value.upper.min(highest.unwrap_or(self.value.upper));
        Ok(())
    }

    fn known(&self) -> Analysis {
        Analysis {
            value: Worth::new(self.board, self.value),
            moves: ValuedMove::all(self.board, &self.moves),
            line: Move::line(self.board, &self.line),
            nodes: self.nodes,
        }
    }
}
