//! A disk in memory that can fail at any write, with a clock and randomness that repeat.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use xo_nim::platform::data::{Disk, Guard, locate};
use xo_nim::store::{DiskError, FileError};

static TICKS: AtomicU64 = AtomicU64::new(0);

/// In milliseconds. Each reading is later than the last.
pub fn clock() -> u64 {
    TICKS.fetch_add(1, Relaxed) + 1
}

/// An odd factor gives each tick another number, in no useful order.
pub fn entropy() -> u64 {
    clock().wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Nothing more is written or deleted, which is all that a disk sees of a kill.
    Kill,
    Full,
}

#[derive(Clone, Debug, Default)]
pub struct MemoryDisk(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    files: BTreeMap<PathBuf, Vec<u8>>,
    /// With how many writes and deletions come before it.
    planned: Option<(Fault, usize)>,
    struck: Option<Fault>,
}

impl MemoryDisk {
    pub fn begin_year(&self, seed: u64) {
        *self.contents() = Contents::default();
        TICKS.store(seed << 20, Relaxed);
    }

    pub fn plan(&self, fault: Fault, after: usize) {
        self.contents().planned = Some((fault, after));
    }

    /// Gives the planned fault, if it came to that.
    pub fn mend(&self) -> Option<Fault> {
        self.contents().planned = None;
        self.contents().struck.take()
    }

    pub fn file_with(&self, folder: &Path, text: &str) -> Option<PathBuf> {
        let contents = self.contents();
        let mut files = contents.files.iter().filter(|(path, _)| path.starts_with(folder));
        let found = files.find(|(_, bytes)| String::from_utf8_lossy(bytes).contains(text));
        found.map(|(path, _)| path.clone())
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    /// Counts one write or deletion, and gives the fault that it meets.
    fn meet_fault(&self) -> Option<Fault> {
        let contents = &mut *self.contents();
        match &mut contents.planned {
            Some((fault, 0)) => contents.struck = Some(*fault),
            Some((_, after)) => *after -= 1,
            None => {}
        }
        contents.struck
    }
}

impl Disk for MemoryDisk {
    fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError> {
        Ok(self.contents().files.get(path).cloned())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        if self.meet_fault().is_some() {
            return Err(FileError::Write(locate(path), DiskError::DiskFull));
        }
        self.contents().files.insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn rename(&self, from: &Path, _: &Path) -> Result<(), FileError> {
        panic!("{} was set aside as damaged", from.display())
    }

    fn discard(&self, path: &Path) {
        if self.meet_fault() != Some(Fault::Kill) {
            self.contents().files.remove(path);
        }
    }

    fn exists(&self, path: &Path) -> bool {
        self.contents().files.contains_key(path)
    }

    fn list(&self, folder: &Path) -> Vec<(String, PathBuf)> {
        let named = |it: &PathBuf| (it.file_name().unwrap().to_string_lossy().into(), it.clone());
        self.contents().files.keys().filter(|it| it.parent() == Some(folder)).map(named).collect()
    }

    /// Windows take turns here, so no lock is ever busy.
    fn guard(&self, _: &Path, _: Duration) -> Result<Box<dyn Guard>, FileError> {
        Ok(Box::new(self.clone()))
    }

    fn dated(&self, path: &Path, label: &str) -> PathBuf {
        path.with_extension(format!("{label}-{}.ron", clock()))
    }

    fn since_1970(&self) -> Duration {
        Duration::from_millis(clock())
    }
}

impl Guard for MemoryDisk {
    fn replace(&mut self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        Disk::replace(self, path, bytes)
    }
}
