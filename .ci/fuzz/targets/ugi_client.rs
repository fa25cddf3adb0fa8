//! Whatever an engine says, the player gives a legal move or a message.

#![no_main]

use fourward::players::{PlayerSpec, Resources};
use fourward::{Cancel, Game};
use fourward_fuzz::{check_message, notation, scratch_file};

libfuzzer_sys::fuzz_target!(init: {
    // SAFETY: this sets no handler. It is what every Rust program does before `main`.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
}, |bytes: &[u8]| {
    let Some((notation, said)) = notation(bytes) else { return };
    // The command is fixed; only what it prints is fuzzed.
    let (script, moves) =
        (scratch_file("said", said), ["letters", "0"][notation.zero_based as usize]);
    let spec: PlayerSpec = format!("ugi:cat '{}',moves={moves}", script.display()).parse().unwrap();
    let mut engine = spec.build(&Resources::new(notation.rules), 0).unwrap();
    let mut game = Game::new(notation.rules);
    while let Ok(choice) = engine.choose(&game, &Cancel::new()).map_err(check_message) {
        game.play(choice.cell).unwrap();
    }
});
