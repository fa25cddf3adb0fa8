//! A build on any journal ends in an error or a sound book, and the same one when repeated.

#![no_main]

use fourward::Rules;
use fourward::book::{self, Book, BuildOptions};
use fourward_fuzz::scratch_file;

const HEADER_BYTES: usize = 15;

/// Gives each record, which is a length, a checksum and a body, the right checksum.
fn seal(mut records: &mut [u8]) -> Option<()> {
    loop {
        let (length, rest) = records.split_first_chunk_mut()?;
        let (checksum, rest) = rest.split_first_chunk_mut()?;
        let (body, rest) = rest.split_at_mut_checked(u32::from_le_bytes(*length) as usize)?;
        *checksum = crc32fast::hash(body).to_le_bytes();
        records = rest;
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes.to_vec();
    bytes.get_mut(HEADER_BYTES..).and_then(seal);
    let (journal, mut options) = (scratch_file("journal", bytes), BuildOptions::new(2));
    options.solver.hash_mib = 1;
    let build = || book::build(Rules::new(4, 3, 3).unwrap(), &options, &journal, &mut |_| {});
    if let Ok(book) = build() {
        Book::from_bytes(book.as_bytes().to_vec()).unwrap();
        assert_eq!(build().unwrap().as_bytes(), book.as_bytes());
    }
});
