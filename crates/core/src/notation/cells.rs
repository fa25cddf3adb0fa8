//! Reads boards given cell by cell, and decides whose turn it is on them.

use super::Notation;
use super::error::Cause;
use super::words::Word;
use crate::{Board, BoardError, BySide, Cell, Outcome, Side};

/// What stands on a cell, as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Empty,
    X,
    O,
    Yellow,
    Red,
    One,
    MinusOne,
    Two,
}

impl Mark {
    pub fn of_symbol(symbol: char) -> Option<Mark> {
        Some(match symbol {
            '.' | '_' | '-' | '·' | '⚪' | '⚫' => Mark::Empty,
            'x' | 'X' => Mark::X,
            'o' | 'O' => Mark::O,
            'y' | 'Y' | '🟡' => Mark::Yellow,
            'r' | 'R' | '🔴' => Mark::Red,
            _ => return None,
        })
    }

    /// Reads `1`, and also `1.` and `1.0e+00`, as arrays of floats are printed.
    pub fn of_number(text: &str) -> Option<Mark> {
        if text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        match text.parse::<f64>().ok()? {
            0.0 => Some(Mark::Empty),
            1.0 => Some(Mark::One),
            -1.0 => Some(Mark::MinusOne),
            2.0 => Some(Mark::Two),
            _ => None,
        }
    }

    fn of_uci(text: &str) -> Option<Mark> {
        match text {
            "b" | "B" => Some(Mark::Empty),
            "x" | "X" => Some(Mark::X),
            "o" | "O" => Some(Mark::O),
            _ => None,
        }
    }

    pub fn of_word(text: &str) -> Option<Mark> {
        let mut symbols = text.chars();
        symbols.next().filter(|_| symbols.next().is_none()).and_then(Mark::of_symbol)
    }
}

/// The marks of a word such as `0001200`.
pub(super) fn digit_marks(word: &str) -> Option<Vec<Mark>> {
    (0..word.len()).map(|at| Mark::of_number(word.get(at..=at)?)).collect()
}

/// A whole board as it was written.
pub(super) struct Grid {
    /// In the order of [`crate::Rules::cells`].
    pub marks: Vec<Mark>,
    /// The stone to move, if the text names it.
    pub mover: Option<Mark>,
    /// Whether red is the first player where the stones do not tell, as in a FEN.
    pub red_starts: bool,
}

impl From<Vec<Mark>> for Grid {
    fn from(marks: Vec<Mark>) -> Grid {
        Grid { marks, mover: None, red_starts: false }
    }
}

impl Notation {
    /// The cells that the words start with, and how many words they take; `None` if they are not
    /// cells. With `delimited`, a header row vouches for any fields that follow.
    pub(super) fn cells(
        &self,
        words: &[Word],
        delimited: bool,
    ) -> Result<Option<(Grid, usize)>, Cause> {
        let (width, height) = (self.rules.width(), self.rules.height());
        let expected = self.rules.cell_count();
        let first = words.first().map_or("", |word| word.text);
        // Moves in three columns cannot fill a wider board, so a longer run of these is cells.
        let longest_game = 3 * height;
        if first.len() >= expected {
            let symbols: Option<Vec<_>> = first.chars().map(Mark::of_symbol).collect();
            let marks = symbols.or_else(|| digit_marks(first).filter(|_| expected > longest_game));
            if let Some(marks) = marks.filter(|marks| marks.len() == expected) {
                return Ok(Some((marks.into(), 1)));
            }
        }
        let run = |read: fn(&str) -> Option<Mark>| -> Vec<Mark> {
            words.iter().map_while(|word| read(word.text)).collect()
        };
        let (uci, others) = (run(Mark::of_uci), [run(Mark::of_number), run(Mark::of_word)]);
        let by_column = others.iter().all(|other| other.len() <= uci.len());
        let mut marks = others.into_iter().fold(uci, |a, b| if b.len() > a.len() { b } else { a });
        let found = marks.len();
        if found < expected && found <= longest_game {
            return Ok(None);
        }
        let has_another_row = found >= expected + width
            && !delimited
            && words[expected].gap == words[expected - width].gap;
        if found < expected || has_another_row {
            return Err(Cause::CellCount { found, expected });
        }
        marks.truncate(expected);
        if by_column {
            marks = self.rules.cells().map(|cell| marks[cell.column * height + cell.row]).collect();
        }
        Ok(Some((marks.into(), expected)))
    }

    pub(super) fn set_up(&self, grid: &Grid) -> Result<Board, Cause> {
        let first = self.first_mark(grid)?;
        let side = |mark| if mark == first { Side::First } else { Side::Second };
        let stones: Vec<(Cell, Side)> = (self.rules.cells().zip(&grid.marks))
            .filter(|&(_, &mark)| mark != Mark::Empty)
            .map(|(cell, &mark)| (cell, side(mark)))
            .collect();
        let with_turn = |turn| {
            Board::from_stones(self.rules, stones.iter().copied(), turn).map_err(|why| match why {
                BoardError::Floating(cell) => {
                    Cause::FloatingStone { column: cell.column + self.base(), row: cell.row + 1 }
                }
                _ => Cause::TwoWinners,
            })
        };
        if let Some(turn) = grid.mover.map(side).or(self.turn) {
            return with_turn(turn);
        }
        let board = with_turn(Side::First)?;
        match implied_turn(&board).or(self.turn_if_unclear) {
            Some(Side::First) => Ok(board),
            Some(Side::Second) => with_turn(Side::Second),
            None => {
                let BySide { first, second } = stone_counts(&board);
                Err(Cause::UnknownTurn { first, second })
            }
        }
    }

    /// The mark of the first player's stones.
    fn first_mark(&self, grid: &Grid) -> Result<Mark, Cause> {
        use Mark::{Empty, MinusOne, O, One, Red, Two, X, Yellow};
        let only = |kinds: [Mark; 2]| {
            grid.marks.iter().chain(&grid.mover).all(|mark| *mark == Empty || kinds.contains(mark))
        };
        let count = |kind| grid.marks.iter().filter(|&&mark| mark == kind).count();
        if only([X, O]) {
            Ok(X)
        } else if only([One, MinusOne]) || only([One, Two]) {
            Ok(One)
        } else if only([Yellow, Red]) {
            // Either colour starts in some programs, so the stones have the first word.
            let usual = if grid.red_starts { Red } else { Yellow };
            Ok(match count(Red) as isize - count(Yellow) as isize {
                _ if self.turn.is_some() && grid.mover.is_none() => usual,
                1 => Red,
                -1 => Yellow,
                0 => grid.mover.unwrap_or(usual),
                _ => usual,
            })
        } else if count(MinusOne) > 0 && count(Two) > 0 {
            Err(Cause::MixedNumbers)
        } else {
            Err(Cause::MixedStones)
        }
    }
}

fn stone_counts(board: &Board) -> BySide<usize> {
    let mut counts = BySide::default();
    for (_, side) in board.stones() {
        counts[side] += 1;
    }
    counts
}

/// The side to move, as far as the stones alone tell.
pub(super) fn implied_turn(board: &Board) -> Option<Side> {
    let BySide { first, second } = stone_counts(board);
    match board.outcome() {
        Some(Outcome::Won(winner)) => Some(!winner),
        None if first.abs_diff(second) > 1 => None,
        _ if first > second => Some(Side::Second),
        _ => Some(Side::First),
    }
}
