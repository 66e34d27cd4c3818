//! A window's [`Storage`] in a browser: the desktop's worker, run inside transactions. Nothing that
//! it did counts until its transaction is committed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use js_sys::Map;
use wasm_bindgen::{JsCast, JsValue};

use super::turns::Waker;
use super::{disk, page};
use crate::platform::data::{Folder, StoreWorker, locate};
use crate::play::{Job, OpenStorage, Snapshot, Storage};
use crate::store::DiskError;

struct BrowserStorage {
    shared: Rc<SharedWorker>,
    snapshot: Snapshot,
}

/// What the window shares with the work that goes on between its frames.
pub struct SharedWorker {
    waker: Waker,
    jobs: RefCell<Vec<Job>>,
    /// `None` while it works.
    idle_worker: RefCell<Option<StoreWorker>>,
    news: RefCell<Option<Snapshot>>,
    will_retry: Cell<bool>,
}

pub async fn open(waker: &Waker, resumes_games: bool) -> (OpenStorage, Rc<SharedWorker>) {
    let folder = Folder::on(&disk::Transaction, Some("".into()));
    let has_games = resumes_games && page::claim_games().await.is_truthy();
    let mut worker = StoreWorker::new(folder.clone());
    let (settings, games) = in_transaction(&mut worker, |worker| {
        (worker.first_settings(), has_games.then(|| worker.first_games()).flatten())
    })
    .await;
    let snapshot = worker.snapshot();
    let shared = Rc::new(SharedWorker {
        waker: waker.clone(),
        jobs: RefCell::default(),
        idle_worker: RefCell::new(Some(worker)),
        news: RefCell::default(),
        will_retry: Cell::new(false),
    });
    let storage = Box::new(BrowserStorage { shared: shared.clone(), snapshot });
    let scores_location = folder.scores_path().as_deref().map(locate);
    (OpenStorage { storage, settings, games, scores_location }, shared)
}

/// A copy of the worker does the work, and begins again whenever it needs a file that is not read
/// yet. If that cannot be committed, the worker itself does it on files that refuse every write, as
/// it would on a full disk.
async fn in_transaction<T>(worker: &mut StoreWorker, work: impl Fn(&mut StoreWorker) -> T) -> T {
    let attempt = async {
        let mut files: Map = page::begin().await?.unchecked_into();
        loop {
            let mut copy = worker.clone();
            let (value, unread) = disk::with_files(&files, None, || work(&mut copy));
            if unread.is_empty() {
                page::commit(&files).await?;
                return Ok::<_, JsValue>((copy, value));
            }
            files = page::read(unread).await?.unchecked_into();
        }
    };
    match attempt.await {
        Ok((copy, value)) => {
            *worker = copy;
            value
        }
        Err(error) => {
            let refusal = match page::name_of(&error).as_str() {
                "QuotaExceededError" => DiskError::BrowserFull,
                _ => DiskError::BrowserRefuses,
            };
            disk::with_files(&page::give_up(), Some(refusal), || work(worker)).0
        }
    }
}

impl SharedWorker {
    /// Whether something that was sent has not been through a transaction yet.
    pub fn is_busy(&self) -> bool {
        self.idle_worker.borrow().is_none()
    }

    fn wake_worker(self: &Rc<Self>) {
        if let Some(worker) = self.idle_worker.take() {
            wasm_bindgen_futures::spawn_local(self.clone().work(worker));
        }
    }

    async fn work(self: Rc<Self>, mut worker: StoreWorker) {
        loop {
            let before = worker.snapshot();
            self.jobs.take().into_iter().for_each(|job| worker.accept(job));
            in_transaction(&mut worker, StoreWorker::do_all).await;
            let snapshot = worker.snapshot();
            if snapshot != before {
                self.news.replace(Some(snapshot));
                self.waker.wake();
            }
            if self.jobs.borrow().is_empty() {
                break;
            }
        }
        let delay = worker.retry_delay();
        self.idle_worker.replace(Some(worker));
        if delay < Duration::MAX && !self.will_retry.replace(true) {
            page::later(delay, move || self.retry());
        }
    }

    fn retry(self: Rc<Self>) {
        self.will_retry.set(false);
        if let Some(worker) = self.idle_worker.borrow_mut().as_mut() {
            worker.count_retry();
        }
        self.wake_worker();
    }
}

impl Storage for BrowserStorage {
    fn send(&mut self, job: Job) {
        self.shared.jobs.borrow_mut().push(job);
        self.shared.wake_worker();
    }

    fn poll(&mut self) {
        if let Some(snapshot) = self.shared.news.take() {
            self.snapshot = snapshot;
        }
    }

    fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }
}
