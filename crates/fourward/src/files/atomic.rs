//! Replaces a file all at once or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// A file that takes the place of its path only at [`AtomicFile::commit`].
///
/// Dropping it, or a crash, leaves the old file as it was. A device or pipe, such as
/// `/dev/stdout`, cannot be replaced and is written directly.
pub struct AtomicFile {
    writer: BufWriter<File>,
    /// The temporary file, and the path that it will take.
    rename: Option<(TempPath, PathBuf)>,
}

impl AtomicFile {
    /// Starts to write `path`. A symbolic link is followed, and an old file's permissions are kept.
    ///
    /// # Errors
    /// If no file can be made beside `path`.
    pub fn create(path: impl AsRef<Path>) -> io::Result<AtomicFile> {
        let path = path.as_ref();
        let old = fs::metadata(path).ok();
        // These name an open stream, even where a shell has pointed that at a file.
        let is_stream =
            ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name));
        if is_stream || old.as_ref().is_some_and(|old| !old.is_file()) {
            let file = File::options().append(true).open(path)?;
            return Ok(AtomicFile { writer: BufWriter::new(file), rename: None });
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(Path::new("."));
        // Unlike a plain temporary file, this one gets the permissions of any new file.
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".fourward-")
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(AtomicFile { writer: BufWriter::new(file), rename: Some((temporary, target)) })
    }

    /// Puts what was written on disk and under the path.
    ///
    /// # Errors
    /// If writing or renaming fails; the old file is then unchanged.
    pub fn commit(self) -> io::Result<()> {
        let file = self.writer.into_inner()?;
        if let Some((temporary, target)) = self.rename {
            file.sync_all()?;
            drop(file);
            temporary.persist(target)?;
        }
        Ok(())
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Replaces a file's contents through an [`AtomicFile`].
///
/// # Errors
/// If the file cannot be written; the old one is then unchanged.
pub fn write_atomically(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(contents.as_ref())?;
    file.commit()
}
