//! The rules in their plainest form, sharing no code with the crate.

use fourward_core::{Cell, Outcome, Rules, Side};
use std::collections::{BTreeMap, BTreeSet};

pub struct Naive {
    pub rules: Rules,
    pub stones: BTreeMap<(usize, usize), Side>,
}

impl Naive {
    pub fn winning_cells(&self) -> BTreeSet<Cell> {
        let mut cells = BTreeSet::new();
        for (&(column, row), side) in &self.stones {
            for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let line = (0..self.rules.connect()).map(|step| {
                    (column + across * step, row.wrapping_add_signed(up * step as isize))
                });
                if line.clone().all(|at| self.stones.get(&at) == Some(side)) {
                    cells.extend(line.map(|(column, row)| Cell::new(column, row)));
                }
            }
        }
        cells
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.winning_cells().first() {
            Some(cell) => Some(Outcome::Won(self.stones[&(cell.column, cell.row)])),
            None => (self.stones.len() == self.rules.width() * self.rules.height())
                .then_some(Outcome::Draw),
        }
    }

    /// Whether a stone can go on the cell while the game is in play.
    pub fn is_open(&self, Cell { column, row }: Cell) -> bool {
        column < self.rules.width()
            && row < self.rules.height()
            && !self.stones.contains_key(&(column, row))
            && (!self.rules.has_gravity()
                || row == 0
                || self.stones.contains_key(&(column, row - 1)))
    }
}
