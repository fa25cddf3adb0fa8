//! Reads rows of numbers, as programs and spreadsheets write them.

use super::Network;
use super::error::excerpt;
use super::text::{cell, is_filler};
use crate::files::Line;
use std::borrow::Cow;

const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];
/// What Python prints round its numbers.
const WRAPPERS: [&str; 5] = ["array", "tensor", "matrix", "float64", "float32"];

pub(crate) struct Row {
    /// The line that it starts on.
    pub line: usize,
    pub values: Vec<f64>,
    /// Whether a blank line, comment or title stands above it.
    pub after_gap: bool,
}

/// A line, and what is wrong on it.
pub(crate) type Fault = (usize, String);

/// The rows on these lines. A row is a line or, where rows have brackets, what a pair holds.
pub(crate) fn read(lines: &[Line]) -> Result<Vec<Row>, Fault> {
    let pairs: usize = lines.iter().map(|line| without_remark(line).matches(OPENING).count()).sum();
    let mut reader = Reader { rows: Vec::new(), depth: 0, in_row: false, after_gap: false };
    for line in lines {
        let text = without_remark(line);
        let text = text.split_once(['=', ':']).map_or(text, |(label, rest)| {
            let is_label = label.trim_start().starts_with(char::is_alphabetic);
            if is_label && rest.contains(OPENING) { rest } else { text }
        });
        let may_be_title = reader.rows.is_empty() || reader.after_gap;
        if is_filler(text) || may_be_title && is_title(text) {
            reader.after_gap = true;
            continue;
        }
        reader.read_line(line.number, text).map_err(|cause| (line.number, cause))?;
        // MATLAB has one pair of brackets for a matrix; numpy has one for a row, and wraps it.
        reader.in_row &= reader.depth > 1 || reader.depth == 1 && pairs > 3;
    }
    Ok(reader.rows)
}

fn without_remark(line: &Line) -> &str {
    if is_filler(&line.text) {
        return "";
    }
    [" #", "\t# ", " //", " % "].iter().fold(&line.text, |text, mark| match text.split_once(mark) {
        Some((before, _)) => before,
        None => text,
    })
}

struct Reader {
    rows: Vec<Row>,
    /// The brackets that are open.
    depth: usize,
    /// Whether the next number continues the last row.
    in_row: bool,
    after_gap: bool,
}

impl Reader {
    fn read_line(&mut self, line: usize, text: &str) -> Result<(), String> {
        let is_bracketed = self.depth > 0 || text.contains(OPENING);
        let signed = with_minus_signs(text);
        let text = if is_bracketed { (&signed).into() } else { with_decimal_points(&signed) };
        let ends_row = |c| CLOSING.contains(&c) || c == ';' && is_bracketed;
        for part in text.split_inclusive(ends_row) {
            self.depth += part.matches(OPENING).count();
            for word in words(part) {
                self.push(line, weight(word)?)?;
            }
            self.depth = self.depth.saturating_sub(usize::from(part.ends_with(CLOSING)));
            self.in_row &= !part.ends_with(ends_row);
        }
        Ok(())
    }

    fn push(&mut self, line: usize, value: f64) -> Result<(), String> {
        match self.rows.last_mut().filter(|_| self.in_row) {
            // One more may be a row's number.
            Some(row) if row.values.len() > Network::MAX_WIDTH => {
                return Err(format!("a row has at most {} values", Network::MAX_WIDTH));
            }
            Some(row) => row.values.push(value),
            None => {
                let after_gap = std::mem::take(&mut self.after_gap);
                self.rows.push(Row { line, values: vec![value], after_gap });
                self.in_row = true;
            }
        }
        match self.rows.len() {
            ..=Network::MAX_FILE_LINES => Ok(()),
            _ => Err(format!("a matrix has at most {} rows", Network::MAX_WIDTH + 1)),
        }
    }
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ",;|\"'[]{}()".contains(c);
    let is_wrapper = |word: &str| {
        word.starts_with("dtype=") || WRAPPERS.contains(&word.trim_start_matches("np."))
    };
    text.split(is_gap).filter(move |word| !word.is_empty() && !is_wrapper(word))
}

/// Whether a line is words above a matrix, and not a row with a damaged value.
fn is_title(text: &str) -> bool {
    let numbers: Vec<_> = words(text).filter_map(number).collect();
    words(text).next().is_some_and(|word| word.starts_with(char::is_alphabetic))
        && numbers.len() < words(text).count()
        && (numbers.len() <= 3 && numbers.iter().all(|value| value.fract() == 0.0 && *value > 0.0)
            || 2 * numbers.len() < words(text).count())
}

/// Turns the `(0.5)` of a spreadsheet's accounting format into `-0.5`.
fn with_minus_signs(text: &str) -> String {
    let has_other_gaps = text.contains([';', '\t']);
    let mut parts = text.split('(');
    let mut signed = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_amount = |&(inner, _): &(&str, &str)| decimal(inner).is_some_and(|size| size > 0.0);
        let is_call = signed.ends_with(char::is_alphanumeric);
        // `(1,2)` is a pair, unless commas are not what parts the columns.
        let is_single = |(inner, _): &(&str, &str)| !inner.contains(',') || has_other_gaps;
        match part.split_once(')').filter(is_amount).filter(is_single) {
            Some((amount, rest)) if !is_call => signed.extend(["-", amount.trim(), rest]),
            _ => signed.extend(["(", part]),
        }
    }
    signed
}

/// Turns `0,5;1,5`, `0,5 1,5` and `"0,5","1,5"` into numbers with points.
pub(crate) fn with_decimal_points(text: &str) -> Cow<'_, str> {
    if !text.contains(',') {
        return text.into();
    }
    let is_decimal = |field: &str| !field.ends_with(',') && decimal(field).is_some();
    let fields = || {
        let is_gap = |c: char| c.is_whitespace() || ";|\"".contains(c);
        text.split(is_gap).filter(|field| !field.is_empty())
    };
    if fields().count() > 1 && fields().all(|field| is_decimal(field) || !field.contains(',')) {
        let starts_field = fields().any(|field| field.starts_with(','));
        return if starts_field { text.into() } else { text.replace(',', ".").into() };
    }
    if cell(text).contains('"') {
        let parts = text.split('"').enumerate();
        let pointed = parts.map(|(index, part)| match index % 2 == 1 && is_decimal(part) {
            true => part.replace(',', "."),
            false => part.to_owned(),
        });
        return pointed.collect::<Vec<_>>().join(" ").into();
    }
    text.into()
}

/// A number that stands alone, so that a comma in it is a decimal one.
pub(crate) fn decimal(text: &str) -> Option<f64> {
    number(&text.trim().replace(',', "."))
}

/// Also with a typographic minus, Fortran's exponent, or Java's suffix.
pub(crate) fn number(word: &str) -> Option<f64> {
    word.parse().ok().or_else(|| {
        let word = word.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(word);
        word.replace(['−', '–'], "-").replace(['d', 'D'], "e").parse().ok()
    })
}

fn weight(word: &str) -> Result<f64, String> {
    match number(word) {
        Some(value) if value.is_finite() => Ok(value),
        Some(_) => {
            Err(format!("{:?} is not finite; the training may have diverged", excerpt(word)))
        }
        None if word == "..." || word == "…" => {
            Err("`...` stands for values that were left out; save all of them".to_owned())
        }
        None => Err(format!("{:?} is not a number", excerpt(word))),
    }
}
