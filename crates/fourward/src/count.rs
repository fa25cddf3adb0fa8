//! Counts the move sequences and the distinct positions of each ply.
//!
//! A ply is a sorted list of positions. Adding a stone on one fixed cell keeps that order, so the
//! next ply is a merge of one sorted stream per cell, in which equal positions meet. No table is
//! needed, and the last ply is counted without being stored.

use crate::{Cancel, Cell, Rules};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

/// The figures of one ply. A game stops at a win, and a won position counts at its own ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlyCount {
    /// The number of stones.
    pub ply: usize,
    /// The sequences of this many moves.
    pub sequences: u128,
    /// The distinct positions that they lead to; mirror images count apart.
    pub positions: u64,
}

/// Why a count stopped before its depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The positions of this ply do not fit the memory given. The ply itself has been counted.
    #[error("the positions of ply {0} do not fit the memory given")]
    Memory(usize),
    /// One position of this ply is reached in 2⁶⁴ ways or more.
    #[error("a position of ply {0} is reached in more ways than 64 bits can count")]
    Overflow(usize),
    /// The token was cancelled.
    #[error("the count was cancelled")]
    Cancelled,
}

/// Counts each ply from 0 to `depth`, or to the end of the longest game, and hands it to `counted`.
/// It keeps at most `memory_mib` MiB of positions.
///
/// # Errors
/// If a limit is met, or the token is cancelled.
pub fn count(
    rules: Rules,
    depth: usize,
    memory_mib: usize,
    cancel: &Cancel,
    counted: &mut dyn FnMut(PlyCount),
) -> Result<(), CountError> {
    let run = match rules.cell_count() {
        ..=32 => count_with::<1>,
        33..=64 => count_with::<2>,
        65..=128 => count_with::<4>,
        129..=256 => count_with::<8>,
        _ => count_with::<32>,
    };
    run(rules, depth, memory_mib.saturating_mul(1 << 20), cancel, counted)
}

/// Two bits a cell, one for each side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stones<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Stones<WORDS> {
    fn at(&self, cell: usize) -> u64 {
        self.0[cell / 32] >> (cell % 32 * 2) & 3
    }

    fn with(mut self, cell: usize, side: u64) -> Self {
        self.0[cell / 32] |= side << (cell % 32 * 2);
        self
    }
}

/// A position in play, and the number of sequences that reach it.
type Reached<const WORDS: usize> = (Stones<WORDS>, u64);

/// What the rules say about one cell.
struct Site {
    cell: usize,
    /// The first ply at which a stone can go here.
    first_ply: usize,
    /// The cell that must be filled first.
    support: Option<usize>,
    /// The other cells of each winning line through this one.
    lines: Vec<Vec<usize>>,
}

impl Site {
    fn all(rules: Rules) -> Vec<Site> {
        let index = |cell: Cell| cell.row * rules.width() + cell.column;
        let mut sites: Vec<_> = (0..rules.cell_count())
            .map(|cell| {
                let support = cell.checked_sub(rules.width()).filter(|_| rules.has_gravity());
                let first_ply = 1 + support.map_or(0, |_| cell / rules.width());
                Site { cell, first_ply, support, lines: Vec::new() }
            })
            .collect();
        for line in rules.lines() {
            for &cell in &line {
                let others = line.iter().filter(|&&other| other != cell);
                sites[index(cell)].lines.push(others.copied().map(index).collect());
            }
        }
        sites
    }

    /// The first of the positions from `start` on in which this cell can be played.
    fn next_open<const WORDS: usize>(
        &self,
        positions: &[Reached<WORDS>],
        start: usize,
    ) -> Option<usize> {
        let is_open = |(stones, _): &Reached<WORDS>| {
            stones.at(self.cell) == 0 && self.support.is_none_or(|below| stones.at(below) != 0)
        };
        positions[start..].iter().position(is_open).map(|offset| start + offset)
    }

    fn wins<const WORDS: usize>(&self, stones: &Stones<WORDS>, side: u64) -> bool {
        self.lines.iter().any(|line| line.iter().all(|&cell| stones.at(cell) == side))
    }
}

fn count_with<const WORDS: usize>(
    rules: Rules,
    depth: usize,
    memory_bytes: usize,
    cancel: &Cancel,
    counted: &mut dyn FnMut(PlyCount),
) -> Result<(), CountError> {
    let sites = Site::all(rules);
    let mut parents = vec![(Stones([0; WORDS]), 1)];
    counted(PlyCount { ply: 0, sequences: 1, positions: 1 });
    for ply in 1..=depth.min(rules.cell_count()) {
        if parents.is_empty() {
            break;
        }
        let room = (memory_bytes / size_of::<Reached<WORDS>>()).saturating_sub(parents.len());
        let is_last = ply == depth.min(rules.cell_count());
        let mut children = Some(Vec::new()).filter(|_| !is_last);
        let keep = |child| {
            children.take_if(|kept| kept.len() == room || kept.try_reserve(1).is_err());
            if let Some(kept) = &mut children {
                kept.push(child);
            }
        };
        counted(expand(&sites, &parents, ply, cancel, keep)?);
        if !is_last {
            parents = children.ok_or(CountError::Memory(ply))?;
        }
    }
    Ok(())
}

/// Counts the ply after `parents`, and hands its positions in play to `keep`, in order.
fn expand<const WORDS: usize>(
    sites: &[Site],
    parents: &[Reached<WORDS>],
    ply: usize,
    cancel: &Cancel,
    mut keep: impl FnMut(Reached<WORDS>),
) -> Result<PlyCount, CountError> {
    let side = 2 - ply as u64 % 2;
    let head = |site: &Site, start| {
        let parent = site.next_open(parents, start)?;
        Some(Reverse((parents[parent].0.with(site.cell, side), site.cell, parent)))
    };
    let mut streams: BinaryHeap<_> = sites
        .iter()
        .filter(|site| site.first_ply <= ply)
        .filter_map(|site| head(site, 0))
        .collect();
    let mut count = PlyCount { ply, sequences: 0, positions: 0 };
    while let Some(&Reverse((child, cell, _))) = streams.peek() {
        if cancel.is_cancelled() {
            return Err(CountError::Cancelled);
        }
        let mut sequences = 0_u128;
        while let Some(mut stream) = streams.peek_mut()
            && let Reverse((stones, cell, parent)) = *stream
            && stones == child
        {
            sequences += u128::from(parents[parent].1);
            match head(&sites[cell], parent + 1) {
                Some(next) => *stream = next,
                None => drop(PeekMut::pop(stream)),
            }
        }
        count.positions += 1;
        count.sequences += sequences;
        // No parent holds a line, so a line in the child runs through every last move.
        if !sites[cell].wins(&child, side) {
            keep((child, sequences.try_into().map_err(|_| CountError::Overflow(ply))?));
        }
    }
    Ok(count)
}
