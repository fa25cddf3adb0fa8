//! Policy networks: three matrices that choose a column on the standard board, without search.

mod entry;
mod error;
mod matrices;
mod network;
mod player;
mod rows;
mod text;

pub use entry::{Entry, TeamNumber};
pub use error::NetError;
pub use network::{Activation, Network};
pub use player::{NetPlayer, Source};
