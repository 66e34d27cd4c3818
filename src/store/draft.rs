//! A file is written whole under another name, then renamed into place.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{FileError, disk, flush, links, retry, sharing};

/// Bytes that are on the disk, ready to take a file's place. Dropping it leaves no trace.
pub struct Draft {
    /// `scores.ron.5be1f0c2a7d94e13.tmp`: a name that no other writer has.
    path: PathBuf,
    target: PathBuf,
    file: Option<File>,
}

impl Draft {
    pub fn write(target: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        // A link that cannot or must not be followed is itself replaced.
        let target = links::resolve(target).unwrap_or_else(|_| target.to_owned());
        Self::write_beside(&target, bytes).map_err(FileError::writing(&target))
    }

    fn write_beside(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        disk::create_folder_of(target)?;
        let path = target.with_added_extension(format!("{:016x}.tmp", disk::unique_number()));
        // This never follows a link.
        let file = File::create_new(&path)?;
        let mut draft = Self { path, target: target.to_owned(), file: None };
        let file = draft.file.insert(file);
        // The lock tells whoever clears away old drafts that this one's writer is alive.
        let _ = file.try_lock();
        sharing::copy_permissions(target, file);
        sharing::share(file, &draft.path);
        file.write_all(bytes)?;
        flush::contents(file)?;
        Ok(draft)
    }

    /// The target has the new bytes, on the disk, by the time this returns.
    pub fn put_in_place(mut self) -> Result<(), FileError> {
        // Some network drives do not rename an open file.
        self.close();
        if let Err(error) = retry::while_held(|| fs::rename(&self.path, &self.target)) {
            let denied = error.kind() == ErrorKind::PermissionDenied;
            if denied && sharing::is_reserved_to_another_user(&self.target) {
                return Err(FileError::NotOwner(self.target.clone()));
            }
            return Err(FileError::writing(&self.target)(error));
        }
        flush::name(&self.target).map_err(FileError::writing(&self.target))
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
        let _ = fs::remove_file(&self.path);
    }
}
