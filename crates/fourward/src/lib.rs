//! Play, solve and teach Connect Four.
//!
//! [`Rules`] give the size, the line length and gravity. A [`Board`] is a position, a [`Game`] adds
//! its moves, and a [`Notation`] reads and writes both. A [`Solver`] gives exact values:
//!
//! ```
//! use fourward::{Notation, Query, Rules, Score, Solver, SolverOptions};
//!
//! let game = Notation::new(Rules::STANDARD).read("45454")?;
//! let solver = Solver::new(Rules::STANDARD, &SolverOptions::default())?;
//! let best = solver.best_move(game.board(), &Query::default())?;
//! assert_eq!(best.bounds.exact(), Some(Score::new(-5)));
//! assert_eq!(best.cell.map(|cell| cell.column), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`players`] choose moves, [`play`] runs a game between two of them, and [`minimax`] lays a
//! search open.

pub mod arena;
pub mod minimax;
pub mod net;
pub mod play;
pub mod players;
pub mod ugi;

pub mod count;
pub mod exercise;
pub mod files;
pub mod review;

pub use fourward_core::{
    Board, BoardError, BySide, Cell, Direction, Game, MoveError, Notation, NotationError, Outcome,
    Rules, RulesError, Score, Side,
};
pub use fourward_solver::book;
pub use fourward_solver::{
    Analysis, BestLine, BestMove, Bounds, Cancel, Progress, Query, Solution, SolveError, Solver,
    SolverOptions,
};
