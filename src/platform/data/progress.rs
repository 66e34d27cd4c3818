//! Keeping `progress.ron`: changes go in, and none is lost whatever the disk or other windows do.

use std::time::Duration;

use super::file::LockedFile;
use super::folder::Folder;
use super::waiting;

use crate::store::{Edit, FileError, GameId, Progress, ProgressChange, Recovery};

#[derive(Clone)]
pub struct ProgressBook {
    folder: Folder,
    /// What no file has taken, oldest first.
    in_memory: Vec<ProgressChange>,
    has_failed: bool,
}

impl ProgressBook {
    pub fn new(folder: Folder) -> Self {
        Self { folder, in_memory: Vec::new(), has_failed: false }
    }

    /// Takes a change in charge. [`ProgressBook::sync`] writes it.
    pub fn submit(&mut self, change: ProgressChange) {
        self.in_memory.push(change);
    }

    /// As [`ProgressBook::submit`], for what follows from an edit of the scores.
    pub fn follow(&mut self, edit: &Edit) {
        let change = |entry| ProgressChange { id: GameId(self.folder.disk.random_number()), entry };
        self.in_memory.extend(edit.in_progress().map(change));
    }

    /// Whether something that matters could not be written, and is lost if the process ends now.
    pub fn is_at_risk(&self) -> bool {
        self.has_failed && self.in_memory.iter().any(ProgressChange::matters)
    }

    /// Whether no change is in memory alone.
    pub fn is_saved(&self) -> bool {
        self.in_memory.is_empty()
    }

    /// Records every change that waits, from any process. Gives the progress, with what could not
    /// be recorded too, and what stood in the way.
    pub fn sync(
        &mut self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> (Progress, Vec<FileError>) {
        // If this fails, so does the save that follows, which reports it.
        let is_written = |it: &&ProgressChange| waiting::add(&self.folder, it.id, *it).is_ok();
        let written = self.in_memory.iter().take_while(is_written).count();
        let mut own: Vec<ProgressChange> = self.in_memory.drain(..written).collect();
        own.extend_from_slice(&self.in_memory);

        let listing = waiting::list::<ProgressChange>(&self.folder, recoveries);
        let changes: Vec<_> = listing.files.iter().map(|it| &it.contents).chain(&own).collect();
        let mut errors = Vec::from_iter(listing.error);
        let progress = match self.record(&changes, patience, recoveries) {
            Ok(progress) => {
                // One left behind does no harm: its id is in the progress.
                listing.files.iter().for_each(|file| self.folder.disk.discard(&file.path));
                self.in_memory.clear();
                progress
            }
            Err(error) => {
                errors.insert(0, error);
                self.folder.read::<Progress>().unwrap_or_default().after(changes)
            }
        };
        self.has_failed = !self.in_memory.is_empty();
        (progress, errors)
    }

    /// With nothing new, it takes no lock and creates no file.
    fn record(
        &self,
        changes: &[&ProgressChange],
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<Progress, FileError> {
        let stored: Progress = self.folder.load(patience, recoveries)?;
        if changes.iter().all(|change| stored.holds(change.id)) {
            return Ok(stored);
        }
        let mut file = LockedFile::<Progress>::open(&self.folder, patience, recoveries)?;
        let mut changed = file.contents.after(changes.iter().copied());
        changed.forget_old_changes(|id| changes.iter().any(|change| change.id == id));
        let loses_a_player = file.contents.loses_a_player_in(&changed);
        let copy = loses_a_player.then(|| file.save_copy()).transpose()?;
        file.contents = changed;
        // Each new try would otherwise leave one more copy.
        file.save().inspect_err(|_| copy.iter().for_each(|copy| self.folder.disk.discard(copy)))?;
        Ok(file.contents)
    }
}
