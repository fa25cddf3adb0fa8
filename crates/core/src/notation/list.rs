//! Reads a list of positions, line by line.

use super::cells::Mark;
use super::error::Cause;
use super::header::{self, Columns};
use super::line::{self, Certainty, Layout, Shape};
use super::wrapped::Wrapped;
use super::{Notation, NotationError, picture, words};
use crate::{Game, text};
use std::collections::VecDeque;

/// How far a line with two readings looks ahead for one that decides.
const LOOK_AHEAD_LINES: usize = 1000;
const LOOK_AHEAD_BYTES: usize = 1 << 17;
/// Twice what the largest board takes as long floats. It bounds the memory for a line's words.
const MAX_LINE_BYTES: usize = 1 << 16;

/// A position with the other fields of its line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The position.
    pub game: Game,
    /// The other fields, from left to right.
    pub fields: Vec<String>,
}

type Item = (usize, Result<Entry, NotationError>);

#[expect(clippy::large_enum_variant, reason = "nearly every slot is ready, and is taken at once")]
enum Slot {
    Ready(Result<Entry, NotationError>),
    /// A line that later ones may decide: the fields before its position, and the rest.
    Undecided(Vec<String>, String),
}

/// The rows of a picture that is not yet whole.
struct Drawing {
    line: usize,
    rows: Vec<Vec<Mark>>,
    /// The fault of the first row as a list of moves, to report if no second row follows.
    as_moves: Option<NotationError>,
}

/// Turns lines into positions. It holds back only the lines that later ones may change.
pub struct List {
    notation: Notation,
    layout: Layout,
    shapes_disagree: bool,
    columns: Option<Columns>,
    /// The last line skipped as a title or header, and its fault as a position.
    heading: Option<(usize, String, NotationError)>,
    has_entries: bool,
    /// The number that the next line starts with, if the rows are numbered and no header says so.
    next_row_number: Option<usize>,
    wrapped: Option<Wrapped>,
    drawing: Option<Drawing>,
    /// `1 2 3 4 5 6 7`, which is a position unless a picture follows.
    labels: Option<(usize, String)>,
    follows_picture: bool,
    slots: VecDeque<(usize, Slot)>,
    held_bytes: usize,
}

impl List {
    /// An empty list. With `valued`, the last field of every line is the position's value.
    pub fn new(notation: Notation, valued: bool) -> List {
        List {
            notation,
            layout: Layout { valued, ..Layout::default() },
            shapes_disagree: false,
            columns: None,
            heading: None,
            has_entries: false,
            next_row_number: None,
            wrapped: None,
            drawing: None,
            labels: None,
            follows_picture: false,
            slots: VecDeque::new(),
            held_bytes: 0,
        }
    }

    /// Adds the line with this number.
    pub fn push(&mut self, number: usize, line: &str) {
        let whole = self.notation.tidy(line);
        let line = words::without_comment(&whole);
        self.held_bytes = if self.slots.is_empty() { 0 } else { self.held_bytes + line.len() };
        if let Some(cause) = unreadable(&whole, line) {
            self.end_wrapped();
            return self.refuse(number, cause);
        }
        if let Some(mut wrapped) = self.wrapped.take() {
            if wrapped.text.len() + line.len() > MAX_LINE_BYTES || !wrapped.take(line) {
                self.refuse(wrapped.line, Cause::OpenBracket);
            } else if line.contains(']') {
                return self.push_whole(wrapped.line, &wrapped.text);
            } else {
                self.wrapped = Some(wrapped);
                return;
            }
        }
        self.wrapped = Wrapped::started_by(number, line);
        if self.wrapped.is_none() {
            // Empty fields before the position count, so the line keeps its leading tabs.
            let indent = whole.len() - whole.trim_start().len();
            self.push_whole(number, &whole[..indent + line.len()]);
        }
    }

