//! Does the window's disk work, and tries again for as long as any of it fails.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use super::{KnownScores, Machines, Notice, Scores, Snapshot};
use crate::play::{SavedGames, SavedMachines, Settings};
use crate::store::{
    self, Edit, FileError, Folder, GameId, GameResult, Progress, ProgressChange, Recovery,
    Scorebook,
};

/// How long a lock may be held before it counts as stuck.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const RETRY_WHEN_BUSY: Duration = Duration::from_secs(1);
/// Other errors take a person to mend, and each try may read a large file.
const RETRY_OTHERWISE: Duration = Duration::from_secs(5);

pub enum Job {
    Record(GameResult),
    ReadScores,
    Edit(Edit),
    ReadProgress,
    ChangeProgress(ProgressChange),
    ReadMachines,
    SaveMachines(Box<SavedMachines>),
    SaveGames(Box<SavedGames>),
    SaveSettings { before: Box<Settings>, after: Box<Settings> },
}

/// How the work on one file stands.
#[derive(Default)]
struct FileState {
    /// Whether it is to be read or written before the worker rests.
    due: bool,
    /// What its last attempt met.
    errors: Vec<FileError>,
}

impl FileState {
    /// A lock known to be stuck is not waited for again: that would hold up the other files.
    fn patience(&self) -> Duration {
        if self.errors.contains(&FileError::Busy) { Duration::ZERO } else { LOCK_PATIENCE }
    }
}

/// What went wrong as the window read its two small files.
#[derive(Default)]
pub struct StartErrors {
    pub recoveries: Vec<Recovery>,
    pub games: Option<FileError>,
    pub settings: Option<FileError>,
}

pub struct StoreWorker {
    folder: Folder,
    book: Scorebook,
    scores: Scores,
    games_with_a_result: Arc<Vec<GameId>>,
    progress: Arc<Progress>,
    machines: Machines,
    log: Vec<Notice>,

    scores_file: FileState,
    progress_file: FileState,
    games_file: FileState,
    settings_file: FileState,
    machines_file: FileState,
    edits: VecDeque<Edit>,
    unsaved_progress: Vec<ProgressChange>,
    unsaved_games: Option<Box<SavedGames>>,
    unsaved_machines: SavedMachines,
    /// The settings before and after the changes that are still to be written.
    unsaved_settings: Option<(Box<Settings>, Box<Settings>)>,
}

