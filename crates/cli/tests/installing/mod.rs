//! What comes with the command: its help, its completions and its manual pages.

mod completions;
mod help;
mod man;
