//! The terminal's way to the adaptive level's memory, which it shares with the window.

use std::time::Duration;

use super::{Console, Disk};
use crate::cli::Flags;
use crate::play::{InSession, Settings, Table};
use crate::strategy::Level;

const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// Sets the adaptive level's step from the settings, before a game. If they cannot be read, the
/// step stays as it is.
pub fn recall<G: InSession>(disk: &dyn Disk, flags: &Flags, table: &mut Table<G>) {
    if uses_memory(flags)
        && let Ok(mut settings) = disk.read_settings()
    {
        table.recall_step(G::steps(&mut settings.memory));
    }
}

/// Saves the adaptive level's step in the settings, after a game.
pub fn remember<G: InSession>(console: &Console, disk: &dyn Disk, flags: &Flags, table: &Table<G>) {
    if !uses_memory(flags) {
        return;
    }
    let mut recoveries = Vec::new();
    let change = |settings: &mut Settings| table.remember_step(G::steps(&mut settings.memory));
    let saved = disk.update_settings(LOCK_PATIENCE, &mut recoveries, &change);
    for recovery in &recoveries {
        console.complain(&console.words.recovery(recovery));
    }
    if let Err(error) = saved {
        console.complain(&console.words.file_error(&error));
    }
}

/// A seeded run must give the same moves again, so it neither reads nor saves a step.
fn uses_memory(flags: &Flags) -> bool {
    let level = flags.start.computer.map(|computer| computer.level);
    level == Some(Level::ADAPTIVE) && flags.start.seed.is_none()
}
