//! The journal's files: one for each change that `scores.ron` does not hold yet. It is in
//! `waiting/` or, where that folder cannot take it, in the data folder itself.
//!
//! Writing one needs no lock, so it outlives its process even while another is stuck holding
//! `scores.ron`.

use std::path::PathBuf;

use super::file;
use super::folder::{Folder, locate};
use crate::store::{Change, ContentError, FileError, Recovery, Waiting};

/// Only an older copy of the game writes to the second.
pub const WAITING_FOLDERS: [&str; 2] = [WAITING, "earned"];
pub const WAITING: &str = "waiting";

pub struct WaitingFile {
    pub contents: Waiting,
    pub path: PathBuf,
}

#[derive(Default)]
pub struct Listing {
    /// Oldest first.
    pub files: Vec<WaitingFile>,
    /// Whether one of them is in the data folder itself.
    pub has_one_outside: bool,
    /// Why a file was left out, if any was. It stays for a program that can read it.
    pub error: Option<FileError>,
}

pub fn add(folder: &Folder, change: &Change) -> Result<(), FileError> {
    // The name sorts by time, since a last score depends on the order.
    let now = folder.disk.since_1970().as_micros();
    let name = format!("{now:020}-{}.ron", String::from(change.id));
    let waiting = folder.join(WAITING)?;
    let text = Waiting::encode(change).map_err(|why| FileError::Content(locate(&waiting), why))?;
    if folder.disk.prepare_waiting(&waiting)
        && folder.disk.replace(&waiting.join(&name), text.as_bytes()).is_ok()
    {
        return Ok(());
    }
    folder.disk.replace(&folder.join(&format!("{WAITING}-{name}"))?, text.as_bytes())
}

/// What waits. Damaged files are set aside.
pub fn list(folder: &Folder, recoveries: &mut Vec<Recovery>) -> Listing {
    let mut listing = Listing::default();
    let Ok(waiting) = folder.join(WAITING) else { return listing };
    for path in oldest_first(folder) {
        match folder.disk.read(&path).map(|bytes| bytes.map(|it| Waiting::decode(&it))) {
            Ok(Some(Ok(contents))) => {
                listing.has_one_outside |= path.parent() == folder.path.as_deref();
                listing.files.push(WaitingFile { contents, path });
            }
            // Another process has just recorded it.
            Ok(None) => {}
            Ok(Some(Err(why))) => {
                let kept_as = folder.disk.dated(&waiting, "damaged");
                if let ContentError::Damaged(damage) = why
                    && folder.disk.rename(&path, &kept_as).is_ok()
                {
                    recoveries.push(file::recovery(&path, damage, &kept_as, false));
                } else if folder.disk.exists(&path) {
                    listing.error = Some(FileError::Content(locate(&path), why));
                }
            }
            Err(error) => listing.error = Some(error),
        }
    }
    listing
}

fn oldest_first(folder: &Folder) -> Vec<PathBuf> {
    let Some(data) = &folder.path else { return Vec::new() };
    let outside = folder.disk.list(data);
    let mut files = Vec::new();
    for stem in WAITING_FOLDERS {
        files.extend(folder.disk.list_waiting(&data.join(stem)));
        for (name, path) in &outside {
            if let Some(name) = name.strip_prefix(stem).and_then(|rest| rest.strip_prefix('-'))
                && name.starts_with(|c: char| c.is_ascii_digit())
            {
                files.push((name.to_owned(), path.clone()));
            }
        }
    }
    // Hidden files are the system's, such as the `._name.ron` that macOS leaves on a USB stick.
    files.retain(|(name, _)| name.ends_with(".ron") && !name.starts_with('.'));
    files.sort();
    files.into_iter().map(|(_, path)| path).collect()
}
