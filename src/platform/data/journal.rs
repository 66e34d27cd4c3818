//! The one way to the players on disk.
//!
//! A [`Change`] is saved once it has a file of its own, which takes no lock. Reading the players is
//! reading `scores.ron` and making the changes that wait. Whoever holds the lock of `scores.ron`
//! folds those into it, with any [`Edit`], in one write, and then deletes their files. A kill at any
//! point loses nothing and does nothing twice, since the ledger keeps the ids of what it holds.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::file::{self, LockedFile};
use super::folder::{Folder, locate};
use super::old_files::FoundOldFiles;
use super::waiting::{self, Listing, WAITING};
use crate::store::conversion::OldFiles;
use crate::store::{
    Change, ChangeId, ContentError, Edit, FileError, Format, Ledger, Recovery, Report, Waiting,
};

/// Writing `scores.ron` again takes time in proportion to its size, so one more change may wait for
/// each this many of its bytes. A family's file takes every change at once.
const BYTES_FOR_A_WAITING_CHANGE: usize = 16 << 10;
const MOST_LEFT_WAITING: usize = 32;

#[derive(Clone)]
pub struct Journal {
    folder: Folder,
    /// What no file has taken, oldest first.
    in_memory: Vec<Change>,
    /// `scores.ron` as it was last read or written. The same bytes need no second parse.
    known: Option<(Arc<Vec<u8>>, Ledger)>,
    has_synced: bool,
    /// Whether the settings and the games may still be of an old format, which has a part of the
    /// players in them.
    window_files_may_be_old: bool,
    /// The ids that were last read were derived from old files, and are not stored yet.
    ids_may_change: bool,
}

/// The ledger with everything that waits, and what to clear away once that is stored.
#[derive(Default)]
struct Folded {
    ledger: Ledger,
    /// The files whose changes it holds.
    taken: Vec<PathBuf>,
    /// The changes that the stored ledger lacks.
    waiting: Vec<ChangeId>,
    old_files: FoundOldFiles,
    /// Whether the stored ledger is of an old format, or lacks something from old files.
    needs_converting: bool,
    names_an_erased_player: bool,
    /// A change that there is no room for goes on waiting, and holds up no other.
    left_out: Vec<(ChangeId, ContentError)>,
}

