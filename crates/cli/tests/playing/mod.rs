//! `play` and `move`.

mod choose;
#[cfg(unix)]
mod full_screen;
mod line_mode;
mod noughts;
mod saved;

use crate::support::{run, run_in};

const PEOPLE: &str = "play --first human --second human";
