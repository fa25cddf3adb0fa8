//! The `perfect` player.

use super::{Choice, Player, PlayerError, Resources};
use crate::{BestMove, Board, Cancel, Game, Query, Solver};
use std::sync::Arc;

/// Without gravity, the nodes spent on the distance once the outcome is known.
const DISTANCE_NODES: u64 = 1_000_000;

/// Plays the fastest win, else a draw, else the longest defence.
pub(super) struct Perfect {
    solver: Arc<Solver>,
    threads: usize,
}

impl Perfect {
    pub fn new(resources: &Resources) -> Result<Perfect, PlayerError> {
        Ok(Perfect { solver: resources.solver()?, threads: resources.threads() })
    }

    fn ask(&self, board: &Board, query: &Query) -> Result<BestMove, PlayerError> {
        let best = self.solver.best_move(board, query)?;
        if query.cancel.is_cancelled() { Err(PlayerError::Cancelled) } else { Ok(best) }
    }
}

impl Player for Perfect {
    fn choose(&mut self, game: &Game, cancel: &Cancel) -> Result<Choice, PlayerError> {
        let board = game.board();
        let mut query = Query::default();
        query.threads = self.threads;
        query.cancel = cancel.clone();
        query.weak = !board.rules().has_gravity();
        let best = self.ask(board, &query)?;
        // In a draw the outcome is the whole score.
        if !query.weak || best.bounds.lower.get() == 0 {
            return solved(board, &best);
        }

        query.weak = false;
        query.node_limit = Some(DISTANCE_NODES);
        let exact = self.ask(board, &query)?;
        let nodes = best.nodes + exact.nodes;
        let choice = if is_proved(&exact, &query) {
            solved(board, &exact)?
        } else {
            let cell = best.cell.ok_or(PlayerError::GameOver)?;
            Choice::new(cell).with_note("outcome kept, distance not proved")
        };
        Ok(choice.with_nodes(nodes))
    }
}

/// Whether a search with a node limit got as far as proving its move.
pub(super) fn is_proved(best: &BestMove, query: &Query) -> bool {
    best.bounds.exact().is_some() && query.node_limit.is_none_or(|limit| best.nodes <= limit)
}

/// A proved move. Its depth is the length of the rest of the game.
pub(super) fn solved(board: &Board, best: &BestMove) -> Result<Choice, PlayerError> {
    let choice = Choice::new(best.cell.ok_or(PlayerError::GameOver)?);
    Ok(choice.with_depth(best.bounds.lower.plies_to_end(board)).with_nodes(best.nodes))
}
