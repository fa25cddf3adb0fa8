//! Plays what a tournament's journal lacks.

use super::journal::Journal;
use super::plan::{Charter, Format, Plan};
use super::{Tournament, TournamentGame};
use crate::arena::workers::play_all;
use crate::arena::{ArenaError, Contestant, GameRecord};
use crate::players::derive_seed;
use crate::{BySide, Cancel};
use std::ops::ControlFlow;
use std::path::Path;

/// A tournament that is ready to be played. While this lives, no other run can use its directory.
pub struct TournamentRun {
    pub(super) tournament: Tournament,
    format: Format,
    contestants: Vec<Contestant>,
    pub(super) journal: Journal,
    damaged: usize,
}

impl TournamentRun {
    /// Starts a tournament in `directory`, or takes up the same one where it stopped.
    ///
    /// # Errors
    /// If the format allows no tournament, or the directory holds another one, is in use or
    /// cannot be written. It is then left as it was.
    pub fn open(
        directory: impl AsRef<Path>,
        format: Format,
        contestants: Vec<Contestant>,
    ) -> Result<TournamentRun, ArenaError> {
        format.openings.check(format.rules)?;
        let plan = Plan::new(Charter::new(&format, &contestants)?)?;
        let (journal, found) = Journal::open(directory.as_ref(), plan)?;
        let (tournament, damaged) = (found.tournament, found.damaged);
        Ok(TournamentRun { tournament, format, contestants, journal, damaged })
    }

    /// The tournament as far as it has been played.
    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    /// How many lines of the journal were damaged. Their games count as not played.
    pub fn damaged_lines(&self) -> usize {
        self.damaged
    }

    /// Plays the missing games, `threads` at a time, until all are played or `cancel` ends the
    /// run. `watch` sees each game once it is in the journal.
    ///
    /// # Errors
    /// If the journal cannot be written, or the openings give no game.
    pub fn play(
        &mut self,
        threads: usize,
        cancel: &Cancel,
        mut watch: impl FnMut(TournamentGame<'_>) + Send,
    ) -> Result<(), ArenaError> {
        let TournamentRun {
            tournament: Tournament { plan, games },
            format,
            contestants,
            journal,
            ..
        } = self;
        let missing: Vec<_> =
            (0..plan.game_count()).filter(|index| !games.contains_key(index)).collect();
        let play =
            |job: usize, stop: &Cancel| play_game(plan, format, contestants, missing[job], stop);
        play_all(missing.len(), threads, cancel, play, |job, record| {
            journal.append(missing[job], &record)?;
            watch(plan.game(missing[job], &record));
            games.insert(missing[job], record);
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(journal.sync()?)
    }
}

/// Plays the game at this place in the schedule; `None` if it is cancelled.
pub(super) fn play_game(
    plan: &Plan,
    format: &Format,
    contestants: &[Contestant],
    index: usize,
    cancel: &Cancel,
) -> Result<Option<GameRecord>, ArenaError> {
    let seed = |stream, index: usize| derive_seed(derive_seed(format.seed, stream), index as u64);
    let (round, BySide { first, second }) = (plan.round(index), plan.players(index));
    let opening = format.openings.get(format.rules, round, seed(0, round))?;
    let seats = BySide { first: &contestants[first], second: &contestants[second] };
    Ok(GameRecord::play(opening, seats, seed(1, index), cancel))
}
