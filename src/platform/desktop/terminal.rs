//! The disk that the terminal is handed.

use std::path::Path;
use std::time::Duration;

use super::files::{self, Folder, ProgressBook, Scorebook};
use super::random::random_number;
use crate::play::Settings;
use crate::store::{
    Edit, Entry, FileError, GameId, GameResult, NotOpened, NotSaved, Outbox, Progress,
    ProgressChange, Recovery, Report,
};
use crate::terminal::Disk;

pub struct TerminalDisk {
    folder: Folder,
    book: Scorebook,
}

impl TerminalDisk {
    pub fn new(data_dir: Option<&Path>) -> Self {
        let folder = Folder::new(data_dir);
        Self { book: Scorebook::new(folder.clone()), folder }
    }
}

impl Disk for TerminalDisk {
    fn submit(&mut self, result: GameResult) {
        self.book.submit(result);
    }

    fn outbox(&self) -> &Outbox {
        self.book.outbox()
    }

    fn sync_scores(&mut self, patience: Duration) -> Report {
        let mut report = self.book.sync(patience);
        report.ledger.include(&self.folder.read().unwrap_or_default());
        report
    }

    fn edit_scores(
        &mut self,
        edit: &Edit,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<(), FileError> {
        self.book.edit(edit, patience, recoveries)?;
        // What the progress cannot take now waits in a file for whoever reads it next.
        let mut progress = ProgressBook::new(self.folder.clone());
        progress.follow(edit);
        progress.sync(patience, recoveries);
        Ok(())
    }

    fn sync_progress(
        &mut self,
        change: Option<Entry>,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> (Progress, Vec<FileError>) {
        let mut book = ProgressBook::new(self.folder.clone());
        if let Some(entry) = change {
            book.submit(ProgressChange { id: GameId(random_number()), entry });
        }
        book.sync(patience, recoveries)
    }

    fn read_settings(&self) -> Result<Settings, FileError> {
        self.folder.read()
    }

    fn update_settings(
        &self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
        change: &dyn Fn(&mut Settings),
    ) -> Result<(), FileError> {
        self.folder.update(patience, recoveries, change)
    }

    fn read_start(&self, path: &Path, most: usize) -> Result<Vec<u8>, NotOpened> {
        files::read_start(path, most)
    }

    fn save_as(&self, path: &Path, bytes: &[u8]) -> Result<(), NotSaved> {
        files::save_as(path, bytes)
    }
}