    fn push_whole(&mut self, number: usize, indented: &str) {
        let (line, rules) = (indented.trim_start(), self.notation.rules);
        // A table of one column holds the empty board as `""`, and so it does a gap below a title.
        let is_below_title = self.heading.is_some() && self.columns.is_none() && !self.has_entries;
        let is_empty_board = line == "[]" || line == "\"\"" && !is_below_title;
        if picture::is_rule(line) || line.starts_with("```") {
            return;
        }
        if line.chars().all(words::is_separator) && !is_empty_board {
            self.follows_picture = false;
        } else if picture::is_row(rules, line) {
            self.draw(number, picture::row(line).unwrap_or_default(), None);
        } else if self.drawing.is_some()
            && let Some(row) = picture::number_row(rules, line)
        {
            self.draw(number, row, None);
        } else {
            self.end_drawing();
            self.release_labels();
            let follows_picture = std::mem::take(&mut self.follows_picture);
            if !picture::is_column_labels(rules, line) {
                self.read_line(number, indented);
            } else if !follows_picture && !line.contains('|') {
                self.labels = Some((number, line.to_owned()));
            }
        }
    }

    /// The next position with the number of its first line, unless it waits for more lines.
    pub fn pop(&mut self) -> Option<Item> {
        let is_decided = self.layout.shape.is_some()
            || self.shapes_disagree
            || self.slots.len() > LOOK_AHEAD_LINES
            || self.held_bytes > LOOK_AHEAD_BYTES;
        if is_decided && matches!(self.slots.front(), Some((_, Slot::Undecided(..)))) {
            self.decide();
        }
        match self.slots.pop_front()? {
            (number, Slot::Ready(entry)) => Some((number, entry)),
            undecided => {
                self.slots.push_front(undecided);
                None
            }
        }
    }

    /// Whether a line that could be answered now is held back for the sake of later ones.
    pub fn is_looking_ahead(&self) -> bool {
        !self.slots.is_empty() || self.labels.is_some()
    }

    /// Stops looking ahead: the lines held back are read by what is known now.
    pub fn settle(&mut self) {
        self.release_labels();
        self.decide();
    }

    /// Ends the list.
    pub fn close(&mut self) {
        self.end_wrapped();
        self.end_drawing();
        self.settle();
        // A title with nothing under it was more likely a mistake.
        if let Some((number, _, fault)) = self.heading.take()
            && !self.has_entries
            && self.columns.is_none()
        {
            self.add(number, Slot::Ready(Err(fault)));
        }
    }

    fn add(&mut self, number: usize, slot: Slot) {
        self.has_entries = true;
        self.slots.push_back((number, slot));
    }

    fn refuse(&mut self, number: usize, cause: Cause) {
        self.end_drawing();
        self.release_labels();
        self.add(number, Slot::Ready(Err(cause.into())));
    }

    fn end_wrapped(&mut self) {
        if let Some(wrapped) = self.wrapped.take() {
            self.refuse(wrapped.line, Cause::OpenBracket);
        }
    }

    fn decide(&mut self) {
        for (_, slot) in &mut self.slots {
            if let Slot::Undecided(leading, rest) = slot {
                let entry = line::read(&self.notation, rest, &self.layout).entry;
                *slot = Slot::Ready(with_leading(std::mem::take(leading), entry));
            }
        }
    }

