//! The data folder: versioned records, locking and recovery. `docs/data.md` describes the files.
//! Also the files that a user names: class lists to read, and exports to save.

mod cells;
mod chosen_file;
mod class_list;
mod crash_log;
mod diagnosis;
mod disk;
mod draft;
mod encoding;
mod errors;
mod file;
mod flush;
mod leftovers;
mod links;
mod lock;
mod outbox;
mod progress;
pub mod records;
mod retry;
mod scorebook;
mod scores;
mod sharing;
mod syntax;
mod ticket;
mod waiting;

use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use cells::guarded;
pub use chosen_file::{NotSaved, save_as};
pub use class_list::{BadList, ClassList, Column, LeftOut, Omission, Reading};
pub use disk::MOST_FILE_BYTES;
pub use errors::{ContentError, Damage, DamageKind, DiskError, FileError, Recovery};
pub use file::{Format, load, read, update};
pub use lock::Lock;
pub use outbox::{Outbox, ResultStatus};
pub use progress::{Progress, ProgressChange};
pub use scorebook::{Edit, Report, Scorebook};
pub use scores::{GameId, GameResult, Ledger, MOST_PLAYERS};

/// The files that hold the data. Every other file in the folder serves one of them.
const MAIN_STEMS: [&str; 5] = ["scores", "games", "settings", "progress", "machines"];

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

    fn join(&self, name: &str) -> Result<PathBuf, FileError> {
        self.0.as_ref().map(|folder| folder.join(name)).ok_or(FileError::NoFolder)
    }

    fn file<F: Format>(&self, ending: &str) -> Result<PathBuf, FileError> {
        self.join(&format!("{}{ending}", F::STEM))
    }
}

/// The time in UTC, fit for a file name: `2026-12-25-143005`.
fn timestamp() -> String {
    // The formatter panics on a clock set before 1970, and fails after the year 9999.
    let last = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(253_402_300_799);
    let now = SystemTime::now().clamp(SystemTime::UNIX_EPOCH, last);
    humantime::format_rfc3339_seconds(now).to_string().replace('T', "-").replace([':', 'Z'], "")
}
