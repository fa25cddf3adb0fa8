//! Reads one line: finds its notation, and where the position ends and other fields begin.

use super::cells::{Grid, Mark};
use super::error::Cause;
use super::words::{self, Gap, Word};
use super::{Entry, Notation, NotationError, picture};
use crate::{Board, Game, Side};

/// What is known about a line before it is read.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// The text is no line of a list, so it holds a position and at most its values.
    pub alone: bool,
    /// The last field is a value.
    pub valued: bool,
    /// A header row names the fields.
    pub headed: bool,
    /// The header row has told which field is the position, so the text starts with it.
    pub located: bool,
    /// The shape of the list's other lines.
    pub shape: Option<Shape>,
    /// Other lines of the list are separated columns and, it seems, nothing else.
    pub among_move_lists: bool,
}

/// What a line shows about the list that it is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shape {
    /// The fields after the position, other than one that is known to be the value.
    pub fields: usize,
    /// Whether that count also holds for a position of several words.
    pub spread: bool,
}

pub(super) enum Certainty {
    /// The line has one reading, and perhaps a shape that other lines can go by.
    Sure(Option<Shape>),
    /// Other lines could change the reading.
    Guess {
        /// The guess is that every word is a column.
        move_list: bool,
    },
}

pub(super) struct Reading {
    pub entry: Result<Entry, NotationError>,
    pub certainty: Certainty,
}

pub(super) fn read(notation: &Notation, text: &str, layout: &Layout) -> Reading {
    let mut line = Line { notation, layout, certainty: Certainty::Sure(None) };
    let entry = line.entry(text);
    if entry.is_err() && matches!(line.certainty, Certainty::Sure(_)) {
        line.certainty = Certainty::Sure(None);
    }
    Reading { entry, certainty: line.certainty }
}

struct Line<'a> {
    notation: &'a Notation,
    layout: &'a Layout,
    certainty: Certainty,
}

