//! Finds "win in N" positions in games between weak players, and proves that they have one solution.

use super::refusal::{Code, Refusal};
use fourward::play::{Seat, Session};
use fourward::players::{Level, PlayerSpec, Resources, derive_seed};
use fourward::{Board, Bounds, BySide, Cancel, Cell, Game, Query, Rules, Score, Solver};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use utoipa::ToSchema;

/// Earlier positions take long to solve, and seldom hold a short win.
const FEWEST_STONES: usize = 14;
/// With fewer open columns, a guess would do.
const FEWEST_CHOICES: usize = 5;
/// Random moves that make the games differ.
const OPENING_PLIES: u64 = 4;

/// A win in 2 moves, in 3 or 4, in 5 or 6, or in 7 to 9.
#[derive(Clone, Copy, Default, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    fn moves(self) -> RangeInclusive<usize> {
        match self {
            Difficulty::Easy => 2..=2,
            Difficulty::Medium => 3..=4,
            Difficulty::Hard => 5..=6,
            Difficulty::Expert => 7..=9,
        }
    }
}

pub struct Puzzle {
    pub game: Game,
    /// One for each move of the winner.
    pub steps: Vec<Step>,
}

pub struct Step {
    pub board: Board,
    /// The value of every legal move.
    pub moves: Vec<(Cell, Bounds)>,
    /// The one move that wins in time, and the longest defence to it unless it ends the game.
    pub line: Vec<Cell>,
}

/// The same puzzle for the same seed, since only exact values decide.
pub fn find(
    difficulty: Difficulty,
    seed: u64,
    resources: &Resources,
    cancel: &Cancel,
) -> Result<Puzzle, Refusal> {
    let solver = resources.solver()?;
    let mut query = Query::default();
    query.cancel = cancel.clone();
    let mut found = None;
    let mut seeds = (0..).map(|attempt| derive_seed(seed, attempt));
    while found.is_none()
        && !cancel.is_cancelled()
        && let Some(seed) = seeds.next()
    {
        found = last_puzzle_of(weak_game(seed, resources, cancel)?, difficulty, &solver, &query);
    }
    // A search that was stopped may have passed over the right puzzle.
    found
        .filter(|_| !cancel.is_cancelled())
        .ok_or_else(|| Code::Busy.because("the search was stopped"))
}

fn weak_game(seed: u64, resources: &Resources, cancel: &Cancel) -> Result<Game, Refusal> {
    let mut opening = Game::new(Rules::STANDARD);
    for ply in 0..OPENING_PLIES {
        opening.play_column(derive_seed(seed, ply) as usize % Rules::STANDARD.width())?;
    }
    let player = PlayerSpec::Level(Level::new(3).expect("levels go from 1 to 10"));
    let seat = || Seat::from_spec(&player, resources, seed);
    let mut session = Session::new(opening, BySide { first: seat()?, second: seat()? });
    session.run(cancel)?;
    Ok(session.game().clone())
}

fn last_puzzle_of(
    mut game: Game,
    difficulty: Difficulty,
    solver: &Solver,
    query: &Query,
) -> Option<Puzzle> {
    while game.undo().is_some() && game.moves().len() >= FEWEST_STONES {
        let board = game.board();
        // A block that anyone would make is no puzzle.
        if board.legal_moves().count() < FEWEST_CHOICES || block(board).is_some() {
            continue;
        }
        let score = solver.solve(board, query).ok()?.bounds.exact()?;
        if score > Score::DRAW
            && difficulty.moves().contains(&score.plies_to_end(board).div_ceil(2))
            && let Some(steps) = single_solution(board.clone(), solver, query)
        {
            return Some(Puzzle { game, steps });
        }
    }
    None
}

/// The way to win from a won board, if only one first move wins at all, and only one later move
/// each time wins as fast.
fn single_solution(mut board: Board, solver: &Solver, query: &Query) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    while board.outcome().is_none() {
        let analysis = solver.analyze(&board, query).ok()?;
        let needed = if steps.is_empty() { Score::new(1) } else { analysis.bounds.exact()? };
        let mut enough = analysis.moves.iter().filter(|(_, bounds)| bounds.upper >= needed);
        let &(cell, _) = enough.next().filter(|_| enough.next().is_none())?;
        let mut step = Step { board: board.clone(), moves: analysis.moves, line: vec![cell] };
        board.play(cell).ok()?;
        if let Some(defence) = natural_defence(&board, solver, query) {
            board.play(defence).ok()?;
            step.line.push(defence);
        }
        steps.push(step);
    }
    Some(steps)
}

/// Blocking a threat holds out at least as long as ignoring it, and looks less like giving up.
fn natural_defence(board: &Board, solver: &Solver, query: &Query) -> Option<Cell> {
    block(board).or_else(|| solver.best_move(board, query).ok()?.cell)
}

fn block(board: &Board) -> Option<Cell> {
    board.legal_moves().find(|&cell| board.wins_at(cell, !board.turn()))
}
