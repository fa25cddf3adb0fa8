//! The standings of any journal that loads add up to its games.

#![no_main]

use fourward::arena::Tournament;
use fourward_fuzz::{check_message, scratch_file};

/// A line with the right checksum.
fn sealed(line: &str) -> String {
    let Some((fields, _)) = line.rsplit_once(r#","check":"#) else { return format!("{line}\n") };
    format!("{fields},\"check\":\"{:08x}\"}}\n", crc32fast::hash(fields.as_bytes()))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let journal = scratch_file(Tournament::JOURNAL, text.lines().map(sealed).collect::<String>());
    let tournament = Tournament::load(journal.parent().unwrap());
    let Ok(tournament) = tournament.map_err(check_message) else { return };
    for game in tournament.games() {
        assert!(game.index < tournament.scheduled() && game.players.first != game.players.second);
    }
    let standings = tournament.standings();
    assert_eq!(standings.len(), tournament.entrants().len());
    let results = standings.iter().map(|standing| standing.results);
    let played = results.map(|results| results.wins + results.draws + results.losses);
    assert_eq!(played.sum::<usize>(), 2 * tournament.games().len());
});
