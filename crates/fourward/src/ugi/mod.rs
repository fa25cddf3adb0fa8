//! The Universal Game Interface, in both directions: another program as a player (`ugi:COMMAND`,
//! described by an [`EngineSpec`]), and any player as an engine for other programs ([`serve`]).

mod clock;
mod connection;
mod engine;
mod moves;
mod search;
mod server;
mod spec;

pub use clock::Limit;
pub use engine::EngineError;
pub use moves::MoveStyle;
pub use server::{ServeOptions, serve};
pub use spec::EngineSpec;

pub(crate) use engine::{Engine, IdleEngines};

/// An outside program's text, cut to fit in a message and safe to show on a terminal.
fn excerpt(text: &str) -> String {
    let shown = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    text.trim().chars().take(200).map(shown).collect()
}
