//! Does the window's disk work, and tries again what fails.

mod machines;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use super::folder::Folder;
use super::journal::Journal;
use crate::play::{Job, MachineSave, Notice, SavedGames, Settings, Snapshot};
use crate::store::{Edit, FileError, Format, Recovery};

/// How long a starting window waits for another to finish mending a damaged file.
const START_PATIENCE: Duration = Duration::from_millis(200);
/// How long a lock may be held before it counts as stuck.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const RETRY_WHEN_BUSY: Duration = Duration::from_secs(1);
/// Other errors take a person to mend, and each try may read a large file.
const RETRY_OTHERWISE: Duration = Duration::from_secs(5);

/// With nothing waiting to be saved, a file that cannot be read is tried this many times. The
/// worker then sleeps, and tries it again with the next job.
const MOST_IDLE_RETRIES: u32 = 12;

/// The most urgent first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum DataFile {
    Players,
    Games,
    Settings,
    Machines,
}

/// How the work on one file stands.
#[derive(Clone, Default)]
struct FileState {
    /// Whether it is to be read or written before the worker rests.
    due: bool,
    /// What its last attempt met.
    errors: Vec<FileError>,
}

/// What the window has sent, and no file holds yet. Changes are in the journal.
#[derive(Clone, Default, PartialEq)]
struct Unsaved {
    edits: VecDeque<Edit>,
    games: Option<Box<SavedGames>>,
    /// The settings before and after the changes.
    settings: Option<(Box<Settings>, Box<Settings>)>,
    /// At most one for each game.
    machines: Vec<MachineSave>,
}

#[derive(Clone)]
pub struct StoreWorker {
    folder: Folder,
    journal: Journal,
    files: BTreeMap<DataFile, FileState>,
    unsaved: Unsaved,
    /// How often the worker has woken by itself since the last job.
    retries: u32,
    changes_accepted: usize,
    /// What has been read. [`StoreWorker::snapshot`] adds the errors.
    known: Snapshot,
}

impl StoreWorker {
    pub fn new(folder: Folder) -> Self {
        Self {
            journal: Journal::new(folder.clone()),
            folder,
            files: BTreeMap::new(),
            unsaved: Unsaved::default(),
            retries: 0,
            changes_accepted: 0,
            known: Snapshot::default(),
        }
    }

    pub fn first_settings(&mut self) -> Settings {
        self.load_at_start(DataFile::Settings).unwrap_or_default()
    }

    pub fn first_games(&mut self) -> Option<SavedGames> {
        self.load_at_start(DataFile::Games)
    }

    fn load_at_start<F: Format + Default>(&mut self, file: DataFile) -> Option<F> {
        let mut recoveries = Vec::new();
        let loaded = self.folder.load(START_PATIENCE, &mut recoveries);
        self.known.log.extend(recoveries.into_iter().map(Notice::Recovered));
        self.state(file).errors = Vec::from_iter(loaded.as_ref().err().cloned());
        loaded.ok()
    }

    pub fn snapshot(&self) -> Snapshot {
        let mut errors = Vec::new();
        for error in self.errors() {
            if !errors.contains(error) {
                errors.push(error.clone());
            }
        }
        Snapshot { errors, ..self.known.clone() }
    }

    fn errors(&self) -> impl Iterator<Item = &FileError> {
        self.files.values().flat_map(|file| &file.errors)
    }

    fn state(&mut self, file: DataFile) -> &mut FileState {
        self.files.entry(file).or_default()
    }

    /// A lock known to be stuck is not waited for again: that would hold up the other files.
    fn patience(&mut self, file: DataFile) -> Duration {
        let is_stuck = self.state(file).errors.contains(&FileError::Busy);
        if is_stuck { Duration::ZERO } else { LOCK_PATIENCE }
    }

    /// Does the jobs that were accepted, with whatever failed before.
    pub fn do_all(&mut self) {
        self.retry_what_failed();
        while self.do_most_urgent() {}
    }

    /// Takes note that the worker has woken by itself, after [`StoreWorker::retry_delay`].
    pub fn count_retry(&mut self) {
        self.retries = self.retries.saturating_add(1);
    }

    /// Of several saves of one file, the last stands.
    pub fn accept(&mut self, job: Job) {
        self.retries = 0;
        let file = match job {
            Job::Change(change) => {
                self.journal.submit(change);
                self.changes_accepted += 1;
                DataFile::Players
            }
            Job::ReadPlayers => DataFile::Players,
            Job::Edit(edit) => return self.unsaved.edits.push_back(edit),
            Job::ReadMachines => DataFile::Machines,
            Job::SaveMachine(save) => {
                self.queue_machine(*save);
                DataFile::Machines
            }
            Job::SaveGames(games) => {
                self.unsaved.games = Some(games);
                DataFile::Games
            }
            Job::SaveSettings { before, after } => {
                let before = self.unsaved.settings.take().map_or(before, |(oldest, _)| oldest);
                self.unsaved.settings = Some((before, after));
                DataFile::Settings
            }
        };
        self.state(file).due = true;
    }

