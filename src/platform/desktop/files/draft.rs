//! A file is written whole under another name, then renamed into place.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{flush, retry, sharing};

/// Bytes on their way to a file's place. Dropping it leaves no trace.
pub struct Draft {
    path: PathBuf,
    target: PathBuf,
    file: Option<File>,
}

impl Draft {
    /// An empty draft with the permissions of `target`. `path` is beside `target`, and is a name
    /// that no other writer has.
    pub fn create(path: PathBuf, target: &Path) -> io::Result<Self> {
        // This never follows a link.
        let file = File::create_new(&path)?;
        // The lock tells whoever clears away old drafts that this one's writer is alive.
        let _ = file.try_lock();
        sharing::copy_permissions(target, &file);
        Ok(Self { path, target: target.to_owned(), file: Some(file) })
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    /// Opens the draft to the other users of its folder, if that is shared.
    pub fn share(&self) {
        if let Some(file) = &self.file {
            sharing::share(file, &self.path);
        }
    }

    /// The bytes are on the disk by the time this returns.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let file = self.file.as_mut().ok_or(io::ErrorKind::NotFound)?;
        file.write_all(bytes)?;
        flush::contents(file)
    }

    /// The target has all the new bytes or, after an error, is as it was.
    pub fn put_in_place(mut self) -> io::Result<()> {
        // Some network drives do not rename an open file.
        self.close();
        retry::while_held(|| fs::rename(&self.path, &self.target))
    }

    fn close(&mut self) {
        if let Some(file) = self.file.take() {
            let _ = file.unlock();
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.close();
        let _ = retry::while_held(|| fs::remove_file(&self.path));
    }
}
