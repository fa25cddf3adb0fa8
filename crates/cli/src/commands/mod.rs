//! The commands, one to a file. Each has an `Args` and a `run`.

mod solve;

use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// The exact value of positions
    Solve(solve::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Solve(args) => solve::run(&args),
        }
    }
}
