//! The data folder's place, and the names of the files in it.

use std::path::{Path, PathBuf};

use crate::store::{FileError, Format, Ledger, Location};

/// Where the files are. A machine with no home folder has nowhere.
#[derive(Clone, Debug)]
pub struct Folder(Option<PathBuf>);

impl Folder {
    pub fn at(path: Option<PathBuf>) -> Self {
        Self(path)
    }

    pub fn scores_path(&self) -> Option<PathBuf> {
        self.file::<Ledger>(".ron").ok()
    }

    pub(in crate::platform) fn join(&self, name: &str) -> Result<PathBuf, FileError> {
        self.0.as_ref().map(|folder| folder.join(name)).ok_or(FileError::NoFolder)
    }

    pub(super) fn file<F: Format>(&self, ending: &str) -> Result<PathBuf, FileError> {
        self.join(&format!("{}{ending}", F::STEM))
    }
}

/// A path, as the user is told it.
pub fn locate(path: &Path) -> Location {
    Location(path.to_string_lossy().into_owned())
}
