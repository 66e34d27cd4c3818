//! The window's side of the disk: it hands work to a [`Clerk`] and shows what came of it.

mod clerk;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

pub(super) use clerk::Job;
use clerk::{Clerk, File, News};

use super::Runner;
use super::task::{WakeOnDrop, receive};
use crate::rules::{PlayerScores, Scoreboard};
use crate::store::{Edit, FileError, Folder, GameId, Recovery};

/// How long a closing window waits for its last writes.
const LAST_WRITES: Duration = Duration::from_secs(5);

/// The table, with its top 10 worked out away from the thread that draws.
#[derive(Debug, Default)]
pub struct Scores {
    pub board: Scoreboard,
    pub top: Vec<PlayerScores>,
    /// The file could not be read, so the table says nothing of earlier games.
    pub unread: bool,
}

/// Where a game's result stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Underway,
    Failed,
    Saved,
}

/// Something to tell the user about their files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// It lasts for as long as the trouble does.
    Error(FileError),
    Recovered(Recovery),
    Edited {
        copy: PathBuf,
    },
    NotEdited(FileError),
}

enum Line {
    Inline(Box<Clerk>),
    Thread(Sender<Job>, Receiver<News>),
}

pub struct Keeper {
    line: Line,
    scores: Arc<Scores>,
    unsaved: Vec<(GameId, Saving)>,
    at_risk: bool,
    /// For each file, the scores' first.
    troubles: [Option<FileError>; 3],
    /// Notices that stay until they are dismissed.
    told: Vec<Notice>,
    done: Vec<Edit>,
}

impl Keeper {
    pub fn new(folder: Folder, runner: &Runner) -> Self {
        let clerk = Clerk::new(folder);
        let line = match runner {
            Runner::Inline => Line::Inline(Box::new(clerk)),
            Runner::Threads(wake) => {
                let ((jobs, inbox), (outbox, news)) = (mpsc::channel(), mpsc::channel());
                let wake = WakeOnDrop(wake.clone());
                std::thread::spawn(move || {
                    let (wake, outbox) = (wake, outbox);
                    clerk.serve(&inbox, |news| {
                        let _ = outbox.send(news);
                        (wake.0)();
                    });
                });
                Line::Thread(jobs, news)
            }
        };
        let (scores, unsaved, troubles, told, done) = Default::default();
        Self { line, scores, unsaved, at_risk: false, troubles, told, done }
    }

    pub fn send(&mut self, job: Job) {
        if let Job::Record(result) = &job {
            self.unsaved.push((result.id, Saving::Underway));
        }
        match &mut self.line {
            Line::Inline(clerk) => {
                clerk.work(vec![job]).into_iter().for_each(|news| self.hear(news))
            }
            // If the clerk has died, the next poll says so.
            Line::Thread(jobs, _) => drop(jobs.send(job)),
        }
    }

    /// Takes in the clerk's news, and gives the edits that it has carried out.
    pub fn poll(&mut self) -> Vec<Edit> {
        while let Line::Thread(_, news) = &self.line
            && let Some(news) = receive(news)
        {
            self.hear(news);
        }
        std::mem::take(&mut self.done)
    }

    pub fn scores(&self) -> &Arc<Scores> {
        &self.scores
    }

    /// Where a result that was sent stands.
    pub fn saving(&self, game: GameId) -> Saving {
        self.unsaved.iter().find(|&&(id, _)| id == game).map_or(Saving::Saved, |&(_, state)| state)
    }

    /// Whether a result is in memory alone, because no file would take it.
    pub fn at_risk(&self) -> bool {
        self.at_risk
    }

    pub fn notices(&self) -> Vec<Notice> {
        let trouble = self.troubles.iter().flatten().next().cloned().map(Notice::Error);
        trouble.into_iter().chain(self.told.first().cloned()).collect()
    }

    pub fn give_up_games(&mut self, trouble: FileError) {
        self.hear(News::Error(File::Games, Some(trouble)));
    }

    pub fn tell(&mut self, notice: Notice) {
        // One edit's notice outdates the one before.
        self.told.retain(|old| matches!(old, Notice::Recovered(_)));
        self.told.push(notice);
    }

    pub fn dismiss(&mut self) {
        self.told.drain(..self.told.len().min(1));
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Scores { scores, saved, failed, at_risk } => {
                (self.scores, self.at_risk) = (scores, at_risk);
                self.unsaved.retain(|(id, _)| !saved.contains(id));
                for (_, state) in self.unsaved.iter_mut().filter(|(id, _)| failed.contains(id)) {
                    *state = Saving::Failed;
                }
            }
            News::Error(file, trouble) => self.troubles[file as usize] = trouble,
            News::Told(notice) => self.tell(notice),
            News::Edited(edit) => self.done.push(edit),
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Line::Thread(jobs, news) = &self.line {
            let _ = jobs.send(Job::Stop);
            while news.recv_timeout(LAST_WRITES).is_ok() {}
        }
    }
}
