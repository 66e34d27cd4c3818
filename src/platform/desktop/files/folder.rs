//! The data folder on a real disk: its place, its crash log, and the way to its files.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::guard::FileGuard;
use super::lock::Lock;
use super::{crash_log, disk, leftovers, names, retry};
use crate::platform::data::{Disk, Folder, Guard};
use crate::store::FileError;

impl Folder {
    /// The given folder, or else the platform's per-user data folder. Nothing is created yet.
    pub fn new(chosen: Option<&Path>) -> Self {
        Self::on(
            &RealDisk,
            match chosen {
                Some(path) => Some(std::path::absolute(path).unwrap_or_else(|_| path.to_owned())),
                None => directories::BaseDirs::new().map(|dirs| dirs.data_dir().join("xo-nim")),
            },
        )
    }

    /// Claims the unfinished games for as long as the lock is kept.
    ///
    /// # Errors
    /// [`FileError::Busy`] when another window has them.
    pub fn claim_games(&self) -> Result<Lock, FileError> {
        Lock::take(&self.join("window.lock")?, Duration::ZERO)
    }

    /// Appends to the crash log and gives its path, if it could be written.
    pub fn log_crash(&self, report: &str) -> Option<PathBuf> {
        let path = self.join("crash.log").ok()?;
        crash_log::append(&path, report).ok()?;
        Some(path)
    }
}

#[derive(Debug)]
struct RealDisk;

impl Disk for RealDisk {
    fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError> {
        disk::read(path)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        disk::replace(path, bytes, || Ok(()))
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), FileError> {
        retry::while_held(|| std::fs::rename(from, to)).map_err(disk::write_error(from))
    }

    fn discard(&self, path: &Path) {
        disk::discard(path);
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn list(&self, folder: &Path) -> Vec<(String, PathBuf)> {
        disk::list(folder)
    }

    fn guard(&self, path: &Path, patience: Duration) -> Result<Box<dyn Guard>, FileError> {
        Ok(Box::new(FileGuard::take(path, patience)?))
    }

    fn dated(&self, path: &Path, label: &str) -> PathBuf {
        names::dated(path, label)
    }

    fn since_1970(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn prepare_waiting(&self, folder: &Path) -> bool {
        disk::create_waiting_folder(folder).is_ok()
    }

    fn list_waiting(&self, folder: &Path) -> Vec<(String, PathBuf)> {
        disk::list_waiting(folder)
    }

    fn clear_drafts(&self, folder: &Path) {
        leftovers::clear_drafts(folder);
    }
}
