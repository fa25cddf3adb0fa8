//! Minimax as a student would write it, on a grid with its own rules and evaluations.

use fourward::minimax::Evaluation;
use fourward::{Board, Cell, Side};

/// Stones are 1 for the side that the values are for, and −1 for the other.
#[derive(Clone)]
pub struct Grid {
    columns: Vec<Vec<i32>>,
    connect: usize,
    gravity: bool,
}

impl Grid {
    pub fn new(board: &Board, side: Side) -> Grid {
        let rules = board.rules();
        let mut columns = vec![vec![0; rules.height()]; rules.width()];
        for (cell, owner) in board.stones() {
            columns[cell.column][cell.row] = if owner == side { 1 } else { -1 };
        }
        Grid { columns, connect: rules.connect(), gravity: rules.has_gravity() }
    }

    /// The sum of the stones on each straight stretch of this many cells.
    fn stretches(&self, length: usize) -> impl Iterator<Item = i32> {
        let (width, height) = (self.columns.len() as i32, self.columns[0].len() as i32);
        let at = |x: i32, y: i32| self.columns.get(x as usize)?.get(y as usize);
        (0..width * height).flat_map(move |index| {
            let (x, y) = (index / height, index % height);
            [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().filter_map(move |(dx, dy)| {
                (0..length as i32).map(|step| at(x + step * dx, y + step * dy)).sum()
            })
        })
    }

    fn has_run(&self, stone: i32, length: usize) -> bool {
        self.stretches(length).any(|sum| sum == stone * length as i32)
    }

    pub fn has_won(&self, stone: i32) -> bool {
        self.has_run(stone, self.connect)
    }

    /// From left to right, and from the top within a column.
    pub fn children(&self, stone: i32) -> Vec<(Cell, Grid)> {
        let mut children = Vec::new();
        if self.has_won(1) || self.has_won(-1) {
            return children;
        }
        for (x, column) in self.columns.iter().enumerate() {
            for y in (0..column.len()).rev() {
                if column[y] == 0 && (!self.gravity || y == 0 || column[y - 1] != 0) {
                    let mut child = self.clone();
                    child.columns[x][y] = stone;
                    children.push((Cell::new(x, y), child));
                }
            }
        }
        children
    }

    fn evaluate(&self, evaluation: Evaluation) -> f64 {
        let runs = evaluation == Evaluation::Runs;
        let longest =
            |stone| (1..).take_while(|&length| self.has_run(stone, length)).count() as f64;
        if self.has_won(1) {
            if runs { 1.0 } else { 2147483647.0 }
        } else if self.has_won(-1) {
            if runs { -1.0 } else { -2147483648.0 }
        } else if runs {
            (longest(1) - longest(-1)) / self.connect as f64
        } else if self.columns.iter().flatten().all(|&stone| stone != 0) {
            0.0
        } else {
            self.stretches(self.connect).sum::<i32>().into()
        }
    }

    /// The value with `stone` to move, the moves that reach it, and the number of nodes.
    pub fn minimax(&self, stone: i32, depth: usize, eval: Evaluation) -> (f64, Vec<Cell>, u64) {
        let children = if depth == 0 { Vec::new() } else { self.children(stone) };
        let search = |(cell, child): &(Cell, Grid)| (*cell, child.minimax(-stone, depth - 1, eval));
        let results: Vec<_> = children.iter().map(search).collect();
        let values = results.iter().map(|(_, result)| result.0);
        let best = values.reduce(if stone == 1 { f64::max } else { f64::min });
        let best = best.unwrap_or_else(|| self.evaluate(eval));
        let moves = results.iter().filter(|(_, result)| result.0 == best).map(|(cell, _)| *cell);
        (best, moves.collect(), 1 + results.iter().map(|(_, result)| result.2).sum::<u64>())
    }

    /// Textbook alpha-beta, which adds each line of play that it visits to `visited`.
    pub fn alpha_beta(
        &self,
        (stone, depth, eval): (i32, usize, Evaluation),
        (mut alpha, mut beta): (f64, f64),
        line: Vec<Cell>,
        visited: &mut Vec<Vec<Cell>>,
    ) -> f64 {
        visited.push(line.clone());
        let children = if depth == 0 { Vec::new() } else { self.children(stone) };
        if children.is_empty() {
            return self.evaluate(eval);
        }
        for (cell, child) in children {
            let line = [&line[..], &[cell]].concat();
            let value = child.alpha_beta((-stone, depth - 1, eval), (alpha, beta), line, visited);
            if stone == 1 {
                alpha = alpha.max(value);
            } else {
                beta = beta.min(value);
            }
            if alpha >= beta {
                break;
            }
        }
        if stone == 1 { alpha } else { beta }
    }
}
