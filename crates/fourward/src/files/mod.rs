//! Reading text as people save it, and replacing files safely.

mod atomic;
mod formats;
mod lines;
mod positions;

pub use atomic::{AtomicFile, write_atomically};
pub use lines::{Line, Lines, TextError};
pub use positions::{ListError, Listed, Positions};
