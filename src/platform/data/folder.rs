//! The data folder's place, and the names of the files in it.

use std::path::{Path, PathBuf};

use super::Disk;
use crate::store::{FileError, Format, Ledger, Location};

#[derive(Clone, Debug)]
pub struct Folder {
    /// A machine with no home folder has nowhere to keep anything.
    pub(super) path: Option<PathBuf>,
    pub(super) disk: &'static dyn Disk,
}

impl Folder {
    pub fn on(disk: &'static dyn Disk, path: Option<PathBuf>) -> Self {
        Self { path, disk }
    }

    pub fn scores_path(&self) -> Option<PathBuf> {
        self.file::<Ledger>().ok()
    }

    pub(in crate::platform) fn join(&self, name: &str) -> Result<PathBuf, FileError> {
        self.path.as_ref().map(|folder| folder.join(name)).ok_or(FileError::NoFolder)
    }

    pub(super) fn file<F: Format>(&self) -> Result<PathBuf, FileError> {
        self.join(&format!("{}.ron", F::STEM))
    }
}

/// A path, as the user is told it.
pub fn locate(path: &Path) -> Location {
    Location(path.to_string_lossy().into_owned())
}
