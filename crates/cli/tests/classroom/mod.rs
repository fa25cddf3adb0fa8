//! The `minimax` and `classic` commands, and their pages of the manual.

mod classic;
mod manual;
mod minimax;

use assert_cmd::Command;
use std::fs;
use tempfile::TempDir;

/// An empty folder to run command lines in.
struct Desk(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    fn run(&self, line: &str, input: &str) -> Ran {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fourward"));
        command.args(shlex::split(line).unwrap()).current_dir(&self.0).write_stdin(input);
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    /// The output of a line that succeeds.
    fn out(&self, line: &str) -> String {
        let ran = self.run(line, "");
        assert_eq!(ran.status, 0, "{line}: {}", ran.err);
        ran.out
    }

    fn fails(&self, line: &str, status: i32, message: &str) {
        let ran = self.run(line, "");
        assert!(ran.status == status && ran.err.contains(message), "{line}: {}", ran.err);
    }

    /// The output of a shell script in which `$0` is our command.
    #[cfg(unix)]
    fn shell(&self, script: &str) -> String {
        let mut shell = Command::new("sh");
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
