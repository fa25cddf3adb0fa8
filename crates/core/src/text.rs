//! What word processors, spreadsheets and programs do to text. Every reader undoes it here.

use std::borrow::Cow;

/// Replaces what word processors and input methods put in place of plain characters.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |c| match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}' => None,
        '“' | '”' | '„' | '‘' | '’' => Some('"'),
        '−' | '‐'..='―' | '﹣' => Some('-'),
        '│' | '┃' | '║' => Some('|'),
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        c if !c.is_ascii() && c.is_whitespace() => Some(' '),
        c => Some(c),
    };
    text.chars().filter_map(plain).collect::<String>().into()
}

/// The error value that a line starts with, such as `#DIV/0!` or `#WERT!`. It stands where a value
/// was lost, and must not pass for a comment.
pub fn spreadsheet_error(line: &str) -> Option<&str> {
    let cell = line.trim_start_matches([' ', '"']).split([',', ';', '\t', ' ', '"']).next()?;
    let is_shouted = |name: &str| {
        name.contains(char::is_uppercase)
            && !name.contains(char::is_lowercase)
            && (name.ends_with(['!', '?']) || ["N/A", "N/D", "NV"].contains(&name))
    };
    let is_error = cell.strip_prefix('#').is_some_and(is_shouted) || cell.starts_with("Err:5");
    is_error.then_some(cell)
}

/// Whether Python prints this word round numbers, as in `array([np.int64(4)], dtype=int8)`.
pub fn is_wrapper(word: &str) -> bool {
    word.starts_with("np.")
        || word.starts_with("dtype=")
        || ["array", "tensor", "matrix"].contains(&word)
}

/// The start of a user's text, short enough for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
