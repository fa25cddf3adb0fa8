//! A move log gives legal moves, or a message.

#![no_main]

use fourward::players::{PlayerSpec, Resources};
use fourward::{Cancel, Game};
use fourward_fuzz::{check_message, notation, scratch_file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((notation, log)) = notation(bytes) else { return };
    let player = PlayerSpec::File(scratch_file("log", log));
    let player = player.build(&Resources::new(notation.rules), 0);
    let Ok(mut player) = player.map_err(check_message) else { return };
    let mut game = Game::new(notation.rules);
    while let Ok(choice) = player.choose(&game, &Cancel::new()).map_err(check_message) {
        game.play(choice.cell).unwrap();
        let Some(reply) = game.board().legal_moves().last() else { break };
        game.play(reply).unwrap();
    }
});
