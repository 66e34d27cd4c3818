//! All that the window knows of what is stored, as one value.

use std::sync::Arc;

use crate::play::SavedMachines;
use crate::rules::{PlayerScores, Scoreboard};
use crate::store::{Edit, FileError, GameId, Location, Outbox, Progress, Recovery, Removal};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    pub scores: Scores,
    /// The games that have had a result, from any process: recorded or waiting.
    pub games_with_a_result: Arc<Vec<GameId>>,
    /// With the changes that could not be saved yet.
    pub progress: Arc<Progress>,
    /// Whether one of those changes matters, and is lost if the process ends now.
    pub progress_is_at_risk: bool,
    /// What can be brought back, once that has been read.
    pub latest_removal: Option<Arc<Removal>>,
    pub machines: Machines,
    pub outbox: Outbox,
    /// What is wrong at this moment, each thing once.
    pub errors: Vec<FileError>,
    /// Every recovery and every edit since the start, oldest first.
    pub log: Vec<Notice>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Scores {
    #[default]
    Loading,
    /// The file cannot be read, so nothing is known of earlier games.
    Unreadable,
    Ready(Arc<KnownScores>),
}

/// The learning machines, as they were when their file was read, or when another window's won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Machines {
    #[default]
    NotRead,
    /// Nothing is saved until it can be read, since a new machine would replace a trained one.
    Unreadable,
    Ready(Arc<SavedMachines>),
}

impl Scores {
    pub fn ready(&self) -> Option<&Arc<KnownScores>> {
        match self {
            Self::Ready(table) => Some(table),
            Self::Loading | Self::Unreadable => None,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct KnownScores {
    pub board: Scoreboard,
    /// Worked out away from the thread that draws.
    pub top_ten: Vec<PlayerScores>,
}

impl KnownScores {
    pub fn new(board: Scoreboard) -> Self {
        let top_ten = board.top_ten().into_iter().cloned().collect();
        Self { board, top_ten }
    }
}

/// Something to tell the user about their files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// It cannot be dismissed, and lasts for as long as the error does.
    Error(FileError),
    Recovered(Recovery),
    Edited {
        edit: Edit,
        copy: Location,
    },
    NotEdited(FileError),
    /// Two windows trained one machine. The one that had played less is kept here.
    MachineSetAside(Location),
}

impl Notice {
    pub fn is_about_an_edit(&self) -> bool {
        matches!(self, Self::Edited { .. } | Self::NotEdited(_))
    }
}
