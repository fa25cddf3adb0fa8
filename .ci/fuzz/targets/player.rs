//! A player prints as text that reads back. None is built, so nothing is run or opened.

#![no_main]

use fourward::players::PlayerSpec;
use fourward_fuzz::check_message;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<PlayerSpec>() {
        Ok(spec) => assert_eq!(spec.to_string().parse(), Ok(spec)),
        Err(fault) => check_message(fault),
    }
});
