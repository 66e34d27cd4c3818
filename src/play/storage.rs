//! All that a session knows of where things are kept: a [`Job`] goes in, and a [`Snapshot`] comes
//! back. The platform provides the [`Storage`].

use std::sync::Arc;

use super::{SavedGames, SavedMachines, Settings};
use crate::store::{Change, Edit, EditSummary, FileError, Location, Recovery, Report};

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

/// All that the window knows of what is stored, as one value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    /// `None` until they have been looked for.
    pub players: Option<Arc<Report>>,
    /// How many of the changes that were sent `players` tells of.
    pub changes_tried: usize,
    pub machines: Machines,
    /// What is wrong at this moment, each thing once.
    pub errors: Vec<FileError>,
    /// Every recovery and every edit since the start, oldest first.
    pub log: Vec<Notice>,
}

/// The learning machines, as last read: at first, and again when another window's machine is kept
/// in the place of this one's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Machines {
    #[default]
    NotRead,
    /// Nothing is saved until it can be read, since a new machine would replace a trained one.
    Unreadable,
    Ready(Arc<SavedMachines>),
}

/// Something to tell the user about their files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// This notice cannot be dismissed, and lasts for as long as the error does.
    Error(FileError),
    Recovered(Recovery),
    Edited(EditSummary),
    Undone(EditSummary),
    Erased,
    NotEdited(FileError),
    /// Two windows trained one machine. The one that had played less is kept here.
    MachineSetAside(Location),
}

impl Notice {
    pub fn is_about_an_edit(&self) -> bool {
        self.tells_of_success() || matches!(self, Self::NotEdited(_))
    }

    pub fn tells_of_success(&self) -> bool {
        matches!(self, Self::Edited(_) | Self::Undone(_) | Self::Erased)
    }
}
