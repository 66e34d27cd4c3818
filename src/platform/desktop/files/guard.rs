//! The right to replace a file.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::lock::Lock;
use super::{disk, links};
use crate::platform::data::Guard;
use crate::store::FileError;

pub struct FileGuard {
    lock: Lock,
    /// Of the file as we last read or wrote it.
    stamp: Stamp,
}

impl FileGuard {
    pub fn take(path: &Path, patience: Duration) -> Result<Self, FileError> {
        let lock = Lock::take(&links::resolve(path)?.with_extension("lock"), patience)?;
        Ok(Self { lock, stamp: Stamp::of(path) })
    }
}

impl Guard for FileGuard {
    fn replace(&mut self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        // A lock does not stop an editor, nor a machine on which locks fail.
        disk::replace(path, bytes, || {
            let is_untouched = self.lock.is_still_held() && Stamp::of(path) == self.stamp;
            if is_untouched { Ok(()) } else { Err(FileError::Busy) }
        })?;
        self.stamp = Stamp::of(path);
        Ok(())
    }
}

/// A file's size and date, which tell whether it has been written to since.
#[derive(PartialEq, Eq)]
struct Stamp(Option<(u64, SystemTime)>);

impl Stamp {
    fn of(path: &Path) -> Self {
        let Ok(target) = links::resolve(path) else { return Self(None) };
        // Opening makes a network client ask the server, and not its own cache.
        let _ = links::open_file(&target, File::options().read(true));
        let Ok(found) = fs::metadata(&target) else { return Self(None) };
        Self(found.modified().ok().map(|date| (found.len(), date)))
    }
}