impl Line<'_> {
    fn entry(&mut self, text: &str) -> Result<Entry, NotationError> {
        let (grid, rest) = picture::slashed(self.notation.rules, text)?.unzip();
        let mut words = words::split(rest.unwrap_or(text));
        let value = if self.layout.valued { words.pop() } else { None };
        if self.layout.located && text.starts_with([',', ';', '\t']) {
            return Err(Cause::NoPosition.into());
        }
        if grid.is_none() && self.starts_empty(text, &words) {
            words.insert(0, Word { text: "start", gap: Gap::Space });
        }
        if self.layout.valued && (value.is_none() || words.is_empty() && grid.is_none()) {
            return Err(Cause::NoValue.into());
        }
        let board = match grid {
            Some(grid) => Some((grid, 0)),
            None if self.is_narrow_game(&words) => None,
            None => self.notation.cells(&words, self.layout.headed)?,
        };
        let (game, length) = match board {
            Some((grid, length)) => {
                self.board(grid, &words[length..]).map(|(game, more)| (game, length + more))?
            }
            None => {
                words::drop_move_numbers(&mut words)?;
                self.played(&words)?
            }
        };
        let fields = &words[length..];
        if text.starts_with("[[") && fields.len() > 1 && !self.layout.located {
            return Err(Cause::SharedLine.into());
        }
        if self.layout.alone
            && let Some(stray) = fields.iter().find(|word| !word.is_value())
        {
            return Err(Cause::Leftover(stray.text.into()).into());
        }
        let fields = fields.iter().chain(&value).map(|word| word.text.to_owned()).collect();
        Ok(Entry { game, fields })
    }

    /// Whether the position is an empty field, as a table holds the empty board.
    fn starts_empty(&self, text: &str, words: &[Word]) -> bool {
        let is_quoted = ["\"\"", "''"].iter().any(|empty| text.starts_with(empty));
        text.starts_with("[]") || is_quoted && (words.is_empty() || self.layout.located)
    }

    /// On up to three columns, the moves of a full game look like cells.
    fn is_narrow_game(&self, words: &[Word]) -> bool {
        let rules = self.notation.rules;
        let moves = &words[..words.len().min(rules.cell_count())];
        rules.width() <= 3 && self.notation.play(Game::new(rules), moves).is_ok()
    }

    /// A board, with what may follow one: the side to move, a FEN's move count, and more moves.
    fn board(&mut self, mut grid: Grid, words: &[Word]) -> Result<(Game, usize), NotationError> {
        grid.mover = words.first().and_then(|word| Mark::of_word(word.text));
        grid.mover.take_if(|mark| *mark == Mark::Empty);
        let mut length = usize::from(grid.mover.is_some());
        if grid.mover.is_some() && grid.red_starts && words.get(1).is_some_and(Word::is_digits) {
            length += 1;
        }
        let game = Game::from(self.notation.set_up(&grid)?);
        self.continued(game, &words[length..]).map(|(game, more)| (game, length + more))
    }

    fn continued(&mut self, game: Game, words: &[Word]) -> Result<(Game, usize), NotationError> {
        match words {
            [keyword, moves @ ..] if keyword.is("moves") => {
                let is_move = |word: &&Word| self.notation.is_one_column(word);
                let columns = moves.iter().take_while(is_move).count();
                let length =
                    self.notation.cell_moves_length(moves).max(columns).max(1).min(moves.len());
                Ok((self.notation.play(game, &moves[..length])?, 1 + length))
            }
            _ => Ok((game, 0)),
        }
    }

    /// A position given as the moves from the empty board, and how many words it takes.
    fn played(&mut self, words: &[Word]) -> Result<(Game, usize), NotationError> {
        let notation = self.notation;
        let empty = |turn: Option<Side>| {
            let board = Board::from_stones(notation.rules, [], turn.unwrap_or(Side::First));
            Game::from(board.expect("no stones break no rule"))
        };
        let Some(first) = words.first() else { return Ok((empty(notation.turn), 0)) };
        if first.is_any(&["start", "startpos"]) {
            let (game, more) = self.continued(empty(notation.turn), &words[1..])?;
            self.shows(words.len() - 1 - more, false);
            return Ok((game, 1 + more));
        }
        let (game, length) = if let Some(moves) = linked_moves(first.text)? {
            let from_one = Notation { zero_based: false, ..*notation };
            (from_one.play(empty(None), &words::split(&moves))?, 1)
        } else {
            let length = match notation.cell_moves_length(words) {
                0 => self.columns_length(words)?,
                length => length,
            };
            (notation.play(empty(None), &words[..length])?, length)
        };
        if notation.turn.is_some_and(|turn| turn != game.board().turn()) {
            return Err(Cause::OtherTurn.into());
        }
        Ok((game, length))
    }

    /// How many of the words are columns. Scores are small numbers too, which is the difficulty.
    fn columns_length(&mut self, words: &[Word]) -> Result<usize, Cause> {
        let Layout { alone, valued, shape, among_move_lists, .. } = *self.layout;
        let notation = self.notation;
        let [first, second, ..] = words else { return Ok(self.shows(0, false)) };
        if second.gap == Gap::Comma && notation.is_rounded(second.text) && first.text.len() == 1 {
            return Err(Cause::Rounded(format!("{},{}", first.text, second.text).as_str().into()));
        }
        let is_column = |word: &Word| notation.is_one_column(word) || alone && word.is_digits();
        let run = match notation.is_one_column(first) {
            true => {
                1 + words[1..].iter().take_while(|w| w.gap == second.gap && is_column(w)).count()
            }
            false => 1,
        };
        let fields = words.len() - run;
        if run == 1 && !self.looks_like_more_moves(first, second) {
            return Ok(self.shows(fields, false));
        }
        let is_set_apart = run > 1 && words.get(run).is_some_and(|next| next.gap != second.gap);
        if is_set_apart {
            // A table that quotes its lists of moves leaves a single move bare.
            if words[run].gap == Gap::Group {
                self.shows(fields, false);
            }
            return Ok(run);
        }
        if let Some(shape) = shape
            && let Some(length) = words.len().checked_sub(shape.fields)
            && (length == 1 || shape.spread && (1..=run).contains(&length))
        {
            return Ok(length);
        }
        if run > 1 && fields == 1 {
            self.shows(1, true);
            return Ok(run);
        }
        self.certainty = Certainty::Guess { move_list: fields == 0 && run > 2 };
        let is_pair = run == 2 && fields == 0 && !(alone || valued || among_move_lists);
        let is_analysis =
            words.len() == 1 + notation.rules.width() && words.iter().all(Word::is_value);
        if run == 1 || is_pair && second.is_digits() && notation.is_column_number(second.text) {
            Err(Cause::Ambiguous(second.text.into()))
        } else if fields > 0 && is_analysis {
            Ok(1)
        } else {
            Ok(run)
        }
    }

    /// Whether the second word, as in `44 53`, is columns and too large for a score.
    fn looks_like_more_moves(&self, first: &Word, second: &Word) -> bool {
        let best_score = self.notation.rules.cell_count().div_ceil(2);
        let is_column = |at| self.notation.is_column_number(&second.text[at..=at]);
        first.is_digits()
            && second.is_digits()
            && second.gap != Gap::Group
            && (0..second.text.len()).all(is_column)
            && !second.text.parse().is_ok_and(|number: usize| number <= best_score)
    }

    /// Notes the line's shape, and returns the length of a position of one word.
    fn shows(&mut self, fields: usize, spread: bool) -> usize {
        self.certainty = Certainty::Sure(Some(Shape { fields, spread: spread || fields == 0 }));
        1
    }
}

/// The moves in a link such as `https://connect4.gamesolver.org/en/?pos=4453`.
fn linked_moves(word: &str) -> Result<Option<String>, Cause> {
    if !word.contains(['=', ':']) {
        return Ok(None);
    }
    let word = word.to_ascii_lowercase();
    match word.split(['?', '&', '#', '>']).find_map(|part| part.strip_prefix("pos=")) {
        Some(moves) => Ok(Some(moves.replace("%2c", ",").replace("%20", " ").replace('+', " "))),
        None if word.contains("://") => Err(Cause::Link),
        None => Ok(None),
    }
}
