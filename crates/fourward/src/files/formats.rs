//! Knows the files that are handed in by mistake for text.

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "a ZIP archive, or a document or workbook such as .docx or .xlsx"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel file"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"%PDF-", "a PDF"),
    (b"<!DOCTYPE", "a web page"),
    (b"<html", "a web page"),
    (b"\x1f\x8b", "compressed with gzip"),
    (b"\x93NUMPY", "a binary array from numpy's `save`"),
    (b"\x80\x04", "a Python pickle"),
    (b"\x80\x05", "a Python pickle"),
    (b"MATLAB 5.0 MAT", "a MAT-file"),
    (b"MATLAB 7.3 MAT", "a MAT-file"),
    (b"\x89PNG", "an image"),
    (b"\xff\xd8\xff", "an image"),
];

/// The format whose signature is exactly these bytes, in words.
pub(super) fn with_signature(start: &[u8]) -> Option<&'static str> {
    let known = SIGNATURES.iter().find(|(signature, _)| signature.eq_ignore_ascii_case(start));
    known.map(|&(_, name)| name)
}