impl Journal {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            in_memory: Vec::new(),
            known: None,
            has_synced: false,
            window_files_may_be_old: true,
            ids_may_change: false,
        }
    }

    /// Keeps a change in memory until [`Journal::sync`] writes it.
    pub fn submit(&mut self, mut change: Change) {
        for named in &mut change.players {
            named.is_typed |= self.ids_may_change;
        }
        self.in_memory.push(change);
    }

    /// Whether no change is in memory alone.
    pub fn is_saved(&self) -> bool {
        self.in_memory.is_empty()
    }

    /// Whether the settings and the games can be written without losing something that only they hold.
    pub fn may_write_window_files(&self) -> bool {
        self.is_saved() && !self.window_files_may_be_old
    }

    /// Saves what was submitted, and reads the players. With nothing to record, it does not convert a
    /// folder of an old format. `patience` is how long to wait for a lock.
    pub fn sync(&mut self, patience: Duration) -> Report {
        self.sync_or_convert(false, patience)
    }

    /// As [`Journal::sync`], but a folder of an old format is converted.
    pub fn sync_and_convert(&mut self, patience: Duration) -> Report {
        self.sync_or_convert(true, patience)
    }

    fn sync_or_convert(&mut self, converts: bool, patience: Duration) -> Report {
        // If this fails, so does the save that follows, which reports it.
        let is_written = |change: &&Change| waiting::add(&self.folder, change).is_ok();
        let written = self.in_memory.iter().take_while(is_written).count();
        self.in_memory.drain(..written);
        let is_first = !std::mem::replace(&mut self.has_synced, true);
        if is_first && let Some(path) = &self.folder.path {
            self.folder.disk.clear_drafts(path);
        }

        let mut report = Report::default();
        // Listed first: a file that is gone by the time it is read is in the ledger read after it.
        let mut listing = waiting::list(&self.folder, &mut report.recoveries);
        let listing_error = listing.error.take();
        let has_one_outside = listing.has_one_outside;
        let (mut folded, mut error) = self.read(listing, patience, &mut report);
        self.ids_may_change = folded.needs_converting;
        let size = self.known.as_ref().map_or(0, |(bytes, _)| bytes.len());
        let may_wait = (size / BYTES_FOR_A_WAITING_CHANGE).min(MOST_LEFT_WAITING);
        let may_wait = if is_first || folded.needs_converting { 0 } else { may_wait };
        let must_store = folded.taken.len() > may_wait
            || !self.in_memory.is_empty()
            || folded.names_an_erased_player
            || (converts && folded.needs_converting);
        if error.is_none() && must_store {
            match self.store(&[], patience, &mut report.recoveries) {
                Ok(stored) => folded = stored,
                Err(why) => error = Some(why),
            }
        } else if error.is_none() && !folded.needs_converting {
            self.folder.clear_old_files(folded.old_files, &mut report.recoveries);
            self.window_files_may_be_old = false;
        }

        if let Some(error) = error {
            report.errors.push(error);
            report.waiting = folded.waiting;
            if has_one_outside && !report.waiting.is_empty() {
                let path = self.folder.join(WAITING).map(|path| locate(&path));
                report.errors.extend(path.map(FileError::WaitingFolder));
            }
        }
        report.waiting.extend(folded.left_out.iter().map(|(id, _)| id));
        if let Some((&(_, why), path)) = folded.left_out.first().zip(self.folder.scores_path()) {
            report.errors.push(FileError::Content(locate(&path), why));
        }
        report.errors.extend(listing_error);
        report.at_risk.clone_from(&self.in_memory);
        report.ledger = folded.ledger;
        report
    }

    /// Makes these edits, all or none, to the players as they now stand.
    pub fn edit(
        &mut self,
        edits: &[Edit],
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<(), FileError> {
        if edits.iter().any(|edit| matches!(edit, Edit::Erase(_))) {
            // The files that wait, and those of old formats, have names too.
            self.window_files_may_be_old = true;
            for path in self.store(&[], patience, recoveries)?.taken {
                self.folder.delete(&path)?;
            }
        }
        self.store(edits, patience, recoveries).map(drop)
    }

    /// The best that can be read, and what stood in the way. It writes only to mend a damaged file.
    fn read(
        &mut self,
        listing: Listing,
        patience: Duration,
        report: &mut Report,
    ) -> (Folded, Option<FileError>) {
        let recoveries = &mut report.recoveries;
        let stored = self.folder.file::<Ledger>().and_then(|path| self.read_ledger(&path));
        let stored = self.folder.mend(stored.map(Option::unwrap_or_default), patience, recoveries);
        let old = self.folder.read_old_files(self.window_files_may_be_old, patience, recoveries);
        if old.as_ref().is_ok_and(|old| old.settings.is_none() && old.games.is_none()) {
            self.window_files_may_be_old = false;
        }
        let error = stored.as_ref().err().or(old.as_ref().err()).cloned();
        let stored = stored.or_else(|error| self.best_copy(&error).ok_or(error));
        let (stored, old) = match (stored, old) {
            (Ok(stored), Ok(old)) => (stored, old),
            (Ok(stored), Err(_)) if !stored.is_unconverted() => (stored, OldFiles::default()),
            _ => {
                report.is_unread = true;
                (Ledger::default(), OldFiles::default())
            }
        };
        (self.fold(stored, old, listing), error)
    }

    /// What to show while `scores.ron` has this error.
    fn best_copy(&self, error: &FileError) -> Option<Ledger> {
        match error {
            FileError::NoFolder => Some(Ledger::default()),
            // The file is damaged, and cannot be mended for now.
            FileError::Busy
            | FileError::NotOwner(_)
            | FileError::Content(_, ContentError::Damaged(_)) => {
                let backup = file::backup_of(&self.folder.scores_path()?);
                file::read_at(self.folder.disk, &backup).unwrap_or_default()
            }
            _ => None,
        }
    }

    fn read_ledger(&mut self, path: &Path) -> Result<Option<Ledger>, FileError> {
        let Some(bytes) = self.folder.disk.read(path)? else { return Ok(None) };
        if self.known.as_ref().is_none_or(|(known, _)| **known != bytes) {
            let ledger =
                Ledger::decode(&bytes).map_err(|why| FileError::Content(locate(path), why))?;
            self.known = Some((Arc::new(bytes), ledger));
        }
        Ok(self.known.as_ref().map(|(_, ledger)| ledger.clone()))
    }

    fn fold(&self, stored: Ledger, mut old: OldFiles, listing: Listing) -> Folded {
        let mut folded = Folded { old_files: FoundOldFiles::among(&old), ..Folded::default() };
        let mut still_there = BTreeSet::from_iter(old.ids());
        let mut changes = Vec::new();
        for file in listing.files {
            still_there.insert(file.contents.id());
            match file.contents {
                Waiting::OldChange(change) => {
                    old.changes.push(change);
                    folded.taken.push(file.path);
                }
                other => changes.push((other, Some(file.path))),
            }
        }
        changes.extend(self.in_memory.iter().map(|it| (Waiting::Change(it.clone()), None)));

        let mut ledger = stored.clone();
        if stored.is_unconverted() || !old.is_empty() {
            ledger.take_in(old);
            folded.needs_converting = ledger != stored;
        }
        for (waiting, path) in changes {
            let change = match waiting {
                Waiting::Change(change) => change,
                Waiting::OldResult(result) => ledger.change_of(&result),
                Waiting::OldChange(_) => continue,
            };
            folded.names_an_erased_player |=
                change.players.iter().any(|it| ledger.was_erased(it.id));
            let is_new = !ledger.holds(&change);
            match ledger.apply(&change) {
                Ok(()) => {
                    folded.taken.extend(path);
                    folded.waiting.extend(is_new.then_some(change.id));
                }
                Err(why) => folded.left_out.push((change.id, why)),
            }
        }
        ledger.forget_old_changes(&still_there);
        folded.ledger = ledger;
        folded
    }

    /// Folds everything into `scores.ron` under its lock, with these edits.
    fn store(
        &mut self,
        edits: &[Edit],
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<Folded, FileError> {
        let folder = self.folder.clone();
        let mut file =
            LockedFile::open_with(&folder, patience, recoveries, |it| self.read_ledger(it))?;
        let _old_progress = folder.guard_old_progress(patience)?;
        let old =
            folder.read_old_files(self.window_files_may_be_old, Duration::ZERO, recoveries)?;
        let mut folded = self.fold(file.contents.clone(), old, waiting::list(&folder, recoveries));
        let mut must_save = false;
        for edit in edits {
            if let Edit::Erase(ids) = edit {
                // First, so that after a kill the names are still known and it can be done again.
                folder.erase_names(&folded.ledger.names_of(ids))?;
                must_save = true;
            }
            folded.ledger.edit(edit, folder.disk.since_1970().as_millis() as u64);
        }
        if must_save || folded.ledger != file.contents {
            file.contents = folded.ledger.clone();
            let text = file.save()?;
            self.known = Some((Arc::new(text.into_bytes()), folded.ledger.clone()));
        }
        self.in_memory.retain(|change| folded.left_out.iter().any(|(id, _)| *id == change.id));
        // One that is left behind does no harm: its id is in the ledger.
        folded.taken.iter().for_each(|path| folder.disk.discard(path));
        folder.clear_old_files(folded.old_files, recoveries);
        self.window_files_may_be_old = false;
        self.ids_may_change = false;
        Ok(folded)
    }
}
