//! The `net` player.

use super::network::plays_under;
use super::{Activation, Entry, NetError, Network, text};
use crate::files::{Line, Lines};
use crate::players::{Choice, Player, PlayerError};
use crate::{BySide, Cancel, Game, Rules, Side};
use std::path::{Path, PathBuf};
use std::{fmt, str::FromStr};

/// Where the weights of a `net` player are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Source {
    /// [`Network::builtin`].
    Builtin,
    /// The file of a network or an entry.
    File(PathBuf),
}

/// `builtin` is the built-in network; a file of that name is `./builtin`.
impl From<&Path> for Source {
    fn from(path: &Path) -> Source {
        let is_builtin = path.as_os_str().eq_ignore_ascii_case("builtin");
        if is_builtin { Source::Builtin } else { Source::File(path.to_owned()) }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::Builtin => f.write_str("builtin"),
            Source::File(path) => path.display().fmt(f),
        }
    }
}

/// A player with a network for each side. Clones share the weights.
///
/// [`NetPlayer::open`] and [`str::parse`] take the text of a network or of an entry.
#[derive(Clone, Debug, PartialEq)]
pub struct NetPlayer(BySide<Network>);

impl NetPlayer {
    /// Without a second network, the first plays both sides.
    pub fn new(first: Network, second: Option<Network>) -> NetPlayer {
        NetPlayer(BySide { second: second.unwrap_or_else(|| first.clone()), first })
    }

    /// Reads a network or an entry.
    ///
    /// # Errors
    /// If the file cannot be read, or holds neither.
    pub fn open(source: &Source) -> Result<NetPlayer, PlayerError> {
        match source {
            Source::Builtin => Ok(NetPlayer::new(Network::builtin(), None)),
            Source::File(path) => text::open(path)
                .and_then(|lines| NetPlayer::from_lines(&lines))
                .map_err(|fault| PlayerError::Net { path: path.clone(), fault: Box::new(fault) }),
        }
    }

    /// The same weights under another activation.
    #[must_use]
    pub fn with_activation(self, activation: Activation) -> NetPlayer {
        let BySide { first, second } = self.0;
        NetPlayer::new(first.with_activation(activation), Some(second.with_activation(activation)))
    }

    /// The network that plays a side.
    pub fn network(&self, side: Side) -> &Network {
        &self.0[side]
    }

    /// Says whether networks can play under these rules.
    ///
    /// # Errors
    /// Unless the board is 7×6 with gravity.
    #[doc(hidden)]
    pub fn check(rules: Rules) -> Result<(), PlayerError> {
        if plays_under(rules) { Ok(()) } else { Err(PlayerError::NetRules(rules)) }
    }

    fn from_lines(lines: &[Line]) -> Result<NetPlayer, NetError> {
        let alone = || Network::from_lines(lines).map(|network| NetPlayer::new(network, None));
        match Entry::if_headed(lines) {
            Some(Ok(entry)) => Ok(entry.player()),
            // The rows of a layer with one unit look like a name and a team number.
            Some(Err(fault)) => alone().or(Err(fault)),
            None => alone(),
        }
    }
}

impl FromStr for NetPlayer {
    type Err = NetError;

    fn from_str(text: &str) -> Result<NetPlayer, NetError> {
        NetPlayer::from_lines(&text::collect(Lines::of_text(text))?)
    }
}

impl Player for NetPlayer {
    fn choose(&mut self, game: &Game, _: &Cancel) -> Result<Choice, PlayerError> {
        let board = game.board();
        NetPlayer::check(board.rules())?;
        self.network(board.turn()).choose(board).map(Choice::new).ok_or(PlayerError::GameOver)
    }
}
