//! All that the window knows of what is stored, as one value.

use std::sync::Arc;

use crate::play::SavedMachines;
use crate::store::{EditSummary, FileError, Location, Recovery, Report};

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
