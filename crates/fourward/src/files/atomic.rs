//! Replaces a file all at once or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// A file that takes the place of its path only at [`AtomicFile::commit`].
///
/// Dropping it, or a crash, leaves the old file as it was. While it lives, no other can be made
/// for the same path. A device or pipe, such as `/dev/stdout`, cannot be replaced and is written
/// directly.
pub struct AtomicFile {
    writer: BufWriter<File>,
    draft: Option<Draft>,
    /// After a failed write the contents have a gap, even if later writes succeed.
    has_failed: bool,
}

impl AtomicFile {
    /// Starts to write `path`. A symbolic link is followed, and an old file's permissions are kept.
    ///
    /// # Errors
    /// If the file is read-only or being written, or no file can be made beside it.
    pub fn create(path: impl AsRef<Path>) -> io::Result<AtomicFile> {
        let path = path.as_ref();
        let old = fs::metadata(path).ok();
        let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        if ends_as_folder || old.as_ref().is_some_and(|old| old.is_dir()) {
            return Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"));
        }
        // These name an open stream, even where a shell has pointed that at a file.
        let is_stream =
            ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name));
        if is_stream || old.as_ref().is_some_and(|old| !old.is_file()) {
            let writer = BufWriter::new(File::options().append(true).open(path)?);
            return Ok(AtomicFile { writer, draft: None, has_failed: false });
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        let draft = Draft::create(fs::canonicalize(path).or_else(|_| std::path::absolute(path))?)?;
        if let Some(old) = old {
            draft.file.set_permissions(old.permissions())?;
        }
        let writer = BufWriter::new(draft.file.try_clone()?);
        Ok(AtomicFile { writer, draft: Some(draft), has_failed: false })
    }

    /// Puts what was written on disk and under the path.
    ///
    /// # Errors
    /// If any write has failed, or renaming does; the old file is then unchanged.
    pub fn commit(mut self) -> io::Result<()> {
        self.writer.flush()?;
        if self.has_failed {
            return Err(io::Error::other("a part of it could not be written"));
        }
        self.draft.map_or(Ok(()), Draft::publish)
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.writer.write(bytes);
        self.has_failed |= written.as_ref().is_err_and(|why| why.kind() != ErrorKind::Interrupted);
        written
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

/// The hidden file that becomes the target. Its name follows from the target's, so the next writer
/// finds what a killed one left. Only the holder of its lock may rename or remove it.
struct Draft {
    file: File,
    path: PathBuf,
    target: PathBuf,
    is_published: bool,
}

impl Draft {
    fn create(target: PathBuf) -> io::Result<Draft> {
        let name = crc32fast::hash(target.file_name().unwrap_or_default().as_encoded_bytes());
        let path = target.with_file_name(format!(".fourward-{name:08x}.partial"));
        if fs::symlink_metadata(&path).is_ok_and(|found| found.is_file())
            && let Ok(abandoned) = File::open(&path)
        {
            claim(&abandoned, &path)?;
            fs::remove_file(&path)?;
        }
        let file = File::create_new(&path)
            .map_err(|why| if why.kind() == ErrorKind::AlreadyExists { busy() } else { why })?;
        claim(&file, &path)?;
        Ok(Draft { file, path, target, is_published: false })
    }

    fn publish(mut self) -> io::Result<()> {
        self.file.sync_all()?;
        // Where the file system has no locks, another writer may have taken the name.
        if !is_at(&self.file, &self.path) {
            return Err(busy());
        }
        fs::rename(&self.path, &self.target)?;
        self.is_published = true;
        // Callers go on to remove journals, which a power cut must not find gone before the rename
        // is on disk. Not every system can sync a folder.
        let _ = self.target.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if !self.is_published && is_at(&self.file, &self.path) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Locks the file, and makes sure that it had not lost its name by then.
fn claim(file: &File, path: &Path) -> io::Result<()> {
    let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    if is_held || !is_at(file, path) { Err(busy()) } else { Ok(()) }
}

fn busy() -> io::Error {
    io::Error::new(ErrorKind::ResourceBusy, "another run is writing it")
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let (open, named) = (file.metadata(), fs::symlink_metadata(path));
    open.is_ok_and(|open| named.is_ok_and(|named| open.ino() == named.ino()))
}

#[cfg(not(unix))]
fn is_at(_: &File, path: &Path) -> bool {
    path.exists()
}
