//! Play, solve and teach Connect Four.

pub mod arena;
pub mod minimax;
pub mod net;
pub mod play;
pub mod players;
pub mod ugi;

pub mod count;
pub mod files;
pub mod review;

pub use fourward_core::{
    Board, BoardError, BySide, Cell, Direction, Game, MoveError, Notation, NotationError, Outcome,
    Rules, RulesError, Score, Side,
};
pub use fourward_solver::{
    Analysis, BestLine, BestMove, Bounds, Cancel, Progress, Query, Solution, SolveError, Solver,
    SolverOptions,
};
