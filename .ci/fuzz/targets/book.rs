//! A book that is accepted finds what it lists, and merges into one that is accepted.

#![no_main]

use fourward::book::Book;

/// Where the checksum lies; it covers all that follows.
const CHECKSUM: std::ops::Range<usize> = 12..16;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes.to_vec();
    if let Some(checksum) = bytes.get(CHECKSUM.end..).map(crc32fast::hash) {
        bytes[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
    }
    let Ok(book) = Book::from_bytes(bytes) else { return };
    let counted: usize = book.plies().iter().map(|ply| ply.exact + ply.bounded).sum();
    assert_eq!(book.entries().count(), counted);
    for (board, bounds) in book.entries().flatten() {
        assert_eq!(book.bounds(&board), Some(bounds));
    }
    if let Ok(merged) = book.merge(&[]) {
        Book::from_bytes(merged.as_bytes().to_vec()).unwrap();
    }
});
