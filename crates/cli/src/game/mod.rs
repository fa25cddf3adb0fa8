//! A game in the terminal: what the line mode and the full screen have in common.

pub mod line_mode;
pub mod saved;
mod setup;
mod table;
pub mod words;

pub use setup::Setup;
pub use table::{Machine, Search, Table};
