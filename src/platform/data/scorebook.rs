//! Keeping scores: results go in, and none is lost whatever the disk or other processes do.

use std::time::Duration;

use super::file::{self, LockedFile};
use super::folder::{Folder, locate};
use super::waiting::{self, WaitingFile};

use crate::store::{
    ContentError, Edit, FileError, GameResult, Ledger, Location, Outbox, Recovery, Report,
};

#[derive(Clone, Debug)]
pub struct Scorebook {
    folder: Folder,
    outbox: Outbox,
}

impl Scorebook {
    pub fn new(folder: Folder) -> Self {
        Self { folder, outbox: Outbox::default() }
    }

    pub fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    /// Takes a result in charge. [`Scorebook::sync`] writes it.
    pub fn submit(&mut self, result: GameResult) {
        self.outbox.add(result);
    }

    /// Records every result that waits, from any process, and reads the ledger. `patience` is how
    /// long to wait for the ledger's lock.
    pub fn sync(&mut self, patience: Duration) -> Report {
        // If this fails, so does the save that follows, which reports it.
        self.outbox.write_out(|result| waiting::add(&self.folder, result.id, result).is_ok());
        if let Some(path) = &self.folder.path {
            self.folder.disk.clear_drafts(path);
        }

        let mut report = Report::default();
        let listing = waiting::list(&self.folder, &mut report.recoveries);
        let waiting = &listing.files;
        let synced = if waiting.is_empty() && self.outbox.unrecorded().next().is_none() {
            self.folder.load(patience, &mut report.recoveries)
        } else {
            self.record(waiting, patience, &mut report)
        };
        let failed = synced.is_err();
        match synced {
            Ok(ledger) => report.ledger = ledger,
            Err(error) => {
                report.errors.push(error);
                match self.best_readable_copy() {
                    Some(ledger) => report.ledger = ledger,
                    None => report.unread = true,
                }
            }
        }
        report.errors.extend(self.waiting_folder_error(waiting, &report.ledger));
        report.errors.extend(listing.error);
        if failed {
            self.add_results(waiting, &mut report.ledger);
        }
        report
    }

    /// Keeps a dated copy of the ledger, then changes it. Says where the copy is.
    pub fn edit(
        &mut self,
        edit: &Edit,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<Location, FileError> {
        // Results that wait belong to the ledger as it was.
        let before = self.sync(patience);
        recoveries.extend(before.recoveries);
        if let Some(error @ (FileError::Busy | FileError::Write(..) | FileError::NotOwner(_))) =
            before.errors.first()
        {
            return Err(error.clone());
        }
        let mut table = LockedFile::<Ledger>::open(&self.folder, patience, recoveries)?;
        let copy = table.save_copy()?;
        table.contents.edit(edit);
        if let Err(error) = table.save() {
            // The ledger is as it was, so each refusal would leave one more useless copy.
            if matches!(error, FileError::NotOwner(_) | FileError::Content(..)) {
                self.folder.disk.discard(&copy);
            }
            return Err(error);
        }
        Ok(locate(&copy))
    }

    /// A result that the ledger has no room for goes on waiting, and holds up no other.
    fn record(
        &mut self,
        waiting: &[WaitingFile<GameResult>],
        patience: Duration,
        report: &mut Report,
    ) -> Result<Ledger, FileError> {
        let mut table = LockedFile::<Ledger>::open(&self.folder, patience, &mut report.recoveries)?;
        renew_ids(waiting, &mut table.contents);
        let last_game = table.contents.games.last().copied();
        let left_out = self.add_results(waiting, &mut table.contents);
        if table.contents.games.last().copied() != last_game {
            table.save()?;
        }
        let ledger = table.contents;
        self.outbox.mark_recorded(&ledger.games);
        for file in waiting {
            if ledger.games.contains(&file.contents.id) {
                // One left behind does no harm: its id is in the ledger.
                self.folder.disk.discard(&file.path);
            }
        }
        if let Some(why) = left_out
            && let Some(path) = self.folder.scores_path()
        {
            report.errors.push(FileError::Content(locate(&path), why));
        }
        Ok(ledger)
    }

    /// Names `waiting/` while a result that it could not take is missing from the `saved` ledger.
    fn waiting_folder_error(
        &self,
        waiting: &[WaitingFile<GameResult>],
        saved: &Ledger,
    ) -> Option<FileError> {
        let mut outside = waiting.iter().filter(|file| file.is_outside);
        if outside.all(|file| saved.games.contains(&file.contents.id)) {
            return None;
        }
        waiting::path::<GameResult>(&self.folder)
            .ok()
            .map(|path| FileError::WaitingFolder(locate(&path)))
    }

    /// The best ledger to show while the real one cannot be saved or read.
    fn best_readable_copy(&self) -> Option<Ledger> {
        match self.folder.read() {
            Ok(ledger) => Some(ledger),
            Err(FileError::NoFolder) => Some(Ledger::default()),
            Err(FileError::Content(_, ContentError::Damaged(_))) => {
                let path = self.folder.scores_path()?;
                file::read_at(self.folder.disk, &file::backup_of(&path)).unwrap_or_default()
            }
            Err(_) => None,
        }
    }

    /// Adds the waiting results and this process's own. Says why if any was left out.
    fn add_results(
        &self,
        waiting: &[WaitingFile<GameResult>],
        ledger: &mut Ledger,
    ) -> Option<ContentError> {
        let mut left_out = None;
        for result in waiting.iter().map(|file| &file.contents).chain(self.outbox.unrecorded()) {
            if let Err(why) = ledger.record(result) {
                left_out = Some(why);
            }
        }
        left_out
    }
}

/// The ledger forgets its oldest ids. Those whose files are still there, as another user's may be
/// for ever, move to the end, or they would one day be recorded again.
fn renew_ids(waiting: &[WaitingFile<GameResult>], ledger: &mut Ledger) {
    for file in waiting {
        if let Some(place) = ledger.games.iter().position(|&id| id == file.contents.id) {
            ledger.games[place..].rotate_left(1);
        }
    }
}
