//! The files that the terminal is handed.

use std::path::Path;
use std::time::Duration;

use super::files::{self, Folder, Journal};
use crate::store::{Change, Edit, FileError, NotOpened, NotSaved, Recovery, Report};
use crate::terminal::TerminalStorage;

pub struct BlockingStorage(Journal);

impl BlockingStorage {
    pub fn new(data_dir: Option<&Path>) -> Self {
        Self(Journal::new(Folder::new(data_dir)))
    }
}

impl TerminalStorage for BlockingStorage {
    fn submit(&mut self, change: Change) {
        self.0.submit(change);
    }

    fn sync(&mut self, patience: Duration) -> Report {
        self.0.sync(patience)
    }

    fn edit(
        &mut self,
        edits: &[Edit],
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<(), FileError> {
        self.0.edit(edits, patience, recoveries)
    }

    fn read_start(&self, path: &Path, most: usize) -> Result<Vec<u8>, NotOpened> {
        files::read_start(path, most)
    }

    fn save_as(&self, path: &Path, bytes: &[u8]) -> Result<(), NotSaved> {
        files::save_as(path, bytes)
    }
}
