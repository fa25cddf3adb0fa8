//! The `fourward` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    fourward_cli::run(std::env::args_os()).into()
}
