//! Builds a book by solving every position of one ply, and then the children of the costly ones.

use super::entries::{Entries, next_level};
use super::journal::Journal;
use super::{Book, BookError, Finding, Findings, key};
use crate::call::obvious_bounds;
use crate::{Cancel, Query, Solver, SolverOptions};
use fourward_core::{Board, Rules};
use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

/// The most positions at the ply that a book lists in full.
const MAX_POSITIONS: usize = 10_000_000;
/// A search this short is no slower than many looks in a book.
const MIN_FINDING_NODES: u64 = 1000;
/// How many plies beyond its depth a book lists costly positions.
const EXTRA_PLIES: usize = 8;

/// What to put in a book, and how to work on it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BuildOptions {
    /// Every position up to this ply gets its exact score.
    pub depth: usize,
    /// Each move in a position that took this many nodes gets its exact score too, and so on.
    pub costly_nodes: Option<u64>,
    /// Positions beyond the depth are left out, cheapest first, until the book is this small.
    pub max_bytes: Option<usize>,
    /// The part of the work to do: its index from 0, and the number of parts. [`Book::merge`] joins
    /// the parts, each of which takes its share of `max_bytes`.
    pub shard: (usize, usize),
    /// The threads to solve on.
    pub threads: usize,
    /// The solver's table and instructions. No book that it names is used.
    pub solver: SolverOptions,
    /// Ends the build early.
    pub cancel: Cancel,
}

impl BuildOptions {
    /// A whole book of this depth and any size, on one thread.
    pub fn new(depth: usize) -> BuildOptions {
        BuildOptions {
            depth,
            costly_nodes: None,
            max_bytes: None,
            shard: (0, 1),
            threads: 1,
            solver: SolverOptions::default(),
            cancel: Cancel::new(),
        }
    }
}

/// How far a build has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BuildProgress {
    /// The ply that is being solved.
    pub ply: usize,
    /// Its positions that are solved, those from the journal included.
    pub solved: usize,
    /// All its positions that are to be solved.
    pub total: usize,
}

/// Builds a book. Each solved position is added to the `journal` file at once, and a later build
/// for the same rules with that journal does only what is missing, whatever its options.
///
/// # Errors
/// If the rules or the options allow no book, the journal cannot be used, or it is cancelled.
pub fn build(
    rules: Rules,
    options: &BuildOptions,
    journal: &Path,
    progress: &mut dyn FnMut(BuildProgress),
) -> Result<Book, BookError> {
    if !rules.has_gravity() {
        return Err(BookError::NoGravity);
    }
    let mut solver_options =
        SolverOptions { builtin_book: false, book: None, ..options.solver.clone() };
    // Rules that the solver refuses are reported before a journal is started.
    Solver::new(rules, &solver_options)?;
    let mut keys = shard_keys(rules, options)?;

    let (journal, records) = Journal::open(journal, rules)?;
    let mut work = Work { journal, entries: Entries::new(rules), costs: HashMap::new() };
    records.iter().try_for_each(|findings| work.learn(findings))?;
    solver_options.book = Some(work.entries.to_book(options.depth, usize::MAX));
    let solver = Solver::new(rules, &solver_options)?;

    while !keys.is_empty() {
        work.solve_all(&solver, &keys, options, progress)?;
        keys.retain(|key| {
            options.costly_nodes.is_some_and(|least| work.costs.get(key) >= Some(&least))
        });
        keys = next_level(rules, keys).collect();
    }
    work.entries.back_up(options.depth)?;
    let max_bytes = options.max_bytes.map_or(usize::MAX, |bytes| bytes / options.shard.1);
    Ok(work.entries.to_book(options.depth, max_bytes))
}

