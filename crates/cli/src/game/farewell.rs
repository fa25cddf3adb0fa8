//! What is left on the screen when the person leaves a game.

use super::Table;
use crate::output::printable;
use crate::values::side_word;
use fourward::players::PlayerSpec;
use fourward::{Rules, Side};
use std::path::Path;

/// The command that goes on with the game, or else the game in a form that every command reads.
pub fn farewell(table: &Table) -> String {
    let position = table.notation().write(table.game());
    // From a position, a log would be read from its first line again.
    let has_log =
        Side::BOTH.iter().any(|&side| matches!(table.players()[side], PlayerSpec::File(_)));
    let arguments = match (table.game().board().outcome(), table.saved_in()) {
        (None, Some(path)) => resuming(table, path),
        (None, None) if !has_log => starting_at(table, position),
        _ => return format!("Moves: {position}"),
    };
    let arguments = shlex::try_join(arguments.iter().map(String::as_str)).unwrap_or_default();
    format!("To go on: fourward play {}", printable(arguments))
}

fn resuming(table: &Table, path: &Path) -> Vec<String> {
    let mut words = vec!["--resume".to_owned(), path.display().to_string()];
    for side in Side::BOTH {
        // A saved game starts no program that the command line does not name.
        if let engine @ PlayerSpec::Ugi(_) = &table.players()[side] {
            words.extend([format!("--{}", side_word(side)), engine.to_string()]);
        }
    }
    words
}

fn starting_at(table: &Table, position: String) -> Vec<String> {
    let (rules, players) = (table.rules(), table.players());
    let size = |rules: Rules| format!("{}x{}", rules.width(), rules.height());
    let mut words = Vec::new();
    if size(rules) != size(Rules::STANDARD) {
        words.extend(["--size".to_owned(), size(rules)]);
    }
    if rules.connect() != Rules::STANDARD.connect() {
        words.extend(["--connect".to_owned(), rules.connect().to_string()]);
    }
    words.extend((!rules.has_gravity()).then(|| "--free".to_owned()));
    words.extend(table.notation().zero_based.then(|| "--zero-based".to_owned()));
    for side in Side::BOTH {
        words.extend([format!("--{}", side_word(side)), players[side].to_string()]);
    }
    words.push(position);
    words
}
