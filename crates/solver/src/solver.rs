//! The solver's front: it turns yes-or-no searches into scores, analyses and best moves.

use crate::engine::{Budget, Engine};
use crate::{Analysis, BestLine, BestMove, Bounds, Query, Solution};
use fourward_core::{Board, Cell, Rules, Score};

/// How to set up a [`Solver`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolverOptions {
    /// The most memory for remembered positions, in MiB. It is taken only as it is used.
    pub hash_mib: usize,
    /// Whether to use the built-in opening book, where there is one for the rules.
    pub builtin_book: bool,
    /// Whether to keep to portable code even if the processor has vector instructions.
    pub portable: bool,
}

impl Default for SolverOptions {
    fn default() -> SolverOptions {
        SolverOptions { hash_mib: 64, builtin_book: true, portable: false }
    }
}

/// Why the solver cannot take a job.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The board does not fit the solver's 128 bits.
    #[error(
        "the solver takes boards where width × (height + 1) is at most 128, and {}x{} is larger",
        .0.width(), .0.height()
    )]
    TooLarge(Rules),
    /// The table's memory could not be had.
    #[error("cannot reserve {0} MiB for the solver's table")]
    Memory(usize),
    /// A board has other rules than the solver was made for.
    #[error("the solver is for {solver}, and the board is {board}")]
    OtherRules {
        /// The solver's rules.
        solver: Rules,
        /// The board's rules.
        board: Rules,
    },
}

/// An exact solver for one set of rules.
///
/// It remembers positions between calls. Several threads may call it at once, and they share that
/// memory, so the fastest way through many positions is one solver and a position per thread.
pub struct Solver {
    rules: Rules,
    engine: Box<dyn Engine>,
}

impl Solver {
    /// A solver that knows no position yet.
    ///
    /// # Errors
    /// If the board is too large, or the table's memory cannot be reserved.
    pub fn new(rules: Rules, options: &SolverOptions) -> Result<Solver, SolveError> {
        if rules.width() * (rules.height() + 1) > 128 {
            return Err(SolveError::TooLarge(rules));
        }
        let engine = match rules.has_gravity() {
            true => Box::new(crate::plain::Plain),
            false => crate::free::engine(rules, options.hash_mib)
                .ok_or(SolveError::Memory(options.hash_mib))?,
        };
        Ok(Solver { rules, engine })
    }

    /// The rules that this solver is for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Forgets what earlier calls have learned.
    pub fn forget(&mut self) {
        self.engine.forget();
    }

    /// The score of a position.
    ///
    /// # Errors
    /// If the board has other rules than the solver.
    pub fn solve(&self, board: &Board, query: &Query) -> Result<Solution, SolveError> {
        let call = self.call(board, query)?;
        let bounds = call.narrow(board, obvious_bounds(board), |known| call.announce(known));
        Ok(Solution { bounds: call.shown(bounds), nodes: call.budget.nodes() })
    }

    /// The score of every legal move.
    ///
    /// # Errors
    /// If the board has other rules than the solver.
    pub fn analyze(&self, board: &Board, query: &Query) -> Result<Analysis, SolveError> {
        let call = self.call(board, query)?;
        let moves: Vec<_> = board
            .successors()
            .map(|(cell, next)| {
                (cell, call.shown(-call.narrow(&next, obvious_bounds(&next), |_| ())))
            })
            .collect();
        let bounds = moves
            .iter()
            .map(|&(_, bounds)| bounds)
            .reduce(|a, b| Bounds { lower: a.lower.max(b.lower), upper: a.upper.max(b.upper) })
            .unwrap_or(call.shown(obvious_bounds(board)));
        Ok(Analysis { bounds, moves, nodes: call.budget.nodes() })
    }

