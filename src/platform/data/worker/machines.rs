//! Keeping `machines.ron`, which two windows may train at once.

use std::sync::Arc;
use std::time::Duration;

use super::StoreWorker;
use crate::platform::data::file::LockedFile;
use crate::platform::data::locate;
use crate::play::{MachineSave, Machines, Notice, SavedMachines};
use crate::store::{FileError, Recovery};

impl StoreWorker {
    /// Of several saves of one machine, the last stands.
    pub(super) fn queue_machine(&mut self, save: MachineSave) {
        let is_nim = save.machine.nim.is_some();
        match self.unsaved.machines.iter_mut().find(|it| it.machine.nim.is_some() == is_nim) {
            Some(earlier) => earlier.machine = save.machine,
            None => self.unsaved.machines.push(save),
        }
    }

    /// Reads the file until that succeeds, and from then on only writes to it.
    pub(super) fn sync_machines(
        &mut self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<(), FileError> {
        if !matches!(self.known.machines, Machines::Ready(_)) {
            // This stands if the load fails.
            self.known.machines = Machines::Unreadable;
            self.known.machines =
                Machines::Ready(Arc::new(self.folder.load(patience, recoveries)?));
        }
        while let Some(MachineSave { machine, games_before }) = self.unsaved.machines.last() {
            let mut file = LockedFile::<SavedMachines>::open(&self.folder, patience, recoveries)?;
            let stored = file.contents.for_same_games_as(machine);
            let is_anothers = stored.games() != *games_before && stored.games() > 0;
            let gives_way = is_anothers && stored.games() > machine.games();
            if gives_way {
                file.contents.merge(machine);
                self.known.log.push(Notice::MachineSetAside(locate(&file.save_copy()?)));
                self.known.machines = Machines::Ready(Arc::new(self.folder.read()?));
            } else {
                let copy = is_anothers.then(|| file.save_copy()).transpose()?;
                file.contents.merge(machine);
                file.save()?;
                self.known.log.extend(copy.map(|copy| Notice::MachineSetAside(locate(&copy))));
            }
            self.unsaved.machines.pop();
        }
        Ok(())
    }
}
