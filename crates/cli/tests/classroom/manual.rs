use super::Desk;
use std::fs;

/// Runs each `$` line of the `console` blocks, and compares what it prints with the lines under it.
#[test]
#[cfg(unix)]
fn the_pages_show_real_output() {
    for page in
        ["../README.md", "commands.md", "minimax.md", "classic.md", "networks.md", "exercises.md"]
    {
        let path = format!("{}/../../docs/{page}", env!("CARGO_MANIFEST_DIR"));
        let (text, desk) = (fs::read_to_string(path).unwrap(), Desk::new());
        let blocks =
            text.split("```console\n$ ").skip(1).flat_map(|rest| rest.split("\n```").next());
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ")).collect();
        assert!(examples.len() >= 2, "{page}");
        for example in examples {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let printed = desk.shell(&format!("fourward() {{ \"$0\" \"$@\"; }}; {line}"));
            assert_eq!(printed.trim_end(), shown.trim_end(), "{page}: {line}");
        }
    }
}
