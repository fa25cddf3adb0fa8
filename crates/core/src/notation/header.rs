//! Recognises the title and header rows of a list.

use super::Notation;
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
    /// The columns of a header row that names the position's, or one for each cell.
    pub fn of(rules: Rules, line: &str) -> Option<Columns> {
        let delimiter = ['\t', ';', ',', '|'].into_iter().find(|&c| line.contains(c));
        let names = fields(line, delimiter);
        if let Some(before) = first_cell_name(rules, &names) {
            let after = names.len() - before - rules.cell_count();
            return Some(Columns { delimiter, before, after });
        }
        if is_numbering(line) {
            return Some(Columns { delimiter, before: 1, after: 0 });
        }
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

/// Whether a line is `,0,1,2`, which pandas puts above its index and columns without names.
pub(super) fn is_numbering(line: &str) -> bool {
    let Some(names) = line.strip_prefix([',', ';']) else { return false };
    names.split([',', ';']).zip(0_usize..).all(|(name, at)| name.parse() == Ok(at))
}

/// The 0 or 1 before a position, as in `1,4453`, which could as well be a position before a count.
pub(super) fn first_row_number(notation: &Notation, line: &str) -> Option<usize> {
    let [first, second, ..] = &words::split(line)[..] else { return None };
    let row = first.text.parse().ok().filter(|&row| row <= 1)?;
    let best_score = notation.rules.cell_count().div_ceil(2);
    let is_small = second.text.parse().is_ok_and(|number: usize| number <= best_score);
    let is_game = notation.read(second.text).is_ok_and(|game| game.moves().len() > 1);
    (is_game && !is_small).then_some(row)
}

/// Where the names `a1`, `a2`… or `0`, `1`… or `c1`, `c2`… of all the cells start.
fn first_cell_name(rules: Rules, names: &[&str]) -> Option<usize> {
    let square = |at| format!("{}{}", letter(at / rules.height()), at % rules.height() + 1);
    let number = |name: &str| name.trim_matches(|c: char| !c.is_ascii_digit()).parse();
    names.windows(rules.cell_count()).position(|names| {
        let is_square = |(name, at): (&&str, usize)| {
            name.trim_matches(words::is_separator).eq_ignore_ascii_case(&square(at))
        };
        let count_from = |from: usize| names.iter().zip(from..).all(|(n, at)| number(n) == Ok(at));
        names.iter().zip(0..).all(is_square) || count_from(0) || count_from(1)
    })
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
    let names: Vec<_> = words.iter().map(|word| word.text).collect();
    match &words[..] {
        _ if first_cell_name(rules, &names).is_some() => true,
        // A record of JSON has names, but is data.
        _ if line.starts_with("{\"") => false,
        [only] => only.is_any(POSITION_NAMES) || only.text.starts_with("sep="),
        [first, rest @ ..] => {
            is_name(first) && rest.iter().any(is_name)
                || Columns::of(rules, line).is_some() && words.iter().all(|word| !word.is_value())
        }
        [] => false,
    }
}
