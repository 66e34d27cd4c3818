//! A teacher's edits, and what each does to the scores and to the progress.

use std::sync::Arc;

use super::{Backup, Earned, Enrolment, Entry, Ledger, Progress, Removal};
use crate::rules::{PlayerName, Scoreboard};

/// A change to the ledger, other than a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Rename {
        from: PlayerName,
        to: PlayerName,
    },
    Remove(PlayerName),
    /// Adds players with no score. Those who are known already keep theirs.
    Add(Enrolment),
    /// Starts the ledger again.
    Archive,
    /// Removes a class, whose pupils these are.
    ArchiveClass {
        class: PlayerName,
        pupils: Vec<PlayerName>,
    },
    /// Brings back what a removal or an archive took.
    Restore(Arc<Removal>),
    Merge(Arc<Backup>),
}

impl Edit {
    /// What the progress must take once the scores have.
    pub fn in_progress(&self) -> Option<Entry> {
        match self {
            Self::Rename { from, to } => Some(Entry::Rename { from: from.clone(), to: to.clone() }),
            Self::Remove(name) => Some(Entry::Remove(vec![name.clone()])),
            Self::Add(enrolment) if enrolment.records == Earned::default() => None,
            Self::Add(enrolment) => Some(Entry::Join(enrolment.records.clone())),
            Self::Archive => Some(Entry::Archive),
            Self::ArchiveClass { pupils, .. } => Some(Entry::Remove(pupils.clone())),
            Self::Merge(backup) => Some(Entry::Merge(backup.earned.clone())),
            Self::Restore(removal) => Some(Entry::Merge(removal.earned.clone())),
        }
    }

    /// Whether it takes this player away.
    pub fn removes(&self, player: &PlayerName) -> bool {
        match self {
            Self::Remove(name) => name == player,
            Self::Archive => true,
            Self::ArchiveClass { pupils, .. } => pupils.contains(player),
            _ => false,
        }
    }
}

impl Ledger {
    /// Adds, with no score, the players whom only the progress knows.
    pub fn include(&mut self, progress: &Progress) {
        let missing = progress.players().flatten().filter(|it| self.board.player(it).is_none());
        let missing: Vec<PlayerName> = missing.cloned().collect();
        if !missing.is_empty() {
            self.board.enrol(&missing);
        }
    }

    pub fn edit(&mut self, edit: &Edit) {
        let board = &mut self.board;
        match edit {
            Edit::Rename { from, to } => board.rename(from, to),
            Edit::Remove(name) => {
                board.remove(name);
            }
            Edit::Add(enrolment) => board.enrol(&enrolment.new),
            Edit::Archive => *board = Scoreboard::default(),
            Edit::ArchiveClass { pupils, .. } => {
                for pupil in pupils {
                    board.remove(pupil);
                }
            }
            Edit::Merge(backup) => board.merge(&backup.scores),
            Edit::Restore(removal) => board.merge(&removal.scores),
        }
    }
}
