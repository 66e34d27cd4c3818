//! What the terminal needs of the disk. Each call waits for its answer.

use std::path::Path;
use std::time::Duration;

use crate::play::Settings;
use crate::store::{
    Edit, Entry, FileError, GameResult, NotOpened, NotSaved, Outbox, Progress, Recovery, Report,
};

/// `patience` is how long to wait for a file that another process has locked. A damaged file that
/// is mended on the way is added to `recoveries`.
pub trait Disk {
    /// Takes a result in charge. [`Disk::sync_scores`] writes it.
    fn submit(&mut self, result: GameResult);

    /// Where each submitted result stands.
    fn outbox(&self) -> &Outbox;

    /// Records every result that waits, and reads the scores.
    fn sync_scores(&mut self, patience: Duration) -> Report;

    fn edit_scores(
        &mut self,
        edit: &Edit,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<(), FileError>;

    /// Records `change` if there is one, and reads the progress. It gives what stood in the way too.
    fn sync_progress(
        &mut self,
        change: Option<Entry>,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> (Progress, Vec<FileError>);

    fn read_settings(&self) -> Result<Settings, FileError>;

    fn update_settings(
        &self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
        change: &dyn Fn(&mut Settings),
    ) -> Result<(), FileError>;

    /// No more than the first `most` bytes of a file that the user named.
    fn read_start(&self, path: &Path, most: usize) -> Result<Vec<u8>, NotOpened>;

    /// Writes a file that the user named, whole or not at all.
    fn save_as(&self, path: &Path, bytes: &[u8]) -> Result<(), NotSaved>;
}
