//! Joins the lines over which numpy wraps a long row of numbers.

use super::words;

/// A line that ended among the numbers in a bracket, with the lines that have gone on with them.
pub(super) struct Wrapped {
    pub line: usize,
    pub text: String,
}

impl Wrapped {
    pub fn started_by(number: usize, line: &str) -> Option<Wrapped> {
        let (_, inside) = line.rsplit_once('[')?;
        let is_open = !inside.contains(']') && holds_only_numbers(inside);
        is_open.then(|| Wrapped { line: number, text: line.to_owned() })
    }

    /// Takes a line that goes on with the numbers, and says whether it did.
    pub fn take(&mut self, line: &str) -> bool {
        let inside = line.split(']').next().unwrap_or_default();
        let goes_on = line.starts_with(']') || !inside.contains('[') && holds_only_numbers(inside);
        if goes_on {
            self.text.extend([" ", line]);
        }
        goes_on
    }
}

fn holds_only_numbers(text: &str) -> bool {
    let words = words::split(text);
    !words.is_empty() && words.iter().all(words::Word::is_value)
}
