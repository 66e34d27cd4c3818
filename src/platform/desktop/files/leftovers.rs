//! Clearing away the drafts that killed processes leave.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::disk::list_waiting;
use super::names::MAIN_STEMS;
use super::{disk, links};
use crate::platform::data::WAITING_FOLDERS;

/// A writer locks its draft, except for a moment at each end. This wait covers those moments.
const KEPT_UNLOCKED: Duration = Duration::from_secs(10 * 60);
/// Where the system has no locks, age is the only sign that the writer is gone.
const KEPT_WITHOUT_LOCKS: Duration = Duration::from_secs(24 * 60 * 60);

pub fn clear_drafts(folder: &Path) {
    for draft in drafts(folder) {
        if is_abandoned(&draft) {
            disk::discard(&draft);
        }
    }
}

fn drafts(folder: &Path) -> Vec<PathBuf> {
    let mut files = WAITING_FOLDERS.map(|waiting| list_waiting(&folder.join(waiting))).concat();
    // The user may have chosen a folder that holds other programs' files too.
    for (name, path) in disk::list(folder) {
        let mut stems = MAIN_STEMS.iter().chain(&WAITING_FOLDERS);
        if stems.any(|stem| name.starts_with(stem)) && name.contains(".ron.") {
            files.push((name, path));
        }
    }
    // The draft of a linked file is beside the link's target.
    for stem in MAIN_STEMS {
        let link = folder.join(format!("{stem}.ron"));
        if link.is_symlink()
            && let Ok(target) = links::resolve(&link)
        {
            files.extend(named_after(&target));
        }
    }
    files.into_iter().filter(|(name, _)| name.ends_with(".tmp")).map(|(_, path)| path).collect()
}

/// The files beside `path` whose names are its own with a further ending.
fn named_after(path: &Path) -> Vec<(String, PathBuf)> {
    let start = format!("{}.", path.file_name().unwrap_or_default().to_string_lossy());
    let mut files = path.parent().map(disk::list).unwrap_or_default();
    files.retain(|(name, _)| name.starts_with(&start));
    files
}

fn is_abandoned(draft: &Path) -> bool {
    let Ok(written) = fs::symlink_metadata(draft).and_then(|found| found.modified()) else {
        return false;
    };
    let age = written.elapsed().unwrap_or_default();
    if age < KEPT_UNLOCKED {
        return false;
    }
    match links::open_file(draft, File::options().read(true)).map(|file| file.try_lock_shared()) {
        Ok(Ok(())) => true,
        Ok(Err(TryLockError::WouldBlock)) => false,
        Ok(Err(TryLockError::Error(_))) | Err(_) => age >= KEPT_WITHOUT_LOCKS,
    }
}
