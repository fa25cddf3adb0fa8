//! Each question gets all its points or a reason, whatever the line ends are.

#![no_main]

use fourward::exercise::{Reading, Submission, Worksheet};
use fourward_fuzz::{check_message, scratch_file};
use std::sync::LazyLock;

/// The boards that `run` makes its seed for; few, to keep that short.
static SHEET: LazyLock<Worksheet> = LazyLock::new(|| {
    let boards = scratch_file("boards", "33\n3322\n0011\n");
    Worksheet::new("ada", Reading::default()).unwrap().with_boards(boards).unwrap()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(submission) = text.parse::<Submission>().map_err(check_message) else { return };
    let report = SHEET.grade(&submission, 0);
    for mark in &report.marks {
        assert_eq!(mark.points, if mark.remark.is_none() { mark.out_of } else { 0 });
        mark.remark.iter().for_each(check_message);
    }
    if !text.contains(['\r', '\0']) {
        assert_eq!(SHEET.grade(&text.replace('\n', "\r\n").parse().unwrap(), 0), report);
    }
});
