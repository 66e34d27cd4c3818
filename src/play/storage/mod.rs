//! The window's side of the disk: jobs go to a [`StoreWorker`], and a [`Snapshot`] comes back.

mod snapshot;
mod worker;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use snapshot::Snapshot;
pub use snapshot::{KnownScores, Machines, Notice, Scores};
use worker::StoreWorker;
pub use worker::{Job, StartErrors};

use super::Runner;
use super::task::{receive, spawn};
use crate::store::{Folder, GameId, ResultStatus};

/// How long a closing window waits for its last writes, when it has no news of them.
const LAST_WRITES: Duration = Duration::from_secs(10);

enum Link {
    Inline(Box<StoreWorker>),
    Thread { jobs: Option<Sender<Job>>, snapshots: Receiver<Snapshot> },
}

pub struct Storage {
    link: Link,
    snapshot: Snapshot,
    /// The worker takes results in order: once it knows this one, it knows them all.
    last_result_sent: Option<GameId>,
    /// How many entries of the snapshot's log [`Storage::poll`] has given out.
    log_read: usize,
}

impl Storage {
    pub fn new(folder: Folder, start: StartErrors, runner: &Runner) -> Self {
        let worker = StoreWorker::new(folder, start);
        let snapshot = worker.snapshot();
        let link = match runner {
            Runner::Inline => Link::Inline(Box::new(worker)),
            Runner::Threads(wake) => {
                let (jobs, inbox) = mpsc::channel();
                let snapshots = spawn(wake, move |publish| worker.serve(&inbox, publish));
                Link::Thread { jobs: Some(jobs), snapshots }
            }
        };
        Self { link, snapshot, last_result_sent: None, log_read: 0 }
    }

    pub fn send(&mut self, job: Job) {
        if let Job::Record(result) = &job {
            self.last_result_sent = Some(result.id);
        }
        match &mut self.link {
            Link::Inline(worker) => {
                worker.do_now(job);
                self.snapshot = worker.snapshot();
            }
            Link::Thread { jobs, .. } => {
                if let Some(jobs) = jobs {
                    // This fails only if the worker has panicked, which the next poll passes on.
                    let _ = jobs.send(job);
                }
            }
        }
    }

    /// Takes in the worker's latest snapshot, and gives what is new in its log.
    pub fn poll(&mut self) -> Vec<Notice> {
        if let Link::Thread { snapshots, .. } = &self.link {
            while let Some(snapshot) = receive(snapshots) {
                self.snapshot = snapshot;
            }
        }
        let unread = self.snapshot.log[self.log_read..].to_vec();
        self.log_read = self.snapshot.log.len();
        unread
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Where a result that was sent stands.
    pub fn status(&self, game: GameId) -> ResultStatus {
        self.snapshot.outbox.status(game).unwrap_or(ResultStatus::Saving)
    }

    /// Whether any result that was sent has this status.
    pub fn has_result(&self, status: ResultStatus) -> bool {
        self.snapshot.outbox.has(status)
            || self.last_result_sent.is_some_and(|game| self.status(game) == status)
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Link::Thread { jobs, snapshots } = &mut self.link {
            // With its inbox closed the worker finishes what it has, then closes `snapshots`.
            *jobs = None;
            while snapshots.recv_timeout(LAST_WRITES).is_ok() {}
        }
    }
}
