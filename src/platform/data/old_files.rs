//! Finding the files of formats 1 to 3, and clearing them away once `scores.ron` holds all that they
//! say of players.

use std::time::Duration;

use super::Guard;
use super::file::{backup_of, read_at};
use super::folder::Folder;
use crate::play::{SavedGames, Settings};
use crate::store::conversion::{self, OldFiles, ProgressFile, RemovedFile};
use crate::store::{FileError, Format, Recovery};

/// Which old files were found.
#[derive(Clone, Copy, Default)]
pub struct FoundOldFiles {
    progress: bool,
    removed: bool,
    settings: bool,
    games: bool,
}

impl FoundOldFiles {
    pub fn among(old: &OldFiles) -> Self {
        Self {
            progress: old.progress.is_some(),
            removed: old.removed.is_some(),
            settings: old.settings.is_some(),
            games: old.games.is_some(),
        }
    }
}

impl Folder {
    /// The settings and the games are looked at only `with_window_files`.
    pub(super) fn read_old_files(
        &self,
        with_window_files: bool,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<OldFiles, FileError> {
        let mut old = OldFiles {
            progress: self.load_if_there(patience, recoveries)?,
            removed: self.load_if_there(patience, recoveries)?,
            ..OldFiles::default()
        };
        if with_window_files {
            // Trouble with these two never keeps a score from being saved.
            let read = |path| self.disk.read(path).ok().flatten();
            let (settings, games) = (self.file::<Settings>()?, self.file::<SavedGames>()?);
            old.settings = read(&settings).and_then(|bytes| conversion::old_settings(&bytes));
            old.games = read(&games).and_then(|bytes| conversion::old_games(&bytes));
        }
        Ok(old)
    }

    fn load_if_there<F: Format + Default>(
        &self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<Option<F>, FileError> {
        let read = read_at(self.disk, &self.file::<F>()?).transpose();
        read.map(|read| self.mend(read, patience, recoveries)).transpose()
    }

    /// Keeps an older copy of the game from adding to `progress.ron` while we read and delete it.
    pub(super) fn guard_old_progress(
        &self,
        patience: Duration,
    ) -> Result<Option<Box<dyn Guard>>, FileError> {
        let path = self.file::<ProgressFile>()?;
        self.disk.exists(&path).then(|| self.disk.guard(&path, patience)).transpose()
    }

    /// A file that stays does no harm, since the ledger knows that it has taken it in.
    pub(super) fn clear_old_files(&self, found: FoundOldFiles, recoveries: &mut Vec<Recovery>) {
        let ended = [
            (found.progress, self.file::<ProgressFile>()),
            (found.removed, self.file::<RemovedFile>()),
        ];
        for (was_found, path) in ended {
            if let (true, Ok(path)) = (was_found, path) {
                self.disk.discard(&backup_of(&path));
                self.disk.discard(&path);
            }
        }
        // Reading a file and saving it unchanged rewrites it in today's format.
        if found.settings {
            let _ = self.update(Duration::ZERO, recoveries, |_: &mut Settings| {});
        }
        if found.games {
            let _ = self.update(Duration::ZERO, recoveries, |_: &mut SavedGames| {});
        }
    }
}
