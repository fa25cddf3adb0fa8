//! The commands, one to a file. Each has an `Args` and a `run`.

mod choose;
mod classic;
mod minimax;
mod play;
mod solve;

use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Play in the terminal; this is also what `fourward` alone does
    Play(Box<play::Args>),
    /// The exact value of positions
    Solve(solve::Args),
    /// The move that a player makes in a position
    Move(choose::Args),
    /// Depth-limited search laid open: successors, evaluate, choices, tree
    Minimax(minimax::Args),
    /// Run a command line of Cornell's CS2110 Connect Four assignment
    Classic(classic::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Play(args) => play::run(&args),
            Command::Minimax(args) => minimax::run(&args),
            Command::Classic(args) => classic::run(&args),
            Command::Solve(args) => solve::run(&args),
            Command::Move(args) => choose::run(&args),
        }
    }
}
