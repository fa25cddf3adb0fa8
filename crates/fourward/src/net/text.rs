//! The lines of a file that holds networks, and the kinds of line that hold no weights.

use super::{NetError, Network};
use crate::files::{Line, Lines, TextError};
use std::path::Path;

/// All the lines of a file, which is refused unread if it is too large.
pub(crate) fn open(path: &Path) -> Result<Vec<Line>, NetError> {
    if path.metadata().is_ok_and(|file| file.len() > Network::MAX_FILE_BYTES as u64) {
        return Err(NetError::TooLarge);
    }
    collect(Lines::open(path).map_err(TextError::from)?)
}

pub(crate) fn collect(lines: Lines) -> Result<Vec<Line>, NetError> {
    let mut bytes = 0;
    let within_limits = |line: Result<Line, TextError>| {
        let line = line?;
        bytes += line.text.len();
        let fits = bytes <= Network::MAX_FILE_BYTES && line.number <= Network::MAX_FILE_LINES;
        fits.then_some(line).ok_or(NetError::TooLarge)
    };
    lines.map(within_limits).collect()
}

/// A line without the empty cells and the quotes that a spreadsheet adds to it.
pub(crate) fn cell(text: &str) -> &str {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == ',' || c == ';').trim();
    text.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).map_or(text, str::trim)
}

/// Whether a line is blank or a comment.
pub(crate) fn is_filler(text: &str) -> bool {
    // A spreadsheet's error values stand where a number should.
    const ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];
    let text = cell(text);
    let is_comment = ["#", "%", "//", "```"].iter().any(|mark| text.starts_with(mark))
        && !ERRORS.iter().any(|error| text.starts_with(error));
    is_comment && !is_rule(text) || text.chars().all(|c| matches!(c, '"' | ',' | ';'))
}

/// Whether a line is a row of dashes, or what a spreadsheet or `savetxt` has made of one.
pub(crate) fn is_rule(text: &str) -> bool {
    let text = cell(text);
    let marks = text.trim_start_matches(['\'', '=', '#', ' ']);
    let is_dash = |c| matches!(c, '-' | '‐'..='―' | '−' | '─' | ' ');
    text == "#NAME?" || marks.len() > 1 && marks.chars().all(is_dash)
}

/// Whether a line says that there is nothing.
pub(crate) fn is_none(text: &str) -> bool {
    ["none", "0", "n/a"].contains(&cell(text).trim_end_matches('.').to_lowercase().as_str())
}
