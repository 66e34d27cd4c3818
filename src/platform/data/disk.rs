//! What a platform gives the data folder to keep its files on.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::store::FileError;

pub trait Disk: Debug + Sync {
    /// A file's bytes, or `None` when it is missing.
    fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError>;

    /// Gives `path` these bytes, or leaves it as it was.
    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError>;

    fn rename(&self, from: &Path, to: &Path) -> Result<(), FileError>;

    /// Removes a file that does no harm if it stays.
    fn discard(&self, path: &Path);

    fn exists(&self, path: &Path) -> bool;

    /// The name and the path of everything in a folder; nothing if it cannot be read.
    fn list(&self, folder: &Path) -> Vec<(String, PathBuf)>;

    /// Take it before reading the file. `patience` is how long to wait for whoever has it.
    fn guard(&self, path: &Path, patience: Duration) -> Result<Box<dyn Guard>, FileError>;

    /// A name beside `path` under which to keep a file: `scores.damaged-2026-12-25-143005.ron`.
    fn dated(&self, path: &Path, label: &str) -> PathBuf;

    fn since_1970(&self) -> Duration;

    /// Makes `waiting/` or `earned/` ready to take a file, and says whether it is.
    fn prepare_waiting(&self, _folder: &Path) -> bool {
        true
    }

    fn list_waiting(&self, folder: &Path) -> Vec<(String, PathBuf)> {
        self.list(folder)
    }

    /// Clears away what killed saves have left in the data folder.
    fn clear_drafts(&self, _folder: &Path) {}
}

/// The right to replace one file, for as long as it is kept.
pub trait Guard {
    fn replace(&mut self, path: &Path, bytes: &[u8]) -> Result<(), FileError>;
}
