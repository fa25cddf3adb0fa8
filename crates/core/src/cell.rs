//! Places on a board, and the directions in which lines run.

/// A place on a board. A move is the cell that its stone ends up on, with or without gravity.
///
/// Cells order from left to right, then from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from 0 at the left.
    pub column: usize,
    /// Counted from 0 at the bottom.
    pub row: usize,
}

impl Cell {
    /// The cell in this column and row, both counted from 0 at the bottom left.
    pub const fn new(column: usize, row: usize) -> Cell {
        Cell { column, row }
    }
}

/// The way a line of stones runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Along a column.
    Vertical,
    /// Along a row.
    Horizontal,
    /// Up and to the right.
    Rising,
    /// Down and to the right.
    Falling,
}

impl Direction {
    /// The four directions.
    pub const ALL: [Direction; 4] =
        [Direction::Vertical, Direction::Horizontal, Direction::Rising, Direction::Falling];

    /// The change of column and of row in one step.
    pub(crate) const fn step(self) -> (isize, isize) {
        match self {
            Direction::Vertical => (0, 1),
            Direction::Horizontal => (1, 0),
            Direction::Rising => (1, 1),
            Direction::Falling => (1, -1),
        }
    }
}