impl StoreWorker {
    pub fn new(folder: Folder, start: StartErrors) -> Self {
        Self {
            book: Scorebook::new(folder.clone()),
            folder,
            scores: Scores::Loading,
            games_with_a_result: Arc::default(),
            progress: Arc::default(),
            machines: Machines::NotRead,
            log: start.recoveries.into_iter().map(Notice::Recovered).collect(),
            scores_file: FileState::default(),
            progress_file: FileState::default(),
            games_file: FileState { due: false, errors: Vec::from_iter(start.games) },
            settings_file: FileState { due: false, errors: Vec::from_iter(start.settings) },
            machines_file: FileState::default(),
            edits: VecDeque::new(),
            unsaved_progress: Vec::new(),
            unsaved_games: None,
            unsaved_machines: SavedMachines::default(),
            unsaved_settings: None,
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let mut errors = Vec::new();
        for file in [
            &self.scores_file,
            &self.progress_file,
            &self.games_file,
            &self.settings_file,
            &self.machines_file,
        ] {
            for error in &file.errors {
                if !errors.contains(error) {
                    errors.push(error.clone());
                }
            }
        }
        Snapshot {
            scores: self.scores.clone(),
            games_with_a_result: self.games_with_a_result.clone(),
            progress: self.progress.clone(),
            machines: self.machines.clone(),
            outbox: self.book.outbox().clone(),
            errors,
            log: self.log.clone(),
        }
    }

    /// Works until the inbox is closed, and publishes each snapshot that differs from the last.
    /// With nothing to retry, it sleeps.
    pub fn serve(mut self, inbox: &Receiver<Job>, publish: impl Fn(Snapshot)) {
        let mut published = self.snapshot();
        let mut inbox_is_open = true;
        while inbox_is_open {
            match inbox.recv_timeout(self.retry_delay()) {
                Ok(job) => self.accept(job),
                Err(RecvTimeoutError::Timeout) => {}
                // What failed gets one last try.
                Err(RecvTimeoutError::Disconnected) => inbox_is_open = false,
            }
            self.retry_what_failed();
            loop {
                // Read after each write, so that a result waits only for the write in progress.
                for job in inbox.try_iter() {
                    self.accept(job);
                }
                if !self.do_most_urgent() {
                    break;
                }
                let snapshot = self.snapshot();
                if snapshot != published {
                    published = snapshot.clone();
                    publish(snapshot);
                }
            }
        }
    }

    /// Does a job on this thread, with whatever failed before.
    pub fn do_now(&mut self, job: Job) {
        self.accept(job);
        self.retry_what_failed();
        while self.do_most_urgent() {}
    }

    /// Of several saves of one file, the last stands.
    fn accept(&mut self, job: Job) {
        match job {
            Job::Record(result) => {
                self.book.submit(result);
                self.scores_file.due = true;
            }
            Job::ReadScores => self.scores_file.due = true,
            Job::Edit(edit) => self.edits.push_back(edit),
            Job::ReadProgress => self.progress_file.due = true,
            Job::ChangeProgress(change) => {
                self.unsaved_progress.push(change);
                self.progress_file.due = true;
            }
            Job::ReadMachines => self.machines_file.due = true,
            Job::SaveMachines(machines) => {
                self.unsaved_machines.merge(&machines);
                self.machines_file.due = true;
            }
            Job::SaveGames(games) => {
                self.unsaved_games = Some(games);
                self.games_file.due = true;
            }
            Job::SaveSettings { before, after } => {
                let before = self.unsaved_settings.take().map_or(before, |(oldest, _)| oldest);
                self.unsaved_settings = Some((before, after));
                self.settings_file.due = true;
            }
        }
    }

    fn retry_what_failed(&mut self) {
        for file in [
            &mut self.scores_file,
            &mut self.progress_file,
            &mut self.games_file,
            &mut self.settings_file,
            &mut self.machines_file,
        ] {
            file.due |= !file.errors.is_empty();
        }
    }

    fn retry_delay(&self) -> Duration {
        let delay = |error: &FileError| match error {
            FileError::Busy => RETRY_WHEN_BUSY,
            _ => RETRY_OTHERWISE,
        };
        self.snapshot().errors.iter().map(delay).min().unwrap_or(Duration::MAX)
    }

    /// Does one piece of work, results before all else. Says whether there was any.
    fn do_most_urgent(&mut self) -> bool {
        let mut recoveries = Vec::new();
        if std::mem::take(&mut self.scores_file.due) {
            self.sync_scores(&mut recoveries);
        } else if let Some(edit) = self.edits.pop_front() {
            self.edit_scores(edit, &mut recoveries);
        } else if std::mem::take(&mut self.progress_file.due) {
            self.sync_progress(&mut recoveries);
        } else if std::mem::take(&mut self.games_file.due) {
            self.save_games(&mut recoveries);
        } else if std::mem::take(&mut self.settings_file.due) {
            self.save_settings(&mut recoveries);
        } else if std::mem::take(&mut self.machines_file.due) {
            self.sync_machines(&mut recoveries);
        } else {
            return false;
        }
        self.log.extend(recoveries.into_iter().map(Notice::Recovered));
        true
    }

    fn sync_scores(&mut self, recoveries: &mut Vec<Recovery>) {
        let report = self.book.sync(self.scores_file.patience());
        recoveries.extend(report.recoveries);
        self.scores_file.errors = report.errors;
        self.games_with_a_result = Arc::new(report.ledger.games);
        let board = report.ledger.board;
        let top_ten = board.top_ten().into_iter().cloned().collect();
        let scores = if report.unread {
            Scores::Unreadable
        } else {
            Scores::Ready(Arc::new(KnownScores { board, top_ten }))
        };
        // An unchanged table keeps its `Arc`, which later snapshots then compare at no cost.
        if scores != self.scores {
            self.scores = scores;
        }
    }

    fn edit_scores(&mut self, edit: Edit, recoveries: &mut Vec<Recovery>) {
        match self.book.edit(&edit, self.scores_file.patience(), recoveries) {
            Ok(copy) => {
                self.follow_in_memory(&edit, recoveries);
                self.accept(Job::ChangeProgress(ProgressChange::Follow(edit.clone())));
                self.log.push(Notice::Edited { edit, copy });
                self.sync_scores(recoveries);
            }
            Err(error) => {
                self.log.push(Notice::NotEdited(error));
                self.scores_file.due = true;
            }
        }
    }

    /// The session follows an edit for the steps that it knows. This is for those that another
    /// window or a terminal has stored since it opened.
    fn follow_in_memory(&mut self, edit: &Edit, recoveries: &mut Vec<Recovery>) {
        let Ok(stored) = store::read::<Settings>(&self.folder) else { return };
        let mut followed = stored.memory.clone();
        followed.follow(edit);
        if followed != stored.memory {
            let follow = |stored: &mut Settings| stored.memory.follow(edit);
            // If this fails, the player starts again from the first step, and no score is touched.
            let _ = store::update(&self.folder, self.settings_file.patience(), recoveries, follow);
        }
    }

    fn sync_progress(&mut self, recoveries: &mut Vec<Recovery>) {
        let patience = self.progress_file.patience();
        let synced = Progress::sync(&self.folder, &self.unsaved_progress, patience, recoveries);
        self.progress_file.errors = Vec::from_iter(synced.as_ref().err().cloned());
        let progress = match synced {
            Ok(stored) => {
                self.unsaved_progress.clear();
                stored
            }
            // What cannot be saved yet is shown all the same.
            Err(_) => store::read::<Progress>(&self.folder)
                .unwrap_or_default()
                .after(&self.unsaved_progress),
        };
        if progress != *self.progress {
            self.progress = Arc::new(progress);
        }
    }

    /// Reads the file once, and from then on only writes to it.
    fn sync_machines(&mut self, recoveries: &mut Vec<Recovery>) {
        let patience = self.machines_file.patience();
        if self.machines == Machines::NotRead {
            let loaded = store::load(&self.folder, patience, recoveries);
            self.machines_file.errors = Vec::from_iter(loaded.as_ref().err().cloned());
            self.machines = loaded.map_or(Machines::Unreadable, |it| Machines::Ready(Arc::new(it)));
        }
        if self.machines == Machines::Unreadable
            || self.unsaved_machines == SavedMachines::default()
        {
            return;
        }
        let merge = |stored: &mut SavedMachines| stored.merge(&self.unsaved_machines);
        let saved = store::update(&self.folder, patience, recoveries, merge);
        if saved.is_ok() {
            self.unsaved_machines = SavedMachines::default();
        }
        self.machines_file.errors = Vec::from_iter(saved.err());
    }

    /// A session that could not read its games sends none, so that error stays for the whole run.
    fn save_games(&mut self, recoveries: &mut Vec<Recovery>) {
        let Some(games) = &self.unsaved_games else { return };
        let replace = |stored: &mut SavedGames| stored.clone_from(games);
        let saved = store::update(&self.folder, self.games_file.patience(), recoveries, replace);
        if saved.is_ok() {
            self.unsaved_games = None;
        }
        self.games_file.errors = Vec::from_iter(saved.err());
    }

    /// With nothing to write, it checks whether a file that could not be read now can be.
    fn save_settings(&mut self, recoveries: &mut Vec<Recovery>) {
        let patience = self.settings_file.patience();
        let error = match &self.unsaved_settings {
            Some((before, after)) => {
                let merge = |stored: &mut Settings| stored.merge(before, after);
                store::update(&self.folder, patience, recoveries, merge).err()
            }
            None => store::load::<Settings>(&self.folder, patience, recoveries).err(),
        };
        if error.is_none() {
            self.unsaved_settings = None;
        }
        self.settings_file.errors = Vec::from_iter(error);
    }
}
