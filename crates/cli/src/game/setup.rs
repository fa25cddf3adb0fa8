//! What a saved game holds, and its format.

use anyhow::{Context, Result, ensure};
use fourward::players::PlayerSpec;
use fourward::{BySide, Cell, Game, Notation, Rules};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "fourward-game";
const VERSION: u64 = 1;

/// All that it takes to bring a game back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub opening: Game,
    /// The moves since the opening.
    pub moves: Vec<Cell>,
    pub players: BySide<PlayerSpec>,
    pub seed: u64,
    pub zero_based: bool,
}

/// What every version of the format starts with.
#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
}

/// Positions and moves count from 1, whatever the game shows.
#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    header: Header,
    width: usize,
    height: usize,
    connect: usize,
    gravity: bool,
    zero_based: bool,
    first: String,
    second: String,
    /// As text, because many JSON tools round large numbers.
    seed: String,
    opening: String,
    moves: String,
}

impl Setup {
    /// The game as far as it has been played.
    pub fn game(&self) -> Result<Game> {
        let mut game = self.opening.clone();
        for &cell in &self.moves {
            game.play(cell)?;
        }
        Ok(game)
    }

    pub fn to_json(&self) -> Result<String> {
        let rules = self.opening.board().rules();
        let notation = Notation::new(rules);
        let moves: Vec<_> = self.moves.iter().map(|&cell| notation.write_move(cell)).collect();
        let stored = Stored {
            header: Header { format: FORMAT.to_owned(), version: VERSION },
            width: rules.width(),
            height: rules.height(),
            connect: rules.connect(),
            gravity: rules.has_gravity(),
            zero_based: self.zero_based,
            first: self.players.first.to_string(),
            second: self.players.second.to_string(),
            seed: self.seed.to_string(),
            opening: notation.write(&self.opening),
            moves: moves.join(" "),
        };
        Ok(serde_json::to_string_pretty(&stored)? + "\n")
    }

    pub fn from_json(text: &str) -> Result<Setup> {
        let header: Header =
            serde_json::from_str(text).context("it is not a saved game, or is damaged")?;
        ensure!(header.format == FORMAT, "it is not a saved game");
        ensure!(
            header.version == VERSION,
            "it has version {} of the format, and this fourward reads version {VERSION}; update fourward",
            header.version
        );
        let stored: Stored = serde_json::from_str(text).context("it is damaged")?;
        let rules = Rules::new(stored.width, stored.height, stored.connect)?;
        let notation = Notation::new(if stored.gravity { rules } else { rules.without_gravity() });
        let opening = notation.read(&stored.opening).context("opening")?;
        let mut game = opening.clone();
        for (index, text) in stored.moves.split_whitespace().enumerate() {
            let cell = notation.read_move(game.board(), text);
            game.play(cell.with_context(|| format!("move {}", index + 1))?)?;
        }
        Ok(Setup {
            moves: game.moves()[opening.moves().len()..].to_vec(),
            opening,
            players: BySide {
                first: stored.first.parse().context("first")?,
                second: stored.second.parse().context("second")?,
            },
            seed: stored.seed.parse().context("seed")?,
            zero_based: stored.zero_based,
        })
    }
}
