//! What only a desktop's data folder has: a place on disk, a lock and a crash log.

use std::path::{Path, PathBuf};

use super::crash_log;
use super::lock::Lock;
use crate::platform::data::Folder;
use crate::store::FileError;

impl Folder {
    /// The given folder, or else the platform's per-user data folder. Nothing is created yet.
    pub fn new(chosen: Option<&Path>) -> Self {
        Self::at(match chosen {
            Some(path) => Some(std::path::absolute(path).unwrap_or_else(|_| path.to_owned())),
            None => directories::BaseDirs::new().map(|dirs| dirs.data_dir().join("xo-nim")),
        })
    }

    /// Claims the unfinished games for as long as the lock is kept.
    ///
    /// # Errors
    /// [`FileError::Busy`] when another window has them.
    pub fn claim_games(&self) -> Result<Lock, FileError> {
        Lock::take(&self.join("window.lock")?, std::time::Duration::ZERO)
    }

    /// Appends to the crash log and gives its path, if it could be written.
    pub fn log_crash(&self, report: &str) -> Option<PathBuf> {
        let path = self.join("crash.log").ok()?;
        crash_log::append(&path, report).ok()?;
        Some(path)
    }
}