    fn read_line(&mut self, number: usize, line: &str) {
        if self.heading.as_ref().is_some_and(|(_, heading, _)| heading == line) {
            return;
        }
        if !self.has_entries && header::is_numbering(line) {
            return self.take_heading(number, line, Cause::NoPosition.into());
        }
        if !self.has_entries && self.columns.is_none() {
            self.next_row_number = header::first_row_number(&self.notation, line);
        }
        if let Some(row) = self.next_row_number
            && words::split(line).first().is_some_and(|word| word.text.parse() == Ok(row))
        {
            self.next_row_number = Some(row + 1);
            return self.refuse(number, Cause::RowNumber(row));
        }
        let (leading, rest) =
            self.columns.map_or((Vec::new(), line), |columns| columns.split(line));
        let rest = rest.trim_start_matches(|c| c == ' ' || c == '\t' && !self.layout.located);
        let reading = line::read(&self.notation, rest, &self.layout);
        let rules = self.notation.rules;
        if let Err(fault) = &reading.entry
            && !self.has_entries
            && header::is_heading(rules, line)
        {
            return self.take_heading(number, line, fault.clone());
        }
        // A row of 1s and 2s alone is more likely moves, even if one of them is illegal.
        let is_matrix = rest.contains("[[");
        if (is_matrix || reading.entry.is_err())
            && let Some(row) = picture::number_row(rules, rest)
            && (is_matrix || row.contains(&Mark::Empty) || row.contains(&Mark::MinusOne))
        {
            return self.draw(number, row, reading.entry.err());
        }
        self.release_labels();
        match reading.certainty {
            Certainty::Sure(shape) => {
                self.learn(shape);
                self.add(number, Slot::Ready(with_leading(leading, reading.entry)));
            }
            Certainty::Guess { move_list } => {
                self.layout.among_move_lists |= move_list && reading.entry.is_ok();
                self.add(number, Slot::Undecided(leading, rest.to_owned()));
            }
        }
    }

    fn take_heading(&mut self, number: usize, line: &str, fault: NotationError) {
        self.heading = Some((number, line.to_owned(), fault));
        self.columns = Columns::of(self.notation.rules, line);
        self.layout.headed = true;
        self.layout.located = self.columns.is_some();
        if let Some(columns) = self.columns {
            // With nothing after the position, the value is among the fields before it.
            self.layout.valued &= columns.after > 0;
            let fields = columns.after - usize::from(self.layout.valued);
            self.layout.shape = Some(Shape { fields, spread: true });
        }
    }

    fn learn(&mut self, shape: Option<Shape>) {
        let Some(shape) = shape.filter(|_| self.columns.is_none() && !self.shapes_disagree) else {
            return;
        };
        match &mut self.layout.shape {
            Some(known) if known.fields == shape.fields => known.spread |= shape.spread,
            Some(_) => (self.layout.shape, self.shapes_disagree) = (None, true),
            None => self.layout.shape = Some(shape),
        }
    }

    fn release_labels(&mut self) {
        if let Some((number, line)) = self.labels.take() {
            self.add(number, Slot::Undecided(Vec::new(), line));
        }
    }

    fn draw(&mut self, line: usize, row: Vec<Mark>, as_moves: Option<NotationError>) {
        self.labels = None;
        let drawing = self.drawing.get_or_insert(Drawing { line, rows: Vec::new(), as_moves });
        drawing.rows.push(row);
        if drawing.rows.len() == self.notation.rules.height() {
            self.end_drawing();
        }
    }

    fn end_drawing(&mut self) {
        let Some(Drawing { line, rows, as_moves }) = self.drawing.take() else { return };
        self.follows_picture = true;
        let board = picture::join_rows(self.notation.rules, &rows)
            .and_then(|grid| self.notation.set_up(&grid));
        let entry = match (board, as_moves) {
            (Ok(_), _) if self.layout.valued => Err(Cause::NoValue.into()),
            (Ok(board), _) => Ok(Entry { game: board.into(), fields: Vec::new() }),
            (Err(_), Some(fault)) if rows.len() == 1 => Err(fault),
            (Err(cause), _) => Err(cause.into()),
        };
        self.add(line, Slot::Ready(entry));
    }
}

/// Why a line cannot even be tried; `content` is the line without its comment.
fn unreadable(line: &str, content: &str) -> Option<Cause> {
    match text::spreadsheet_error(line) {
        Some(error) => Some(Cause::SpreadsheetError(error.into())),
        None => (content.len() > MAX_LINE_BYTES).then_some(Cause::LongLine(MAX_LINE_BYTES)),
    }
}

fn with_leading(
    leading: Vec<String>,
    entry: Result<Entry, NotationError>,
) -> Result<Entry, NotationError> {
    entry.map(|mut entry| {
        entry.fields.splice(..0, leading);
        entry
    })
}
