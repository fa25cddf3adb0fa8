//! Opening books: proved bounds on the scores of positions that are costly to search.

mod findings;
mod format;
pub(crate) mod key;

pub(crate) use findings::{Finding, Findings};

use crate::Bounds;
use crate::range::Range;
use format::Layout;
use fourward_core::{Board, Rules};
use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

/// Why a book cannot be read, built or merged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The bytes do not start as a book does.
    #[error("this is not an opening book")]
    NotABook,
    /// The book has a format version that this release does not know.
    #[error("the book has format version {0}, and this release reads only {v}", v = format::VERSION)]
    Version(u32),
    /// The checksum or the structure is wrong.
    #[error("the book is damaged or cut short")]
    Damaged,
}

/// An opening book for one set of rules with gravity. Clones share its bytes.
#[derive(Clone)]
pub struct Book {
    bytes: Arc<Cow<'static, [u8]>>,
}

impl Book {
    /// The book inside this library, if it has one for the rules.
    pub fn builtin(rules: Rules) -> Option<Book> {
        let _ = rules;
        None
    }

    /// What the book says of a position's score, if anything.
    pub fn bounds(&self, board: &Board) -> Option<Bounds> {
        let layout = self.layout();
        (board.rules() == layout.rules && board.stone_count() <= layout.last_ply).then_some(())?;
        Some(layout.get(key::of_board(board)?)?.into())
    }

    /// The rules that the book is for.
    pub fn rules(&self) -> Rules {
        self.layout().rules
    }

    pub(crate) fn last_ply(&self) -> usize {
        self.layout().last_ply
    }

    pub(crate) fn get(&self, key: u64) -> Option<Range> {
        self.layout().get(key)
    }

    fn layout(&self) -> Layout<'_> {
        Layout::of(&self.bytes).expect("a book's bytes are checked when it is made")
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book({}, {} bytes)", self.rules(), self.bytes.len())
    }
}
