//! Reads pictures of boards, and FENs, which are pictures with their empty cells counted.

use super::cells::{Grid, Mark, digit_marks};
use super::error::Cause;
use super::moves::letter;
use super::words::{self, is_separator};
use crate::Rules;

/// The cells of a row drawn with symbols, with or without bars and row numbers.
pub(super) fn row(text: &str) -> Option<Vec<Mark>> {
    let text = without_row_numbers(text.trim_matches(is_separator));
    let marks = |text: &str| -> Option<Vec<Mark>> {
        text.chars().filter(|&c| !is_separator(c)).map(Mark::of_symbol).collect()
    };
    let inner = text.strip_prefix('|').unwrap_or(text);
    let inner = inner.strip_suffix('|').unwrap_or(inner);
    if !text.contains('|') {
        return marks(text).filter(|marks| !marks.is_empty());
    }
    let boxes: Vec<_> = inner.split('|').map(marks).collect::<Option<_>>()?;
    Some(if boxes.iter().all(|marks| marks.len() <= 1) {
        boxes.iter().map(|marks| marks.first().copied().unwrap_or(Mark::Empty)).collect()
    } else {
        boxes.concat()
    })
}

fn without_row_numbers(text: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_edge = |c: char| c == '|' || c == ':' || is_separator(c);
    let after = text.trim_start_matches(is_digit);
    let is_numbered = text.len() - after.len() <= 2 && after.starts_with(is_edge);
    let text = if is_numbered { after.trim_start_matches(':').trim_start() } else { text };
    let before = text.trim_end_matches(is_digit);
    if text.len() - before.len() <= 2 && before.ends_with(is_edge) {
        before.trim_end()
    } else {
        text
    }
}

/// Whether a line is one row of a picture, though perhaps of the wrong length.
pub(super) fn is_row(rules: Rules, line: &str) -> bool {
    !is_rule(line)
        && row(line).is_some_and(|marks| {
            marks.len() == rules.width()
                || (2..rules.cell_count()).contains(&marks.len()) && marks.contains(&Mark::Empty)
        })
}

/// The cells of a row of numbers as long as the board is wide.
pub(super) fn number_row(rules: Rules, line: &str) -> Option<Vec<Mark>> {
    let marks = match &words::split(line)[..] {
        [only] if rules.width() > 1 => digit_marks(only.text),
        words => words.iter().map(|word| Mark::of_number(word.text)).collect(),
    };
    marks.filter(|marks| marks.len() == rules.width())
}

/// Whether a line is a border, such as `+---+---+`, or a fence around a block of text.
pub(super) fn is_rule(line: &str) -> bool {
    let is_stroke = |c| matches!(c, '-' | '=' | '+' | '~' | '`' | '\u{2500}'..='\u{257f}');
    line.chars().all(|c| is_stroke(c) || c == '|' || c == ':' || is_separator(c))
        && line.chars().zip(line.chars().skip(1)).any(|(a, b)| is_stroke(a) && is_stroke(b))
}

/// Whether a line names all the columns in order.
pub(super) fn is_column_labels(rules: Rules, line: &str) -> bool {
    let labels = || line.chars().filter(|&c| c != '|' && !is_separator(c));
    let numbers =
        |from: usize| (from..from + rules.width()).flat_map(|n| n.to_string().into_bytes());
    match labels().next() {
        Some('0') => labels().eq(numbers(0).map(char::from)),
        Some('1') => labels().eq(numbers(1).map(char::from)),
        Some(_) => labels().map(|c| c.to_ascii_lowercase()).eq((0..rules.width()).map(letter)),
        None => false,
    }
}

pub(super) fn join_rows(rules: Rules, rows: &[Vec<Mark>]) -> Result<Grid, Cause> {
    if rows.len() != rules.height() {
        return Err(Cause::RowCount { found: rows.len(), expected: rules.height() });
    }
    match rows.iter().position(|row| row.len() != rules.width()) {
        Some(at) => {
            Err(Cause::RowLength { row: at + 1, found: rows[at].len(), expected: rules.width() })
        }
        None => Ok(rows.concat().into()),
    }
}

/// The picture or FEN that a line starts with, its rows split by `/`, and the rest of the line.
pub(super) fn slashed(rules: Rules, line: &str) -> Result<Option<(Grid, &str)>, Cause> {
    let line = line.trim_start_matches(is_separator);
    let line = line.strip_prefix("position ").unwrap_or(line);
    let line = line.strip_prefix("fen ").unwrap_or(line);
    let any_row = |text: &str| {
        let text = text.trim_matches(is_separator);
        number_row(rules, text).or_else(|| row(text)).or_else(|| fen_row(text))
    };
    let Some((top, _)) = line.split_once('/').filter(|(top, _)| any_row(top).is_some()) else {
        return Ok(None);
    };
    let is_spread = top.trim_matches(is_separator).contains(is_separator);
    let mut rows = Vec::new();
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches(is_separator);
        let slash = rest.find('/').unwrap_or(rest.len());
        let mut breaks = rest[..slash].match_indices(is_separator).map(|(at, _)| at);
        // Fields may follow the last row, so a row ends as soon as it is whole.
        let end = if is_spread {
            let is_whole =
                |&at: &usize| any_row(&rest[..at]).is_some_and(|row| row.len() == rules.width());
            breaks
                .take(8 * rules.width())
                .find(is_whole)
                .filter(|_| rows.len() + 1 >= rules.height())
        } else {
            breaks.next()
        };
        let (text, after) = rest.split_at(end.unwrap_or(slash));
        if !text.is_empty() {
            rows.push(any_row(text).ok_or_else(|| Cause::NotARow(text.into()))?);
        }
        let next = after.trim_start_matches(is_separator).strip_prefix('/');
        // A slash may also close the last row.
        let is_closed = |next: &&str| {
            rows.len() == rules.height() && !is_spread && next.starts_with(is_separator)
        };
        let closed = next.filter(is_closed);
        match next {
            Some(next) if closed.is_none() && rows.len() <= Rules::MAX_EXTENT => rest = next,
            _ => {
                let after = closed.unwrap_or(after);
                let drawn = &line[..line.len() - after.len()];
                let red_starts = !is_spread && drawn.contains(|c: char| c.is_ascii_digit());
                return Ok(Some((Grid { red_starts, ..join_rows(rules, &rows)? }, after)));
            }
        }
    }
}

fn fen_row(mut text: &str) -> Option<Vec<Mark>> {
    let mut marks = Vec::new();
    while let Some(symbol) = text.chars().next() {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            marks.push(Mark::of_symbol(symbol)?);
        } else {
            let empty = text[..digits].parse().ok().filter(|&n| n <= Rules::MAX_EXTENT)?;
            marks.extend(std::iter::repeat_n(Mark::Empty, empty));
        }
        text = &text[digits.max(symbol.len_utf8())..];
    }
    Some(marks).filter(|marks| !marks.is_empty())
}
