//! Does the window's disk work, and tries again what fails.

mod edits;
mod machines;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use std::time::Duration;

use super::folder::Folder;
use super::progress::ProgressBook;
use super::scorebook::Scorebook;
use crate::play::{Job, KnownScores, MachineSave, Notice, SavedGames, Scores, Settings, Snapshot};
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
    Scores,
    Progress,
    Games,
    Settings,
    Machines,
    Removals,
}

/// How the work on one file stands.
#[derive(Clone, Default)]
struct FileState {
    /// Whether it is to be read or written before the worker rests.
    due: bool,
    /// What its last attempt met.
    errors: Vec<FileError>,
}

/// What the window has sent, and no file holds yet. Results and progress have their books.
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
    book: Scorebook,
    progress: ProgressBook,
    files: BTreeMap<DataFile, FileState>,
    unsaved: Unsaved,
    /// How often the worker has woken by itself since the last job.
    retries: u32,
    /// What has been read. [`StoreWorker::snapshot`] adds the outbox and the errors.
    known: Snapshot,
}

impl StoreWorker {
    pub fn new(folder: Folder) -> Self {
        Self {
            book: Scorebook::new(folder.clone()),
            progress: ProgressBook::new(folder.clone()),
            folder,
            files: BTreeMap::new(),
            unsaved: Unsaved::default(),
            retries: 0,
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
        let progress_is_at_risk = self.progress.is_at_risk();
        Snapshot {
            outbox: self.book.outbox().clone(),
            progress_is_at_risk,
            errors,
            ..self.known.clone()
        }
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
            Job::Record(result) => {
                self.book.submit(result);
                DataFile::Scores
            }
            Job::ReadScores => DataFile::Scores,
            Job::Edit(edit) => return self.unsaved.edits.push_back(edit),
            Job::ReadRemovals => DataFile::Removals,
            Job::ReadProgress => DataFile::Progress,
            Job::ChangeProgress(change) => {
                self.progress.submit(change);
                DataFile::Progress
            }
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
            && self.progress.is_saved()
            && self.book.outbox().unrecorded().next().is_none();
        if all_is_saved && self.retries >= MOST_IDLE_RETRIES {
            return Duration::MAX;
        }
        let delay = |error: &FileError| match error {
            FileError::Busy => RETRY_WHEN_BUSY,
            _ => RETRY_OTHERWISE,
        };
        self.errors().map(delay).min().unwrap_or(Duration::MAX)
    }

    /// Does one piece of work: results, then edits, then the rest. Says whether there was any.
    pub fn do_most_urgent(&mut self) -> bool {
        let mut recoveries = Vec::new();
        let due = self.files.iter().find(|(_, state)| state.due).map(|(&file, _)| file);
        if due != Some(DataFile::Scores)
            && let Some(edit) = self.unsaved.edits.pop_front()
        {
            self.edit_scores(edit, &mut recoveries);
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
            DataFile::Scores => self.sync_scores(patience, recoveries),
            DataFile::Progress => self.sync_progress(patience, recoveries),
            DataFile::Removals => Vec::from_iter(self.read_removals(patience, recoveries).err()),
            DataFile::Games => Vec::from_iter(self.save_games(patience, recoveries).err()),
            DataFile::Settings => Vec::from_iter(self.save_settings(patience, recoveries).err()),
            DataFile::Machines => Vec::from_iter(self.sync_machines(patience, recoveries).err()),
        };
        *self.state(file) = FileState { due: false, errors };
    }

    fn sync_scores(
        &mut self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Vec<FileError> {
        let mut report = self.book.sync(patience);
        report.ledger.include(&self.known.progress);
        recoveries.extend(report.recoveries);
        self.known.games_with_a_result = Arc::new(report.ledger.games);
        let scores = if report.unread {
            Scores::Unreadable
        } else {
            Scores::Ready(Arc::new(KnownScores::new(report.ledger.board)))
        };
        // An unchanged table keeps its `Arc`, which later snapshots then compare at no cost.
        if scores != self.known.scores {
            self.known.scores = scores;
        }
        report.errors
    }

    fn sync_progress(
        &mut self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Vec<FileError> {
        let (progress, errors) = self.progress.sync(patience, recoveries);
        // The known players include those who have progress and no score.
        if let Some(scores) = self.known.scores.ready() {
            let has_a_newcomer =
                progress.players().flatten().any(|it| scores.board.player(it).is_none());
            let has_lost_one = self.known.progress.loses_a_player_in(&progress);
            self.state(DataFile::Scores).due |= has_a_newcomer || has_lost_one;
        }
        if progress != *self.known.progress {
            self.known.progress = Arc::new(progress);
        }
        errors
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
