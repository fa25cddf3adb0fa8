//! `fourward tournament`: a round robin that can be resumed.

mod tables;

use crate::arena::entries::{self, Candidate};
use crate::arena::{ArenaArgs, forfeit_note};
use crate::exit::{Exit, usage};
use crate::options::Format;
use crate::output::{self, cannot_write, printable};
use crate::progress::Progress;
use crate::{interrupt, values};
use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use fourward::arena::{self, ArenaError, Contestant, Tournament, TournamentRun};
use fourward::{BySide, Cancel};
use rayon::prelude::*;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = crate::help::PLAYERS)]
pub struct Args {
    /// Players, entry files, or folders of entry files
    #[arg(value_name = "ENTRY", required = true)]
    entries: Vec<PathBuf>,
    /// The directory for the journal and the results; the same command resumes from it
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The games between any two, half on each side
    #[arg(long, value_name = "N", default_value_t = 2)]
    games: usize,
    /// Divide the entries into T teams by their team numbers; play stays within teams
    #[arg(long, value_name = "T", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    teams: u32,
    /// Spread N non-participants evenly over the teams, with score 0
    #[arg(long, value_name = "N", default_value_t = 0)]
    absent: usize,
    /// How to write the standings
    #[arg(long, ignore_case = true, default_value = "text")]
    format: Format,
    /// All that is random follows from this number
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    arena: ArenaArgs,
}

/// An entry that cannot play.
struct Rejected {
    source: String,
    cause: String,
}

pub fn run(args: &Args) -> Result<()> {
    let cancel = interrupt::token();
    let notation = args.arena.notation.notation()?;
    let mut format = arena::Format::new(notation.rules);
    format.games = args.games;
    format.openings = args.arena.openings()?;
    format.teams = args.teams as usize;
    format.absent = args.absent;
    format.seed = args.seed;

    let (contestants, rejected) = args.contestants(&cancel)?;
    for Rejected { source, cause } in &rejected {
        output::note(printable(format_args!("error: {source} does not play: {cause}")));
    }
    ensure!(contestants.len() >= 2, "a tournament needs two entries that can play");
    let out = printable(args.out.display());
    if !args.out.join(Tournament::JOURNAL).exists()
        && let Some(name) = tables::FILES.iter().find(|name| args.out.join(name).exists())
    {
        bail!("cannot use {out}: its {name} is not this tournament's; choose another directory");
    }
    let mut run =
        TournamentRun::open(&args.out, format, contestants).map_err(|error| match error {
            ArenaError::Settings(cause) => usage(cause),
            other => anyhow::Error::new(other).context(format!("cannot use {out}")),
        })?;
    let result = play(&mut run, args.arena.threads.count(), &cancel);

    let tournament = run.tournament();
    let (played, scheduled) = (tournament.games().len(), tournament.scheduled());
    let kept = || format!("{played} of {scheduled} games are kept; the same command goes on.");
    result.inspect_err(|_| output::note(kept())).map_err(|error| match error {
        ArenaError::Io(_) => {
            anyhow::Error::new(error).context(cannot_write(&args.out.join(Tournament::JOURNAL)))
        }
        other => other.into(),
    })?;
    if played < scheduled {
        output::note(kept());
        return Ok(());
    }
    let tables = tables::Tables::new(tournament);
    tables.write(&args.out, &rejected, notation).inspect_err(|_| output::note(kept()))?;
    output::print(&tables.shown(args.format)?)?;
    output::note(format_args!("The results of {} are in {out}.", values::count(played, "game")));
    if rejected.is_empty() {
        return Ok(());
    }
    output::note(format_args!("Entries that did not play: {}; see rejected.csv.", rejected.len()));
    Err(Exit::Reported.into())
}

impl Args {
    fn contestants(&self, cancel: &Cancel) -> Result<(Vec<Contestant>, Vec<Rejected>)> {
        let resources = self.arena.resources()?;
        let named = entries::named(&self.entries, &self.arena)?;
        let candidates = entries::with_folders_opened(named, &self.out)?;
        let _progress = Progress::start("reading the entries");
        let load = |candidate: &Candidate| {
            let contestant = candidate.load(&self.arena, &resources)?;
            let has_team = self.teams == 1 || contestant.has_team_number();
            ensure!(has_team, "--teams needs the team number that an entry file has");
            Ok(contestant)
        };
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.arena.threads.busy()).build()?;
        let loaded: Option<Vec<Result<_>>> = pool.install(|| {
            candidates.par_iter().map(|one| (!cancel.is_cancelled()).then(|| load(one))).collect()
        });
        let (mut contestants, mut rejected) = (Vec::new(), Vec::new());
        for (candidate, result) in candidates.iter().zip(loaded.context("interrupted")?) {
            match result {
                Ok(contestant) => contestants.push(contestant),
                Err(error) => {
                    rejected
                        .push(Rejected { source: candidate.source(), cause: format!("{error:#}") });
                }
            }
        }
        Ok((contestants, rejected))
    }
}

fn play(run: &mut TournamentRun, threads: usize, cancel: &Cancel) -> Result<(), ArenaError> {
    let entrants = run.tournament().entrants().to_vec();
    let (mut played, scheduled) = (run.tournament().games().len(), run.tournament().scheduled());
    if run.damaged_lines() > 0 {
        let lines = values::count(run.damaged_lines(), "damaged line");
        output::note(format_args!("warning: ignoring {lines} of the journal"));
    }
    if played > 0 {
        output::note(format_args!("{played} of {scheduled} games are in the journal already."));
    }
    let progress = Progress::start("playing");
    run.play(threads, cancel, |game| {
        let BySide { first, second } = game.players;
        let names = BySide { first: &*entrants[first].name, second: &*entrants[second].name };
        if let Some(note) = forfeit_note(game.index, names, game.record) {
            progress.suspend(|| output::note(note));
        }
        played += 1;
        progress.set(|| format!("{played} of {scheduled} games"));
    })
}
