//! Positions and moves as text.
//!
//! `list` turns lines into entries, `line` finds the notation of one line and where its position
//! ends, and `moves`, `cells` and `picture` read the notations themselves.

mod cells;
mod error;
mod header;
mod line;
mod list;
mod moves;
mod numbers;
mod picture;
mod words;
mod wrapped;
mod write;

pub use error::NotationError;
pub use list::{Entry, List};

use crate::{Board, Cell, Game, Rules, Side};
use cells::digit_marks;
use error::Cause;
use line::Layout;

/// Reads and writes positions and moves under some rules.
///
/// ```
/// use fourward_core::{Notation, Rules};
///
/// let notation = Notation::new(Rules::STANDARD);
/// let game = notation.read("1. d1 d2 2. e1 c1")?;
/// assert_eq!(notation.write(&game), "4453");
/// # Ok::<(), fourward_core::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notation {
    /// The rules that positions are read under.
    pub rules: Rules,
    /// Whether numbered columns, and the rows of `M3,5`, count from 0 instead of 1.
    pub zero_based: bool,
    /// The side to move on a board that does not say; with `None` its stone counts decide.
    pub turn: Option<Side>,
    /// The side to move where the stone counts cannot decide; with `None` that is an error.
    pub turn_if_unclear: Option<Side>,
}

impl Notation {
    /// The notation that counts from 1.
    pub fn new(rules: Rules) -> Notation {
        Notation { rules, zero_based: false, turn: None, turn_if_unclear: None }
    }

    /// Reads one position in any notation. The text may run over several lines.
    ///
    /// A position given as moves keeps them; a board becomes the start of the game.
    ///
    /// # Errors
    /// If the text is no position, or holds an illegal move.
    pub fn read(&self, text: &str) -> Result<Game, NotationError> {
        Entry::read(self, text, false).map(|entry| entry.game)
    }

    /// Reads one legal move on `board`: `4`, `d`, `d1`, `M3,5` or, without gravity, `3,5`.
    ///
    /// # Errors
    /// If the text is not one move, or the move is illegal.
    pub fn read_move(&self, board: &Board, text: &str) -> Result<Cell, NotationError> {
        let notation = Notation { rules: board.rules(), ..*self };
        notation.one_move(board, &notation.tidy(text))
    }

    /// The number of the leftmost column.
    fn base(&self) -> usize {
        usize::from(!self.zero_based)
    }

    /// The number of the rightmost column.
    fn last_column(&self) -> usize {
        self.rules.width() - 1 + self.base()
    }

    /// Whether some column's number has two digits.
    fn is_wide(&self) -> bool {
        self.last_column() > 9
    }
}

impl Entry {
    /// Reads a position that stands alone, as an argument does. With `valued`, the last field is
    /// the position's value.
    ///
    /// # Errors
    /// If the text is not one position.
    pub fn read(notation: &Notation, text: &str, valued: bool) -> Result<Entry, NotationError> {
        let text = notation.tidy(text);
        let lines = text.split(['\n', '\r']).map(words::without_comment);
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        let is_drawn = |line: &&str| picture::is_row(notation.rules, line);
        if lines.iter().filter(|line| is_drawn(line)).count() < notation.rules.height().min(2) {
            let layout = Layout { alone: true, valued, ..Layout::default() };
            let is_matrix = lines.len() == notation.rules.height()
                && notation.rules.width() > 3
                && lines.iter().all(|line| {
                    line.len() == notation.rules.width() && digit_marks(line).is_some()
                });
            let line = lines.join(if is_matrix { "/" } else { " " });
            return line::read(notation, &line, &layout).entry;
        }
        let mut list = List::new(*notation, valued);
        for (index, line) in lines.iter().enumerate() {
            list.push(index + 1, line);
        }
        list.close();
        let (_, entry) = list.pop().ok_or(Cause::NoPosition)?;
        let entry = entry?;
        match list.pop() {
            Some((_, next)) => next.and(Err(Cause::SeveralPositions.into())),
            None => Ok(entry),
        }
    }
}
