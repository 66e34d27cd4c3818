//! What the terminal needs of storage. Each call waits for its answer.

use std::path::Path;
use std::time::Duration;

use crate::store::{Change, Edit, FileError, NotOpened, NotSaved, Recovery, Report};

/// `patience` is how long to wait for a file that another process has locked.
pub trait TerminalStorage {
    /// Takes a change in charge. [`TerminalStorage::sync`] writes it.
    fn submit(&mut self, change: Change);

    /// Saves what was submitted, and reads the players.
    fn sync(&mut self, patience: Duration) -> Report;

    /// Makes all these edits or none. A damaged file that is mended on the way is added to
    /// `recoveries`.
    fn edit(
        &mut self,
        edits: &[Edit],
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<(), FileError>;

    /// No more than the first `most` bytes of a file that the user named.
    fn read_start(&self, path: &Path, most: usize) -> Result<Vec<u8>, NotOpened>;

    /// Writes a file that the user named, whole or not at all.
    fn save_as(&self, path: &Path, bytes: &[u8]) -> Result<(), NotSaved>;
}
