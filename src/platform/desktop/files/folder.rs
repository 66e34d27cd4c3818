//! The data folder's place, and the names of the files in it.

use std::path::{Path, PathBuf};

use super::crash_log;
use super::lock::Lock;
use crate::store::{FileError, Format, Ledger};

/// Where the files are. A machine with no home folder has nowhere.
#[derive(Clone, Debug)]
pub struct Folder(Option<PathBuf>);

impl Folder {
    /// The given folder, or else the platform's per-user data folder. Nothing is created yet.
    pub fn new(chosen: Option<&Path>) -> Self {
        Self(match chosen {
            Some(path) => Some(std::path::absolute(path).unwrap_or_else(|_| path.to_owned())),
            None => directories::BaseDirs::new().map(|dirs| dirs.data_dir().join("xo-nim")),
        })
    }

    pub fn scores_path(&self) -> Option<PathBuf> {
        self.file::<Ledger>(".ron").ok()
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

    pub(super) fn join(&self, name: &str) -> Result<PathBuf, FileError> {
        self.0.as_ref().map(|folder| folder.join(name)).ok_or(FileError::NoFolder)
    }

    pub(super) fn file<F: Format>(&self, ending: &str) -> Result<PathBuf, FileError> {
        self.join(&format!("{}{ending}", F::STEM))
    }
}
