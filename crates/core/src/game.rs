//! A board with the moves that led to it.

use crate::{Board, Cell, MoveError, Rules};

/// A game: where it started, the moves since, and the board now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Board,
    moves: Vec<Cell>,
    board: Board,
}

impl Game {
    /// A game from the empty board.
    pub fn new(rules: Rules) -> Game {
        Game::from(Board::new(rules))
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The moves played, oldest first.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Plays a move for the side to move.
    ///
    /// # Errors
    /// If the move is illegal; the game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.board.play(cell)?;
        self.moves.push(cell);
        Ok(())
    }

    /// Drops a stone into a column, counted from 0, and says where it landed.
    ///
    /// # Errors
    /// If the move is illegal; the game is then unchanged.
    pub fn play_column(&mut self, column: usize) -> Result<Cell, MoveError> {
        let cell = self.board.landing(column)?;
        self.play(cell).map(|()| cell)
    }

    /// Takes back the last move and returns it; `None` at the start.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.moves.pop()?;
        self.board.take_back(cell);
        Some(cell)
    }
}

impl From<Board> for Game {
    fn from(start: Board) -> Game {
        Game { board: start.clone(), start, moves: Vec::new() }
    }
}
