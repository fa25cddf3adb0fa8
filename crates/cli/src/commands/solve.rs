//! `fourward solve`: the exact value of positions.

use crate::batch::Batch;
use crate::options::{HashArgs, InputArgs, NotationArgs, ThreadArgs};
use fourward::{Query, Solver};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    hash: HashArgs,
    #[command(flatten)]
    notation: NotationArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let notation = args.notation.notation()?;
    let solver = Solver::new(notation.rules, &args.hash.solver_options())?;
    Batch::new(&args.input, notation, args.threads.count()).run(|job| {
        let mut query = Query::default();
        query.threads = job.threads;
        query.cancel = job.cancel.clone();
        let solution = solver.solve(job.game.board(), &query)?;
        Ok(format!("{} {}\n", notation.write(&job.game), solution.bounds.lower))
    })
}