/// This shard's positions at the book's depth, or at the last ply that has any.
fn shard_keys(rules: Rules, options: &BuildOptions) -> Result<Vec<u64>, BookError> {
    let (index, count) = options.shard;
    if index >= count {
        return Err(BookError::NoShard);
    }
    let depth = options.depth.min(rules.cell_count());
    if depth > key::max_ply(rules) {
        return Err(BookError::TooDeep(key::max_ply(rules)));
    }
    let mut keys: Vec<_> = key::of_board(&Board::new(rules)).into_iter().collect();
    for ply in 0..depth {
        let going = keys.iter().copied().take_while(|_| !options.cancel.is_cancelled());
        let next: Vec<_> = next_level(rules, going).take(MAX_POSITIONS + 1).collect();
        match next.len() {
            _ if options.cancel.is_cancelled() => return Err(BookError::Cancelled),
            0 => break,
            1..=MAX_POSITIONS => keys = next,
            _ => return Err(BookError::TooDeep(ply)),
        }
    }
    // Neighbours share much of their search, so a shard is one stretch.
    let boundary = |index: usize| (keys.len() as u128 * index as u128 / count as u128) as usize;
    Ok(keys[boundary(index)..boundary(index + 1)].to_vec())
}

struct Work {
    journal: Journal,
    entries: Entries,
    /// The nodes that each solved position took, by key.
    costs: HashMap<u64, u64>,
}

impl Work {
    /// Takes in one position's findings, of which the first is its own score.
    fn learn(&mut self, findings: &[Finding]) -> Result<(), BookError> {
        self.costs.extend(findings.first().map(|own| (own.key, own.nodes)));
        findings.iter().try_for_each(|&finding| self.entries.add(finding))
    }

    fn solve_all(
        &mut self,
        solver: &Solver,
        keys: &[u64],
        options: &BuildOptions,
        progress: &mut dyn FnMut(BuildProgress),
    ) -> Result<(), BookError> {
        let rules = solver.rules();
        let needs_search = |&key: &u64| {
            key::to_board(rules, key).is_some_and(|board| obvious_bounds(&board).exact().is_none())
        };
        let (done, missing): (Vec<u64>, Vec<u64>) =
            keys.iter().copied().filter(needs_search).partition(|key| self.costs.contains_key(key));
        let mut state = BuildProgress {
            ply: key::ply(rules, keys[0]),
            solved: done.len(),
            total: done.len() + missing.len(),
        };
        progress(state);

        let next = AtomicUsize::new(0);
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..options.threads.clamp(1, missing.len().max(1)) {
                let (sender, next, missing) = (sender.clone(), &next, &missing);
                scope.spawn(move || {
                    while let Some(&key) = missing.get(next.fetch_add(1, Relaxed))
                        && let Some(findings) = solve(solver, key, options)
                        && sender.send(findings).is_ok()
                    {}
                });
            }
            drop(sender);
            receiver.into_iter().try_for_each(|findings| {
                self.journal.append(&findings)?;
                state.solved += 1;
                progress(state);
                self.learn(&findings)
            })
        })?;
        if state.solved == state.total { Ok(()) } else { Err(BookError::Cancelled) }
    }
}

/// A position's score, then the costly results on the way to it; `None` if cancelled.
fn solve(solver: &Solver, key: u64, options: &BuildOptions) -> Option<Vec<Finding>> {
    let board = key::to_board(solver.rules(), key).filter(|_| !options.cancel.is_cancelled())?;
    let max_ply = options.depth.saturating_add(EXTRA_PLIES).min(key::max_ply(solver.rules()));
    let findings = Findings::new(MIN_FINDING_NODES, max_ply);
    let query = Query { cancel: options.cancel.clone(), ..Query::default() };
    let solution = solver.solve_noting(&board, &query, Some(&findings)).ok()?;
    solution.bounds.exact()?;
    let own = Finding { key, range: solution.bounds.into(), nodes: solution.nodes };
    let others = findings.into_list().into_iter().filter(|finding| finding.key != key);
    Some([own].into_iter().chain(others).collect())
}
