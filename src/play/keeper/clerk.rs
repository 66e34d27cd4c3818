//! Does the window's disk work, in order, and tries again for as long as any of it fails.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use super::{Notice, Scores};
use crate::store::{
    self, Edit, FileError, Folder, GameId, GameResult, Recovery, ResultStatus, SavedGames,
    Scorebook, Settings,
};

/// How long a lock may be held before it counts as stuck.
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_secs(1);
/// Other troubles take a person to mend, and each try may read a large file.
const SLOW_RETRY: Duration = Duration::from_secs(5);

pub enum Job {
    Refresh,
    Record(GameResult),
    Edit(Edit),
    Games(Box<SavedGames>),
    Settings { before: Settings, after: Settings },
    Stop,
}

#[derive(Clone, Copy)]
pub enum File {
    Scores,
    Games,
    Settings,
}

pub enum News {
    Scores { scores: Arc<Scores>, saved: Vec<GameId>, failed: Vec<GameId>, at_risk: bool },
    Error(File, Option<FileError>),
    Told(Notice),
    Edited(Edit),
}

pub struct Clerk {
    folder: Folder,
    book: Scorebook,
    /// What is still to be written.
    results: Vec<GameId>,
    games: Option<Box<SavedGames>>,
    settings: Option<(Settings, Settings)>,
    troubles: [Option<FileError>; 3],
    recoveries: Vec<Recovery>,
    news: Vec<News>,
}

impl Clerk {
    pub fn new(folder: Folder) -> Self {
        Self {
            book: Scorebook::new(folder.clone()),
            folder,
            results: Vec::new(),
            games: None,
            settings: None,
            troubles: Default::default(),
            recoveries: Vec::new(),
            news: Vec::new(),
        }
    }

    /// Works until told to stop. With nothing to retry, it sleeps.
    pub fn serve(mut self, inbox: &Receiver<Job>, tell: impl Fn(News)) {
        loop {
            let delay =
                |error: &FileError| if *error == FileError::Busy { RETRY } else { SLOW_RETRY };
            let retry = self.troubles.iter().flatten().map(delay).min();
            let jobs: Vec<Job> = match inbox.recv_timeout(retry.unwrap_or(Duration::MAX)) {
                Ok(job) => std::iter::once(job).chain(inbox.try_iter()).collect(),
                Err(RecvTimeoutError::Timeout) => Vec::new(),
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let stop = jobs.iter().any(|job| matches!(job, Job::Stop));
            self.work(jobs).into_iter().for_each(&tell);
            if stop {
                return;
            }
        }
    }

    /// Does these jobs and whatever failed before. Of several saves of one file, the last stands.
    pub fn work(&mut self, jobs: Vec<Job>) -> Vec<News> {
        let mut refresh = false;
        for job in jobs {
            refresh |= matches!(job, Job::Refresh | Job::Record(_) | Job::Edit(_));
            match job {
                Job::Record(result) => {
                    // The finished game is stored first, so that a kill cannot leave it both
                    // recorded and still to be played.
                    self.save_games();
                    self.results.push(result.id);
                    self.book.submit(result);
                }
                Job::Edit(edit) => self.edit(edit),
                Job::Games(games) => self.games = Some(games),
                Job::Settings { before, after } => {
                    let before = self.settings.take().map_or(before, |(older, _)| older);
                    self.settings = Some((before, after));
                }
                Job::Refresh | Job::Stop => {}
            }
        }
        self.save_games();
        self.save_settings();
        if refresh || self.troubles[File::Scores as usize].is_some() {
            self.sync_scores(refresh);
        }
        let recovered = self.recoveries.drain(..).map(|it| News::Told(Notice::Recovered(it)));
        recovered.chain(self.news.drain(..)).collect()
    }

    fn edit(&mut self, edit: Edit) {
        match self.book.edit(&edit, self.patience(File::Scores), &mut self.recoveries) {
            Ok(copy) => self.news.extend([News::Told(Notice::Edited { copy }), News::Edited(edit)]),
            Err(error) => self.news.push(News::Told(Notice::NotEdited(error))),
        }
    }

    fn sync_scores(&mut self, asked: bool) {
        let was_at_risk = self.book.outbox().has(ResultStatus::AtRisk);
        let report = self.book.sync(self.patience(File::Scores));
        self.recoveries.extend(report.recoveries);
        let at_risk = self.book.outbox().has(ResultStatus::AtRisk);
        // A retry that changes nothing is no reason to draw.
        if self.note(File::Scores, report.errors.first().cloned())
            || asked
            || at_risk != was_at_risk
        {
            let failed: Vec<GameId> = self.book.outbox().unrecorded().map(|it| it.id).collect();
            let saved = self.results.extract_if(.., |id| !failed.contains(id)).collect();
            let board = report.ledger.board;
            let top = board.top_ten().into_iter().cloned().collect();
            let scores = Arc::new(Scores { board, top, unread: report.unread });
            self.news.push(News::Scores { scores, saved, failed, at_risk });
        }
    }

    fn save_games(&mut self) {
        let Some(games) = self.games.take() else { return };
        let change = |stored: &mut SavedGames| stored.clone_from(&games);
        let saved =
            store::update(&self.folder, self.patience(File::Games), &mut self.recoveries, change);
        self.games = saved.is_err().then_some(games);
        self.note(File::Games, saved.err());
    }

    fn save_settings(&mut self) {
        let Some((before, after)) = self.settings.take() else { return };
        let change = |stored: &mut Settings| stored.merge(&before, &after);
        let saved = store::update(
            &self.folder,
            self.patience(File::Settings),
            &mut self.recoveries,
            change,
        );
        self.settings = saved.is_err().then_some((before, after));
        self.note(File::Settings, saved.err());
    }

    /// A lock known to be stuck is not waited for again: that would hold up the other files.
    fn patience(&self, file: File) -> Duration {
        if self.troubles[file as usize] == Some(FileError::Busy) {
            Duration::ZERO
        } else {
            PATIENCE
        }
    }

    /// Notes how a file stands, and says whether that is news.
    fn note(&mut self, file: File, error: Option<FileError>) -> bool {
        let changed = self.troubles[file as usize] != error;
        if changed {
            self.troubles[file as usize].clone_from(&error);
            self.news.push(News::Error(file, error));
        }
        changed
    }
}
