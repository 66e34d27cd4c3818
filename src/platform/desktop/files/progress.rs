//! Keeping `progress.ron` in step with what this window and others have added.

use std::time::Duration;

use super::file::LockedFile;
use super::folder::Folder;
use crate::store::{FileError, Progress, ProgressChange, Recovery};

/// Reads the file, and makes the changes in it under its lock. Changes that change nothing take no
/// lock and create no file.
pub fn sync(
    folder: &Folder,
    changes: &[ProgressChange],
    patience: Duration,
    recoveries: &mut Vec<Recovery>,
) -> Result<Progress, FileError> {
    let stored: Progress = folder.load(patience, recoveries)?;
    if stored.after(changes) == stored {
        return Ok(stored);
    }
    let mut file = LockedFile::<Progress>::open(folder, patience, recoveries)?;
    let changed = file.contents.after(changes);
    if file.contents.loses_a_player_in(&changed) {
        file.save_copy()?;
    }
    file.contents = changed;
    file.save()?;
    Ok(file.contents)
}
