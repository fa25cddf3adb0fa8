//! Plain minimax over every way to fill a position's empty cells. It shares nothing with the engine.

use fourward_core::{Board, Cell, Score, Side};

const UNKNOWN: i8 = i8::MAX;

/// The scores of a position and of all that has more stones, with either side to move.
pub struct Reference {
    root: Board,
    empty: Vec<Cell>,
    /// For each side, the empty cells of each line that the other side has no stone on.
    lines: [Vec<u32>; 2],
    /// Each set of empty cells as a number with those digits, in base 3.
    ternary: Vec<u32>,
    scores: Vec<i8>,
}

impl Reference {
    pub fn new(root: &Board) -> Reference {
        let rules = root.rules();
        let empty: Vec<_> = rules.cells().filter(|&cell| root.get(cell).is_none()).collect();
        let lines = Side::BOTH.map(|side| {
            rules
                .lines()
                .filter(|line| line.iter().all(|&cell| root.get(cell) != Some(!side)))
                .map(|line| set_where(&empty, |cell| line.contains(&cell)))
                .collect()
        });
        let mut ternary = vec![0; 1 << empty.len()];
        for set in 1..ternary.len() {
            ternary[set] = 3 * ternary[set / 2] + set as u32 % 2;
        }
        let scores = vec![UNKNOWN; 2 * 3_usize.pow(empty.len() as u32)];
        Reference { root: root.clone(), empty, lines, ternary, scores }
    }

    /// The score of a board that has all the stones of the root.
    pub fn score(&mut self, board: &Board) -> Score {
        let stones =
            Side::BOTH.map(|side| set_where(&self.empty, |cell| board.get(cell) == Some(side)));
        Score::of_finished(board).unwrap_or_else(|| {
            Score::new(self.minimax(stones, usize::from(board.turn() == Side::Second)).into())
        })
    }

    fn minimax(&mut self, stones: [u32; 2], mover: usize) -> i8 {
        let digits = self.ternary[stones[0] as usize] + 2 * self.ternary[stones[1] as usize];
        let index = 2 * digits as usize + mover;
        if self.scores[index] == UNKNOWN {
            let taken = stones[0] | stones[1];
            let number = self.root.stone_count() + taken.count_ones() as usize + 1;
            let wins = |line: &u32| {
                line & stones[1 - mover] == 0 && (line & !stones[mover]).count_ones() == 1
            };
            self.scores[index] = if self.lines[mover].iter().any(wins) {
                Score::win_with_stone(self.root.rules(), number).get() as i8
            } else {
                let moves = (0..self.empty.len()).filter(|cell| taken >> cell & 1 == 0);
                let score = |cell: usize| {
                    let mut next = stones;
                    next[mover] |= 1 << cell;
                    -self.minimax(next, 1 - mover)
                };
                moves.map(score).max().unwrap_or(0)
            };
        }
        self.scores[index]
    }
}

fn set_where(cells: &[Cell], holds: impl Fn(Cell) -> bool) -> u32 {
    cells.iter().enumerate().map(|(bit, &cell)| u32::from(holds(cell)) << bit).sum()
}
