//! A teacher's edits, which reach the scores, the progress and the settings.

use std::sync::Arc;
use std::time::Duration;

use super::{DataFile, StoreWorker};
use crate::play::{Job, Notice, Settings};
use crate::rules::Scoreboard;
use crate::store::{Edit, FileError, Location, Recovery, Removal, Removals};

impl StoreWorker {
    pub(super) fn edit_scores(&mut self, edit: Edit, recoveries: &mut Vec<Recovery>) {
        match self.edit_ledger(&edit, recoveries) {
            Ok(copy) => {
                self.progress.follow(&edit);
                self.sync(DataFile::Progress, recoveries);
                self.follow_in_memory(&edit, recoveries);
                if let Edit::Restore(removal) = &edit {
                    self.forget_removal(removal, recoveries);
                }
                self.known.log.push(Notice::Edited { edit, copy });
                self.sync(DataFile::Scores, recoveries);
            }
            Err(error) => {
                self.known.log.push(Notice::NotEdited(error));
                self.accept(Job::ReadScores);
            }
        }
    }

    pub(super) fn read_removals(
        &mut self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<(), FileError> {
        let removals: Removals = self.folder.load(patience, recoveries)?;
        self.known.latest_removal = removals.latest().cloned();
        Ok(())
    }

    /// Nobody is removed before all that goes with them is on disk.
    fn edit_ledger(
        &mut self,
        edit: &Edit,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<Location, FileError> {
        let removal = self.removal_by(edit, recoveries)?;
        if let Some(removal) = &removal {
            self.change_removals(recoveries, |all| all.add(removal.clone()))?;
        }
        let patience = self.patience(DataFile::Scores);
        let edited = self.book.edit(edit, patience, recoveries);
        if let (Err(_), Some(removal)) = (&edited, &removal) {
            self.forget_removal(removal, recoveries);
        }
        edited
    }

    /// What an edit would take away, as the files now stand.
    fn removal_by(
        &mut self,
        edit: &Edit,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<Option<Arc<Removal>>, FileError> {
        if !matches!(edit, Edit::Remove(_) | Edit::Archive | Edit::ArchiveClass { .. }) {
            return Ok(None);
        }
        self.sync(DataFile::Progress, recoveries);
        if let Some(error) = self.state(DataFile::Progress).errors.first() {
            return Err(error.clone());
        }
        self.sync(DataFile::Scores, recoveries);
        let players = self.known.scores.ready().map_or(&[][..], |scores| scores.board.players());
        let leaving = players.iter().filter(|player| edit.removes(player.name()));
        let removal = Removal {
            scores: Scoreboard::from_entries(leaving.cloned().collect()),
            earned: self.known.progress.earned_by(|name| edit.removes(name)),
            steps: self.folder.read::<Settings>().unwrap_or_default().memory.removed_by(edit),
        };
        Ok((!removal.scores.players().is_empty()).then(|| Arc::new(removal)))
    }

    /// If this fails, it can be brought back once more, which changes nothing.
    fn forget_removal(&mut self, removal: &Arc<Removal>, recoveries: &mut Vec<Recovery>) {
        let _ = self.change_removals(recoveries, |all| all.forget(removal));
    }

    fn change_removals(
        &mut self,
        recoveries: &mut Vec<Recovery>,
        change: impl FnOnce(&mut Removals),
    ) -> Result<(), FileError> {
        let patience = self.patience(DataFile::Removals);
        self.folder.update(patience, recoveries, change)?;
        self.read_removals(patience, recoveries)
    }

    /// The session follows an edit for the steps that it knows. This is for those that another
    /// window or a terminal has stored since it opened.
    fn follow_in_memory(&mut self, edit: &Edit, recoveries: &mut Vec<Recovery>) {
        let Ok(stored) = self.folder.read::<Settings>() else { return };
        let mut followed = stored.memory.clone();
        followed.follow(edit);
        if followed != stored.memory {
            let patience = self.patience(DataFile::Settings);
            let follow = |stored: &mut Settings| stored.memory.follow(edit);
            // If this fails, the player starts again from the first step, and no score is touched.
            let _ = self.folder.update(patience, recoveries, follow);
        }
    }
}
