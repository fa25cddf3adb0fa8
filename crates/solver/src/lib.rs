//! The exact solver of the fourward Connect Four toolkit.
//!
//! This crate is a part of `fourward`, which is the API that programs should use.

mod answer;
mod engine;
mod free;
mod memory;
mod plain;
mod query;
mod solver;

pub use answer::{Analysis, BestLine, BestMove, Bounds, Solution};
pub use query::{Cancel, Progress, Query};
pub use solver::{SolveError, Solver, SolverOptions};
