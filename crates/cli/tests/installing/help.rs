//! A snapshot of every command's help, which shows any change to the options that scripts rely on.

use crate::support::assert_snapshot;
use assert_cmd::cargo::cargo_bin_cmd;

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
    assert_snapshot("installing/help.txt", &found);
}
