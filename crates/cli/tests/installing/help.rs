//! A snapshot of every command's help, which shows any change to the options that scripts rely on.
//!
//! After a change that is meant: `UPDATE_SNAPSHOTS=1 cargo test -p fourward-cli --test main help`.

use assert_cmd::cargo::cargo_bin_cmd;
use std::{env, fs};

const SNAPSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/installing/help.txt");

/// Every command's words, from `fourward` down, with its help.
pub fn pages() -> Vec<(String, String)> {
    let mut pages = Vec::new();
    let mut waiting = vec!["fourward".to_owned()];
    while let Some(command) = waiting.pop() {
        let mut program = cargo_bin_cmd!("fourward");
        program
            .args(command.split(' ').skip(1))
            .arg("-h")
            .env("COLUMNS", "100")
            .env("NO_COLOR", "1");
        let help = String::from_utf8(program.unwrap().stdout).unwrap();
        let list = help.lines().skip_while(|&line| line != "Commands:").skip(1);
        let names = list
            .take_while(|line| !line.is_empty())
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
            .filter(|name| !["", "help"].contains(name));
        let below: Vec<_> = names.map(|name| format!("{command} {name}")).collect();
        waiting.extend(below.into_iter().rev());
        pages.push((command, help));
    }
    pages
}

#[test]
fn the_help_is_as_in_the_snapshot() {
    let found: String =
        pages().iter().map(|(command, help)| format!("$ {command} -h\n{help}\n")).collect();
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(SNAPSHOT, &found).unwrap();
    }
    let known = fs::read_to_string(SNAPSHOT).unwrap();
    let remedy = "if the change is meant, run this test with UPDATE_SNAPSHOTS=1";
    for (index, (found, known)) in found.lines().zip(known.lines()).enumerate() {
        assert_eq!(found, known, "help.txt, line {}; {remedy}", index + 1);
    }
    assert_eq!(found.len(), known.len(), "help.txt has another length; {remedy}");
}
