//! Recognises the title and header rows of a list.

use super::moves::{letter, squares};
use super::words::{self, Word};
use crate::Rules;

const POSITION_NAMES: &[&str] = &[
    "position",
    "positions",
    "pos",
    "moves",
    "sequence",
    "seq",
    "board",
    "fen",
    "link",
    "url",
    "opening",
    "game",
    "games",
    "move",
];

/// Where a header row puts the position among its fields.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    delimiter: Option<char>,
    before: usize,
    pub after: usize,
}

impl Columns {
    /// The columns of a header row that names the position's.
    pub fn of(line: &str) -> Option<Columns> {
        let delimiter = ['\t', ';', ',', '|'].into_iter().find(|&c| line.contains(c));
        let names = fields(line, delimiter);
        let is_named = |name: &str, field: &str| {
            let field = field.trim_matches(words::is_separator);
            let start = field.split(['_', ' ', '(']).next().unwrap_or(field);
            start.eq_ignore_ascii_case(name)
        };
        let before = POSITION_NAMES
            .iter()
            .find_map(|name| names.iter().position(|field| is_named(name, field)))?;
        let named_after = names[before + 1..].iter().filter(|name| !words::split(name).is_empty());
        let columns = Columns { delimiter, before, after: named_after.count() };
        // Among spaces, a title such as "Some test positions" must not pass for three columns.
        let is_column = |name: &&str| {
            Word { text: name, gap: words::Gap::Space }.is_any(&[
                "id", "index", "name", "score", "value", "result", "outcome", "label", "expected",
            ])
        };
        let is_header = delimiter.is_some() || names.len() == 1 || names.iter().any(is_column);
        is_header.then_some(columns)
    }

    /// Splits off the fields that come before the position.
    pub fn split<'a>(&self, line: &'a str) -> (Vec<String>, &'a str) {
        if self.before == 0 {
            return (Vec::new(), line);
        }
        let mut leading = fields(line, self.delimiter);
        let Some(&position) = leading.get(self.before) else { return (Vec::new(), line) };
        leading.truncate(self.before);
        let leading = leading.iter().map(|field| field.trim_matches(words::is_separator));
        let start = position.as_ptr().addr() - line.as_ptr().addr();
        (leading.filter(|field| !field.is_empty()).map(str::to_owned).collect(), &line[start..])
    }
}

fn fields(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let mut quoted = false;
    let splits = |c: char| {
        quoted ^= c == '"';
        !quoted && c == delimiter.unwrap_or(' ')
    };
    line.split(splits).filter(|field| delimiter.is_some() || !field.is_empty()).collect()
}

/// Whether a line that is no position is prose or names, and not a position with a mistake in it.
pub(super) fn is_heading(rules: Rules, line: &str) -> bool {
    let words = words::split(line);
    let is_name = |word: &Word| {
        word.text.starts_with(char::is_alphabetic)
            && word.text.chars().nth(1).is_some()
            && squares(word.text).is_none()
            && !word.is_any(&["start", "startpos", "fen"])
            && !word.text.contains('/')
            && !word.is_value()
    };
    let names_cells = words.len() >= rules.cell_count() && {
        let square = |at| format!("{}{}", letter(at / rules.height()), at % rules.height() + 1);
        let numbered = |from: usize| {
            let number =
                |word: &Word| word.text.trim_start_matches(|c: char| !c.is_ascii_digit()).parse();
            words
                .iter()
                .take(rules.cell_count())
                .zip(from..)
                .all(|(word, at)| number(word) == Ok(at))
        };
        (0..rules.cell_count()).all(|at| words[at].is(&square(at))) || numbered(0) || numbered(1)
    };
    match &words[..] {
        _ if names_cells => true,
        [only] => only.is_any(POSITION_NAMES) || only.text.starts_with("sep="),
        [first, rest @ ..] => {
            is_name(first) && rest.iter().any(is_name)
                || Columns::of(line).is_some() && words.iter().all(|word| !word.is_value())
        }
        [] => false,
    }
}
