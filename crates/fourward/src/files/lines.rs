//! Reads lines of text, whatever system or program saved them.

use super::formats;
use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

const CHUNK_BYTES: usize = 16 << 10;

/// A line of text, without its line end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// The text.
    pub text: String,
}

/// Why text cannot be read. Reading goes on after [`TextError::LongLine`], and ends after the others.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// The system could not read it.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The line with this number is longer than [`Lines::MAX_LINE_BYTES`].
    #[error("line {0}: it is longer than {max} bytes; check the line ends", max = Lines::MAX_LINE_BYTES)]
    LongLine(usize),
    /// The bytes are not text.
    #[error("it is not text; unpack it if it is compressed, or save it as CSV if it is a workbook")]
    Binary,
    /// The file starts as this other format does.
    #[error("it is {0}, and not plain text; unpack it, or save it again as plain text or CSV")]
    Format(&'static str),
}

enum Source {
    Direct(Box<dyn Read + Send>),
    /// Chunks from a thread, so that a wait for them can end.
    Relayed(Receiver<io::Result<Vec<u8>>>),
    Ended,
}

enum Encoding {
    /// Too few bytes have come to tell.
    Unknown(Vec<u8>),
    Bytes,
    Utf16(Decoder),
}

/// The lines of a file or stream, each given as soon as it has arrived.
///
/// The text may be UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and lines may
/// end in LF, CRLF or CR.
pub struct Lines {
    source: Source,
    encoding: Encoding,
    ready: VecDeque<Result<Line, TextError>>,
    partial: Vec<u8>,
    lines_ended: usize,
    after_cr: bool,
    skips_long_line: bool,
}

impl Lines {
    /// The longest line that is read: 1 MiB.
    pub const MAX_LINE_BYTES: usize = 1 << 20;

    /// The lines of a file, or of a named pipe.
    ///
    /// # Errors
    /// If it cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Lines> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|error| with_hidden_extension(error, path))?;
        if file.metadata()?.is_file() { Ok(Lines::new(file)) } else { Lines::stream(file) }
    }

    /// The lines of a reader that never keeps its caller waiting, such as bytes in memory.
    pub fn new(reader: impl Read + Send + 'static) -> Lines {
        Lines::of(Source::Direct(Box::new(reader)))
    }

    pub(crate) fn of_text(text: &str) -> Lines {
        Lines::new(io::Cursor::new(text.to_owned()))
    }

    /// The lines of a pipe or terminal. A thread reads it, a little ahead of the caller.
    ///
    /// # Errors
    /// If the thread cannot be started.
    pub fn stream(mut reader: impl Read + Send + 'static) -> io::Result<Lines> {
        let (sender, receiver) = mpsc::sync_channel(2);
        std::thread::Builder::new().spawn(move || {
            loop {
                let chunk = read_chunk(&mut reader);
                let is_last = !chunk.as_ref().is_ok_and(|bytes| !bytes.is_empty());
                if sender.send(chunk).is_err() || is_last {
                    break;
                }
            }
        })?;
        Ok(Lines::of(Source::Relayed(receiver)))
    }

    /// Waits at most `patience` for a line or the end, and says whether `next` now has one at hand.
    #[doc(hidden)]
    pub fn wait(&mut self, patience: Duration) -> bool {
        let start = Instant::now();
        while self.ready.is_empty() {
            let chunk = match &mut self.source {
                Source::Ended => break,
                Source::Direct(reader) => read_chunk(reader),
                Source::Relayed(chunks) => {
                    match chunks.recv_timeout(patience.saturating_sub(start.elapsed())) {
                        Ok(chunk) => chunk,
                        Err(RecvTimeoutError::Timeout) => return false,
                        Err(RecvTimeoutError::Disconnected) => Ok(Vec::new()),
                    }
                }
            };
            if let Err(error) = chunk.map_err(TextError::from).and_then(|bytes| self.decode(bytes))
            {
                self.source = Source::Ended;
                self.ready.push_back(Err(error));
            }
        }
        true
    }

    fn of(source: Source) -> Lines {
        Lines {
            source,
            encoding: Encoding::Unknown(Vec::new()),
            ready: VecDeque::new(),
            partial: Vec::new(),
            lines_ended: 0,
            after_cr: false,
            skips_long_line: false,
        }
    }

    /// Takes in a chunk; an empty one is the end.
    fn decode(&mut self, mut bytes: Vec<u8>) -> Result<(), TextError> {
        let is_end = bytes.is_empty();
        if let Encoding::Unknown(start) = &mut self.encoding {
            start.append(&mut bytes);
            if start.len() < 2 && start != b"\n" && !is_end {
                return Ok(());
            }
            bytes = std::mem::take(start);
            self.encoding = match bytes[..] {
                [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Encoding::Utf16(UTF_16LE.new_decoder()),
                [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Encoding::Utf16(UTF_16BE.new_decoder()),
                _ => Encoding::Bytes,
            };
        }
        if let Encoding::Utf16(decoder) = &mut self.encoding {
            let mut text = String::with_capacity(3 * bytes.len() + 16);
            let _ = decoder.decode_to_string(&bytes, &mut text, is_end);
            bytes = text.into_bytes();
        }
        self.split(&bytes)?;
        if is_end {
            self.source = Source::Ended;
            if !self.partial.is_empty() {
                self.end_line();
            }
        }
        Ok(())
    }

    fn split(&mut self, bytes: &[u8]) -> Result<(), TextError> {
        for &byte in bytes {
            let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                0 => return Err(TextError::Binary),
                b'\n' if after_cr => {}
                b'\n' | b'\r' => self.end_line(),
                _ if self.skips_long_line => {}
                _ if self.partial.len() == Lines::MAX_LINE_BYTES => {
                    self.skips_long_line = true;
                    self.partial = Vec::new();
                    self.ready.push_back(Err(TextError::LongLine(self.lines_ended + 1)));
                }
                _ => self.partial.push(byte),
            }
            if self.lines_ended == 0
                && let Some(format) = formats::with_signature(&self.partial)
            {
                return Err(TextError::Format(format));
            }
        }
        Ok(())
    }

    fn end_line(&mut self) {
        self.lines_ended += 1;
        if std::mem::take(&mut self.skips_long_line) {
            return;
        }
        // Joined files carry byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
        let bytes = self.partial.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&self.partial);
        let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
        let text = match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(),
        };
        self.ready.push_back(Ok(Line { number: self.lines_ended, text }));
        self.partial.clear();
    }
}

impl Iterator for Lines {
    type Item = Result<Line, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.wait(Duration::MAX) {}
        self.ready.pop_front()
    }
}

/// Windows hides extensions, so that the `CP3.txt` that it shows is often `CP3.txt.txt`.
fn with_hidden_extension(error: io::Error, path: &Path) -> io::Error {
    let is_there = |extension: &&str| path.with_added_extension(extension).is_file();
    match ["txt", "csv", "rtf"].into_iter().find(is_there) {
        Some(extension) if error.kind() == io::ErrorKind::NotFound => {
            let hint = format!("there is no such file, but there is one with `.{extension}` added");
            io::Error::new(error.kind(), hint)
        }
        _ => error,
    }
}

fn read_chunk(reader: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; CHUNK_BYTES];
    loop {
        match reader.read(&mut bytes) {
            Ok(length) => {
                bytes.truncate(length);
                return Ok(bytes);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}
