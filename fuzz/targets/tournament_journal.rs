//! The standings of any journal that loads add up to its games.

#![no_main]

use fourward::arena::Tournament;
use fourward::players::derive_seed;
use fourward_fuzz::{check_message, scratch_file};
use serde_json::Value;

/// A game's line with the right checksum.
fn sealed(line: &str) -> Option<String> {
    let mut game: Value = serde_json::from_str(line).ok()?;
    let forfeit = game["forfeit"]["by_first"].as_bool().map_or(0, |first| 2 - u8::from(first));
    let covered = format!("{} {} {forfeit}", game["game"], game["moves"].as_str()?);
    game["check"] = format!("{:016x}", covered.bytes().map(u64::from).fold(0, derive_seed)).into();
    Some(game.to_string())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lines = text.lines().map(|line| sealed(line).unwrap_or_else(|| line.to_owned()) + "\n");
    let journal = scratch_file(Tournament::JOURNAL, lines.collect::<String>());
    let tournament = Tournament::load(journal.parent().unwrap());
    let Ok(tournament) = tournament.map_err(check_message) else { return };
    for game in tournament.games() {
        assert!(game.index < tournament.scheduled() && game.players.first != game.players.second);
    }
    let standings = tournament.standings();
    assert_eq!(standings.len(), tournament.entrants().len());
    let results = standings.iter().map(|standing| standing.results);
    let played = results.map(|results| (results.wins + results.draws + results.losses) as usize);
    assert_eq!(played.sum::<usize>(), 2 * tournament.games().len());
});
