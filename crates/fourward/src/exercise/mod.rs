//! Worksheets in the form of UW–Madison's CS540 Connect Four project: set, answered and graded.
//!
//! ```
//! use fourward::exercise::{Reading, Submission, Worksheet};
//! use fourward::net::Network;
//!
//! let sheet = Worksheet::new("ada", Reading::default())?;
//! let answers: Submission = sheet.answer(&Network::builtin(), None, "None").parse()?;
//! assert_eq!(sheet.grade(&answers, 0).points(), 67);
//! # Ok::<(), fourward::exercise::ExerciseError>(())
//! ```

mod answer;
mod grade;
mod reading;
mod submission;
mod worksheet;

pub use grade::{Agreement, Mark, Report};
pub use reading::{CellOrder, Reading};
pub use submission::Submission;
pub use worksheet::Worksheet;

use crate::files::ListError;
use crate::net::NetError;

/// Why there is no worksheet, or an answer file cannot be graded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExerciseError {
    /// The file cannot be read, or is too large.
    #[error(transparent)]
    File(#[from] NetError),
    /// An id cannot be this text.
    #[error(
        "an id has 1 to {} letters, digits and `.-_@+`, or spaces between them",
        Worksheet::MAX_ID_CHARS
    )]
    Id,
    /// An answer file has no `##id:` line.
    #[error("there is no `##id:` line; an answer file starts with `##a: 11` and `##id: ID`")]
    NoId,
    /// A line of a file of boards is no board.
    #[error(transparent)]
    Board(#[from] ListError),
    /// The game has ended on the board at this line.
    #[error("line {0}: the game on this board has ended, so it has no best column")]
    Finished(usize),
    /// A file has too few boards, or too many.
    #[error("a worksheet is one board and then 1 to {} test boards", Worksheet::MAX_TESTS)]
    BoardCount,
}
