//! All that a session knows of where things are kept: a [`Job`] goes in, and a [`Snapshot`] comes
//! back. The platform provides the [`Storage`].

mod snapshot;

pub use snapshot::{Machines, Notice, Snapshot};

use super::{SavedGames, SavedMachines, Settings};
use crate::store::{Change, Edit, Location};

/// A storage tries a job that fails again by itself, and finishes what it was sent before it is dropped.
pub trait Storage {
    /// Never waits. Changes are taken in order, and ahead of any other job.
    fn send(&mut self, job: Job);

    /// Takes in the latest snapshot. It never waits.
    fn poll(&mut self);

    fn snapshot(&self) -> &Snapshot;
}

pub enum Job {
    ReadPlayers,
    Change(Change),
    Edit(Edit),
    ReadMachines,
    SaveMachine(Box<MachineSave>),
    SaveGames(Box<SavedGames>),
    SaveSettings { before: Box<Settings>, after: Box<Settings> },
}

/// One machine, to take the place of the stored one.
#[derive(Clone, PartialEq)]
pub struct MachineSave {
    pub machine: SavedMachines,
    /// The games of the stored machine that it comes from. Any other number there is the work of
    /// another window.
    pub games_before: u64,
}

/// A storage, with what the first frame depends on already read from it.
pub struct OpenStorage {
    pub storage: Box<dyn Storage>,
    pub settings: Settings,
    /// `None` if this window is to leave the stored games alone.
    pub games: Option<SavedGames>,
    /// `None` where there is nowhere to keep anything.
    pub scores_location: Option<Location>,
}
