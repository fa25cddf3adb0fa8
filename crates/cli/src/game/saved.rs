//! Saved games: their format and their names.

use super::Setup;
use crate::output::printable;
use crate::values::side_word;
use anyhow::{Context, Result, anyhow, ensure};
use fourward::files::{Lines, write_atomically};
use fourward::players::PlayerSpec;
use fourward::{BySide, Notation, Rules, Side};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

const FORMAT: &str = "fourward-game";
const VERSION: u64 = 1;
/// A full 32x32 game takes a hundredth of this.
const MAX_BYTES: usize = 1 << 20;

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

pub fn write(path: &Path, setup: &Setup) -> Result<()> {
    let rules = setup.opening.board().rules();
    let notation = Notation::new(rules);
    let moves: Vec<_> = setup.moves.iter().map(|&cell| notation.write_move(cell)).collect();
    let stored = Stored {
        header: Header { format: FORMAT.to_owned(), version: VERSION },
        width: rules.width(),
        height: rules.height(),
        connect: rules.connect(),
        gravity: rules.has_gravity(),
        zero_based: setup.zero_based,
        first: setup.players.first.to_string(),
        second: setup.players.second.to_string(),
        seed: setup.seed.to_string(),
        opening: notation.write(&setup.opening),
        moves: moves.join(" "),
    };
    write_atomically(path, serde_json::to_string_pretty(&stored)? + "\n")
        .with_context(|| format!("cannot save in {}", printable(path.display())))
}

pub fn read(path: &Path) -> Result<Setup> {
    let setup = text_of(path).and_then(|text| parse(&text));
    setup.map_err(|error| {
        anyhow!(printable(format_args!("cannot open {}: {error:#}", path.display())))
    })
}

/// Refuses to start a program on the word of a file, which anyone may have written. `asked` are
/// the players that the person has named.
pub fn check_programs(players: &BySide<PlayerSpec>, asked: &[&PlayerSpec]) -> Result<()> {
    for side in Side::BOTH {
        let player = &players[side];
        ensure!(
            !matches!(player, PlayerSpec::Ugi(_)) || asked.contains(&player),
            "the saved game would start another program, {:?}; if you trust it, name it yourself: \
             fourward play --resume FILE --{} PLAYER",
            player.to_string(),
            side_word(side)
        );
    }
    Ok(())
}

fn text_of(path: &Path) -> Result<String> {
    let mut text = String::new();
    for line in Lines::open(path)? {
        text.extend([&line?.text, "\n"]);
        ensure!(text.len() <= MAX_BYTES, "it is over {MAX_BYTES} bytes, so it is no saved game");
    }
    Ok(text)
}

fn parse(text: &str) -> Result<Setup> {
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

/// The first of `fourward-1.json`, `fourward-2.json` and so on that is not in this folder.
pub fn free_name() -> PathBuf {
    let mut names = (1_u64..).map(|number| PathBuf::from(format!("fourward-{number}.json")));
    names.find(|name| !name.exists()).unwrap_or_default()
}

/// The `fourward-*.json` in this folder that was saved last.
pub fn newest() -> Result<PathBuf> {
    let saves = fs::read_dir(".")?.flatten().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let is_save = name.starts_with("fourward-") && name.ends_with(".json");
        Some((entry.metadata().ok()?.modified().ok()?, name)).filter(|_| is_save)
    });
    let (_, name) =
        saves.max().context("this folder has no fourward-*.json; name the saved game")?;
    Ok(name.into())
}

/// A path as it is typed inside the game, where no shell removes quotes or expands `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}
