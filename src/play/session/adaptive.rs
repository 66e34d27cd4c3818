//! Keeps the adaptive level at each table in step with its memory in the settings.

use super::{InSession, Session};

impl Session {
    /// Called before a table does anything, since its players may have changed.
    pub(super) fn recall_step<G: InSession>(&mut self) {
        let memory = self.seeded_memory.as_mut().unwrap_or(&mut self.settings.memory);
        G::table_mut(&mut self.tables).recall_step(G::steps(memory));
    }

    /// Called when a game has just ended.
    pub(super) fn remember_step<G: InSession>(&mut self) {
        let memory = self.seeded_memory.as_mut().unwrap_or(&mut self.settings.memory);
        G::table(&self.tables).remember_step(G::steps(memory));
    }
}
