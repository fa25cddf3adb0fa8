use crate::support::run_in;
use std::fs;

#[test]
fn every_command_has_a_page() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "man --out share/man1", "").status, 0);
    let page = |command: &str| {
        let name = format!("share/man1/{}.1", command.replace(' ', "-"));
        fs::read_to_string(folder.path().join(name)).unwrap()
    };
    for (command, _) in super::help::pages() {
        assert!(page(&command).contains(".SH SYNOPSIS"), "{command}");
    }
    assert!(page("fourward minimax tree").contains(r"\fB\-\-depth\fR"));
    assert!(page("fourward play").contains(".nf\nA PLAYER is one of:\n"));
    run_in(folder.path(), "man --out share/man1/fourward.1", "").fails(1, "cannot write");
}
