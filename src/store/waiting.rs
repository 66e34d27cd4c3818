//! Changes on their way into `scores.ron`, and where each one stands.

use serde::{Deserialize, Serialize};

use super::records::{v1, v3};
use super::syntax::{self, Document, LINE_DEPTH, VERSION};
use super::{Change, ChangeId, ContentError, FileError, Ledger, Recovery};

/// One file of the journal. The `Old` kinds are left by an older copy of the game.
pub enum Waiting {
    Change(Change),
    OldResult(v1::Waiting),
    OldChange(v3::ChangeFile),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ChangeFile {
    version: u64,
    change: Change,
}

impl Waiting {
    pub fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let document = Document::read(bytes, VERSION)?;
        Ok(match document.version {
            v1::VERSION => Self::OldResult(document.parse()?),
            v3::VERSION => Self::OldChange(document.parse()?),
            _ => Self::Change(document.parse::<ChangeFile>()?.change),
        })
    }

    pub fn encode(change: &Change) -> Result<String, ContentError> {
        syntax::print(&ChangeFile { version: VERSION, change: change.clone() }, LINE_DEPTH + 1)
    }

    pub fn id(&self) -> ChangeId {
        match self {
            Self::Change(change) => change.id,
            Self::OldResult(result) => result.game.into(),
            Self::OldChange(change) => change.id,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    /// The first attempt to write it has not ended.
    Saving,
    /// The change is on disk, and whoever reads the players finds it.
    Recorded,
    /// The change has a file of its own and outlives the process, but `scores.ron` will not take it.
    Waiting,
    /// No file would take it: it is lost if the process ends now.
    AtRisk,
}

/// The players as they stand, and what is wrong with their files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// With every change that is known, saved or not.
    pub ledger: Ledger,
    /// `scores.ron` could not be read, so `ledger` says nothing of earlier games.
    pub is_unread: bool,
    pub waiting: Vec<ChangeId>,
    pub at_risk: Vec<Change>,
    pub recoveries: Vec<Recovery>,
    /// What keeps `scores.ron` from being read or saved, then what is wrong with the journal.
    pub errors: Vec<FileError>,
}

impl Report {
    /// For a change that was submitted before this report was made.
    pub fn status(&self, id: ChangeId) -> SaveStatus {
        if self.at_risk.iter().any(|change| change.id == id) {
            SaveStatus::AtRisk
        } else if self.waiting.contains(&id) {
            SaveStatus::Waiting
        } else {
            SaveStatus::Recorded
        }
    }
}
