//! A window's [`Storage`] on the data folder: a [`StoreWorker`], and the way to reach it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::lock::Lock;
use crate::platform::data::{Folder, StoreWorker, locate};
use crate::platform::desktop::threads::{receive, spawn};
use crate::play::{Job, OpenStorage, Runner, Snapshot, Storage};
use crate::store::FileError;

/// How long a closing window waits for its last writes, when it has no news of them.
const LAST_WRITES: Duration = Duration::from_secs(10);

enum Link {
    Inline(Box<StoreWorker>),
    Thread { jobs: Option<Sender<Job>>, snapshots: Receiver<Snapshot> },
}

struct FolderStorage {
    link: Link,
    snapshot: Snapshot,
    /// Freed after the last write, so that the games stay this window's until then.
    _games_lock: Option<Lock>,
}

/// Reads the two small files. The rest is done where `runner` runs its work.
pub fn open_storage(folder: &Folder, resumes_games: bool, runner: &Runner) -> OpenStorage {
    let mut worker = StoreWorker::new(folder.clone());
    let settings = worker.first_settings();
    let (games, games_lock) = match resumes_games.then(|| folder.claim_games()) {
        // A busy lock is another window's.
        None | Some(Err(FileError::Busy)) => (None, None),
        // After any other failure, saving may yet work.
        Some(claim) => (worker.first_games(), claim.ok()),
    };
    let snapshot = worker.snapshot();
    let link = match runner {
        Runner::Inline => Link::Inline(Box::new(worker)),
        Runner::Background(executor) => {
            let (jobs, inbox) = mpsc::channel();
            let snapshots = spawn(executor, move |publish| serve(worker, &inbox, publish));
            Link::Thread { jobs: Some(jobs), snapshots }
        }
    };
    OpenStorage {
        storage: Box::new(FolderStorage { link, snapshot, _games_lock: games_lock }),
        settings,
        games,
        scores_location: folder.scores_path().as_deref().map(locate),
    }
}

/// Works until the inbox is closed, and publishes each snapshot that differs from the last. With
/// nothing to retry, it sleeps.
fn serve(mut worker: StoreWorker, inbox: &Receiver<Job>, publish: impl Fn(Snapshot)) {
    let mut published = worker.snapshot();
    let mut inbox_is_open = true;
    while inbox_is_open {
        match inbox.recv_timeout(worker.retry_delay()) {
            Ok(job) => worker.accept(job),
            Err(RecvTimeoutError::Timeout) => worker.count_retry(),
            // What failed gets one last try.
            Err(RecvTimeoutError::Disconnected) => inbox_is_open = false,
        }
        worker.retry_what_failed();
        loop {
            // Read after each write, so that a result waits only for the write in progress.
            for job in inbox.try_iter() {
                worker.accept(job);
            }
            if !worker.do_most_urgent() {
                break;
            }
            let snapshot = worker.snapshot();
            if snapshot != published {
                published = snapshot.clone();
                publish(snapshot);
            }
        }
    }
}

impl Storage for FolderStorage {
    fn send(&mut self, job: Job) {
        match &mut self.link {
            Link::Inline(worker) => {
                worker.accept(job);
                worker.do_all();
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

    fn poll(&mut self) {
        if let Link::Thread { snapshots, .. } = &self.link {
            while let Some(snapshot) = receive(snapshots) {
                self.snapshot = snapshot;
            }
        }
    }

    fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }
}

impl Drop for FolderStorage {
    fn drop(&mut self) {
        if let Link::Thread { jobs, snapshots } = &mut self.link {
            // With its inbox closed the worker finishes what it has, then closes `snapshots`.
            *jobs = None;
            while snapshots.recv_timeout(LAST_WRITES).is_ok() {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_something_to_save_keeps_the_worker_waking() {
        let data = tempfile::tempdir().unwrap();
        for file in ["machines.ron", "games.ron"] {
            std::fs::write(data.path().join(file), "(version: 99)").unwrap();
        }
        let mut worker = StoreWorker::new(Folder::new(Some(data.path())));
        worker.accept(Job::ReadMachines);
        worker.do_all();
        assert_eq!(worker.retry_delay(), Duration::from_secs(5));
        (0..100).for_each(|_| worker.count_retry());
        assert_eq!(worker.retry_delay(), Duration::MAX);

        worker.accept(Job::SaveGames(Box::default()));
        worker.do_all();
        (0..100).for_each(|_| worker.count_retry());
        assert_eq!(worker.retry_delay(), Duration::from_secs(5));
    }
}
