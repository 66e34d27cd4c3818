//! One data folder with two real windows on it, beside the model of what it should hold.

use std::path::PathBuf;
use std::time::Duration;

use xo_nim::platform::data::{Folder, Journal, StoreWorker, locate};
use xo_nim::play::{Job, OpenStorage, Runner, Session, Snapshot, Start, Storage};
use xo_nim::store::Ledger;

use crate::disk::{Fault, MemoryDisk, entropy};
use crate::register::Model;

pub struct Device {
    pub path: PathBuf,
    /// Each knows nothing of what the other does until it next saves or reads.
    pub windows: [Session; 2],
    pub model: Model,
    disk: &'static MemoryDisk,
}

impl Device {
    pub fn new(name: &str, disk: &'static MemoryDisk) -> Self {
        let windows = [(); 2].map(|()| open_window(Folder::on(disk, Some(name.into()))));
        Self { path: name.into(), windows, model: Model::default(), disk }
    }

    pub fn restart(&mut self, window: usize) {
        self.windows[window] = open_window(self.folder());
    }

    /// What a program that started now would find. It is kept from tidying the folder.
    pub fn stored(&self) -> Ledger {
        self.disk.plan(Fault::Kill, 0);
        let report = Journal::new(self.folder()).sync(Duration::ZERO);
        self.disk.mend();
        assert!(!report.is_unread, "the players cannot be read: {:?}", report.errors);
        report.ledger
    }

    fn folder(&self) -> Folder {
        Folder::on(self.disk, Some(self.path.clone()))
    }
}

fn open_window(folder: Folder) -> Session {
    let scores_location = folder.scores_path().as_deref().map(locate);
    let mut worker = StoreWorker::new(folder);
    let settings = worker.first_settings();
    let storage = Box::new(AtOnce { snapshot: worker.snapshot(), worker });
    let opened = OpenStorage { storage, settings, games: None, scores_location };
    Session::open(opened, Start::default(), &Runner::Inline, entropy)
}

struct AtOnce {
    worker: StoreWorker,
    snapshot: Snapshot,
}

impl Storage for AtOnce {
    fn send(&mut self, job: Job) {
        self.worker.accept(job);
        self.worker.do_all();
        self.snapshot = self.worker.snapshot();
    }

    fn poll(&mut self) {}

    fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }
}