    /// The fastest win, else a draw, else the longest defence; ties go towards the centre, then
    /// left. A weak query takes any move that keeps the outcome. This costs less than
    /// [`Solver::analyze`].
    ///
    /// # Errors
    /// If the board has other rules than the solver.
    pub fn best_move(&self, board: &Board, query: &Query) -> Result<BestMove, SolveError> {
        let call = self.call(board, query)?;
        let bounds = call.narrow(board, obvious_bounds(board), |known| call.announce(known));
        let cell = call.move_reaching(board, bounds.lower).or(board.legal_moves().next());
        Ok(BestMove { cell, bounds: call.shown(bounds), nodes: call.budget.nodes() })
    }

    /// The game that [`Solver::best_move`] plays against itself from here.
    ///
    /// # Errors
    /// If the board has other rules than the solver.
    pub fn best_line(&self, board: &Board, query: &Query) -> Result<BestLine, SolveError> {
        let call = self.call(board, query)?;
        let mut board = board.clone();
        let mut moves = Vec::new();
        while let bounds = call.narrow(&board, obvious_bounds(&board), |_| ())
            && call.shown(bounds).exact().is_some()
            && let Some(cell) = call.move_reaching(&board, bounds.lower)
            && board.play(cell).is_ok()
        {
            moves.push(cell);
        }
        Ok(BestLine { moves, nodes: call.budget.nodes() })
    }

    fn call<'a>(&'a self, board: &Board, query: &Query<'a>) -> Result<Call<'a>, SolveError> {
        if board.rules() != self.rules {
            return Err(SolveError::OtherRules { solver: self.rules, board: board.rules() });
        }
        let budget = Budget::new(query, obvious_bounds(board));
        Ok(Call { engine: &*self.engine, weak: query.weak, budget })
    }
}

struct Call<'a> {
    engine: &'a dyn Engine,
    weak: bool,
    budget: Budget<'a>,
}

impl Call<'_> {
    fn shown(&self, bounds: Bounds) -> Bounds {
        if self.weak { bounds.signum() } else { bounds }
    }

    fn announce(&self, bounds: Bounds) {
        self.budget.announce(self.shown(bounds));
    }

    fn narrow(&self, board: &Board, mut known: Bounds, learned: impl Fn(Bounds)) -> Bounds {
        while self.shown(known).exact().is_none() {
            let target = self.engine.next_target(board, self.shown(known));
            let Some(proved) = self.engine.test(board, target, &self.budget) else { break };
            known = known.meet(proved);
            learned(known);
        }
        known
    }

    fn move_reaching(&self, board: &Board, score: Score) -> Option<Cell> {
        let any_move = || match obvious_bounds(board).exact() {
            None => self.engine.proving_move(board, score, &self.budget),
            Some(_) => None,
        };
        let central_move = || self.central_move_reaching(board, score);
        if self.weak { any_move().or_else(central_move) } else { central_move().or_else(any_move) }
    }

    fn central_move_reaching(&self, board: &Board, score: Score) -> Option<Cell> {
        let mut moves: Vec<_> = board.successors().collect();
        moves.sort_by_key(|(cell, _)| (2 * cell.column + 1).abs_diff(board.rules().width()));
        for (cell, next) in moves {
            let mut known = obvious_bounds(&next);
            if known.lower <= -score && -score < known.upper {
                known = known.meet(self.engine.test(
                    &next,
                    Score::new(1 - score.get()),
                    &self.budget,
                )?);
            }
            if known.upper <= -score {
                return Some(cell);
            }
        }
        None
    }
}

/// What is known of a score without search: exact if the game has ended or is won at once.
pub(crate) fn obvious_bounds(board: &Board) -> Bounds {
    if let Some(score) = Score::of_finished(board) {
        return score.into();
    }
    let win_after = |plies| Score::win_with_stone(board.rules(), board.stone_count() + plies);
    if board.legal_moves().any(|cell| board.wins_at(cell, board.turn())) {
        return win_after(1).into();
    }
    Bounds { lower: -win_after(2), upper: win_after(3) }
}
