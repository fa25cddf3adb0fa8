//! The `minimax` and `classic` commands.

mod classic;
mod minimax;

use crate::support::{Run, run_in};
use std::fs;
use tempfile::TempDir;

/// An empty folder to run command lines in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    fn run(&self, line: &str, input: &str) -> Run {
        run_in(self.0.path(), line, input)
    }

    /// The output of a line that succeeds.
    fn out(&self, line: &str) -> String {
        let ran = self.run(line, "");
        assert_eq!(ran.status, 0, "{line}: {}", ran.stderr);
        ran.stdout
    }

    fn fails(&self, line: &str, status: i32, message: &str) {
        self.run(line, "").fails(status, message);
    }

    /// The output of a shell script in which `$0` is our command.
    #[cfg(unix)]
    fn shell(&self, script: &str) -> String {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_fourward")]).current_dir(&self.0);
        let output = shell.assert().success().stderr("").get_output().stdout.clone();
        String::from_utf8(output).unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}
