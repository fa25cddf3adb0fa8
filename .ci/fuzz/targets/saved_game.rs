//! A saved game is written again as one that reads back. Its players are never built.

#![no_main]

#[path = "../../../crates/cli/src/game/setup.rs"]
mod setup;

use setup::Setup;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(setup) = Setup::from_json(text) {
        setup.game().expect("its moves were checked as they were read");
        assert_eq!(Setup::from_json(&setup.to_json().unwrap()).unwrap(), setup);
    }
});
