//! Failed writes, signals and rival runs.

mod signals;
mod writes;

use std::fs;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

/// The program, after a shell has run `setup` for it.
fn command(folder: &Path, setup: &str, arguments: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{setup}\nexec \"$0\" {arguments}")]);
    command.arg(env!("CARGO_BIN_EXE_fourward")).current_dir(folder);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// A run that ends with its test.
struct Running(Child);

impl Running {
    fn until(&mut self, holds: impl Fn() -> bool) -> &mut Running {
        while !holds() {
            assert_eq!(self.0.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(2));
        }
        self
    }

    fn stop(&mut self, name: &str) -> ExitStatus {
        signal(self.0.id(), name);
        self.0.wait().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn signal(process: u32, name: &str) {
    let kill = format!("kill -s {name} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// The names in a folder, hidden ones included.
fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}