    pub fn retry_what_failed(&mut self) {
        for file in self.files.values_mut() {
            file.due |= !file.errors.is_empty();
        }
    }

    /// How long to rest if no job comes: [`Duration::MAX`] with nothing to try again.
    pub fn retry_delay(&self) -> Duration {
        let all_is_saved = self.unsaved == Unsaved::default()
            && self.known.players.as_ref().is_none_or(|it| it.waiting.is_empty())
            && self.journal.is_saved();
        if all_is_saved && self.retries >= MOST_IDLE_RETRIES {
            return Duration::MAX;
        }
        let delay = |error: &FileError| match error {
            FileError::Busy => RETRY_WHEN_BUSY,
            _ => RETRY_OTHERWISE,
        };
        self.errors().map(delay).min().unwrap_or(Duration::MAX)
    }

    /// Does one piece of work: changes, then edits, then the rest. Says whether there was any.
    pub fn do_most_urgent(&mut self) -> bool {
        let mut recoveries = Vec::new();
        let due = self.files.iter().find(|(_, state)| state.due).map(|(&file, _)| file);
        if due != Some(DataFile::Players)
            && let Some(edit) = self.unsaved.edits.pop_front()
        {
            self.edit(&edit, &mut recoveries);
        } else if let Some(file) = due {
            self.sync(file, &mut recoveries);
        } else {
            return false;
        }
        self.known.log.extend(recoveries.into_iter().map(Notice::Recovered));
        true
    }

    fn sync(&mut self, file: DataFile, recoveries: &mut Vec<Recovery>) {
        let patience = self.patience(file);
        let errors = match file {
            DataFile::Players => self.sync_players(patience, recoveries),
            DataFile::Games | DataFile::Settings if self.must_hold_back(file) => {
                self.state(DataFile::Players).errors.clone()
            }
            DataFile::Games => Vec::from_iter(self.save_games(patience, recoveries).err()),
            DataFile::Settings => Vec::from_iter(self.save_settings(patience, recoveries).err()),
            DataFile::Machines => Vec::from_iter(self.sync_machines(patience, recoveries).err()),
        };
        *self.state(file) = FileState { due: false, errors };
    }

    fn sync_players(
        &mut self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Vec<FileError> {
        let mut report = self.journal.sync_and_convert(patience);
        recoveries.append(&mut report.recoveries);
        let errors = report.errors.clone();
        // An unchanged report keeps its `Arc`, which later snapshots then compare at no cost.
        if self.known.players.as_deref() != Some(&report) {
            self.known.players = Some(Arc::new(report));
        }
        self.known.changes_tried = self.changes_accepted;
        errors
    }

    /// The stored game stays until its result is on disk, and a file of an old format until the
    /// ledger has its part of the players.
    fn must_hold_back(&mut self, file: DataFile) -> bool {
        let has_news = match file {
            DataFile::Games => self.unsaved.games.is_some(),
            _ => self.unsaved.settings.is_some(),
        };
        has_news
            && !self.journal.may_write_window_files()
            && !self.state(DataFile::Players).errors.is_empty()
    }

    fn edit(&mut self, edit: &Edit, recoveries: &mut Vec<Recovery>) {
        let latest_edit = |worker: &Self| worker.known.players.as_ref()?.ledger.latest_edit();
        self.sync(DataFile::Players, recoveries);
        let before = latest_edit(self);
        let patience = self.patience(DataFile::Players);
        let edited = self.journal.edit(std::slice::from_ref(edit), patience, recoveries);
        self.sync(DataFile::Players, recoveries);
        let after = latest_edit(self);
        let is_another = after.as_ref().map(|it| it.at) != before.as_ref().map(|it| it.at);
        self.known.log.extend(match (edited, edit) {
            (Err(error), _) => Some(Notice::NotEdited(error)),
            (Ok(()), Edit::Erase(_)) => Some(Notice::Erased),
            (Ok(()), Edit::WithdrawCode(..)) => None,
            (Ok(()), Edit::Undo(_)) => before.filter(|_| is_another).map(Notice::Undone),
            (Ok(()), _) => after.filter(|_| is_another).map(Notice::Edited),
        });
    }

    fn save_games(
        &mut self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<(), FileError> {
        let Some(games) = &self.unsaved.games else {
            // A session that could not read its games sends none, so that error stays.
            return self.state(DataFile::Games).errors.pop().map_or(Ok(()), Err);
        };
        let replace = |stored: &mut SavedGames| stored.clone_from(games);
        self.folder.update(patience, recoveries, replace)?;
        self.unsaved.games = None;
        Ok(())
    }

    /// With nothing to write, it checks whether a file that could not be read now can be.
    fn save_settings(
        &mut self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<(), FileError> {
        let Some((before, after)) = &self.unsaved.settings else {
            return self.folder.load::<Settings>(patience, recoveries).map(drop);
        };
        let merge = |stored: &mut Settings| stored.merge(before, after);
        self.folder.update(patience, recoveries, merge)?;
        self.unsaved.settings = None;
        Ok(())
    }
}
