//! Other programs as players, over the Universal Game Interface. The player `ugi:COMMAND` is
//! described by an [`EngineSpec`].

mod clock;
mod connection;
mod engine;
mod moves;
mod search;
mod server;
mod spec;

#[doc(hidden)]
pub use clock::Limit;
pub use engine::EngineError;
#[doc(hidden)]
pub use moves::MoveStyle;
#[doc(hidden)]
pub use server::{ServeOptions, serve};
pub use spec::EngineSpec;

pub(crate) use engine::{Engine, IdleEngines};

/// An outside program's text, cut to fit in a message and safe to show on a terminal.
fn excerpt(text: &str) -> String {
    let shown = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    text.trim().chars().take(200).map(shown).collect()
}
