//! A file for each result or change that its main file does not hold yet: in a folder named after its
//! format, `waiting/` or `earned/`, or where that folder cannot take it, in the data folder itself.
//!
//! Writing one needs no lock, so it outlives its process even while another is stuck holding the
//! main file. Whichever process next gets the lock records them all.

use std::path::{Path, PathBuf};

use super::Disk;
use super::file;
use super::folder::Folder;
use crate::store::{ContentError, FileError, Format, GameId, Recovery};

/// What waits, and the file in which it does.
pub struct WaitingFile<F> {
    pub contents: F,
    pub path: PathBuf,
    /// It is in the data folder, since its own folder could not take it.
    pub is_outside: bool,
}

pub struct Listing<F> {
    /// Oldest first.
    pub files: Vec<WaitingFile<F>>,
    /// Why a file was left out, if any was. It stays for a program that can read it.
    pub error: Option<FileError>,
}

pub fn path<F: Format>(folder: &Folder) -> Result<PathBuf, FileError> {
    folder.file::<F>("")
}

pub fn add<F: Format>(folder: &Folder, id: GameId, contents: &F) -> Result<(), FileError> {
    // The name sorts by time, since a last score or a renaming depends on the order.
    let now = folder.disk.since_1970().as_micros();
    let name = format!("{now:020}-{}.ron", String::from(id));
    let waiting = path::<F>(folder)?;
    if folder.disk.prepare_waiting(&waiting)
        && file::write_at(folder.disk, &waiting.join(&name), contents).is_ok()
    {
        return Ok(());
    }
    file::write_at(folder.disk, &folder.file::<F>(&format!("-{name}"))?, contents)
}

/// What waits. Damaged files are set aside.
pub fn list<F: Format>(folder: &Folder, recoveries: &mut Vec<Recovery>) -> Listing<F> {
    let mut listing = Listing { files: Vec::new(), error: None };
    let Ok(waiting) = path::<F>(folder) else { return listing };
    for path in oldest_first(folder.disk, &waiting, &format!("{}-", F::STEM)) {
        match file::read_at(folder.disk, &path) {
            Ok(Some(contents)) => {
                let is_outside = !path.starts_with(&waiting);
                listing.files.push(WaitingFile { contents, path, is_outside });
            }
            // Another process has just recorded it.
            Ok(None) => {}
            Err(error @ FileError::Content(_, ContentError::Damaged(damage))) => {
                let kept_as = folder.disk.dated(&waiting, "damaged");
                if folder.disk.rename(&path, &kept_as).is_ok() {
                    recoveries.push(file::recovery(&path, damage, &kept_as, false));
                } else if folder.disk.exists(&path) {
                    listing.error = Some(error);
                }
            }
            Err(error) => listing.error = Some(error),
        }
    }
    listing
}

/// `outside_prefix` starts the name of a file in the data folder itself.
fn oldest_first(disk: &dyn Disk, waiting: &Path, outside_prefix: &str) -> Vec<PathBuf> {
    let mut files = disk.list_waiting(waiting);
    for (name, path) in waiting.parent().map(|folder| disk.list(folder)).unwrap_or_default() {
        if let Some(name) = name.strip_prefix(outside_prefix)
            && name.starts_with(|c: char| c.is_ascii_digit())
        {
            files.push((name.to_owned(), path));
        }
    }
    // Hidden files are the system's, such as the `._name.ron` that macOS leaves on a USB stick.
    files.retain(|(name, _)| name.ends_with(".ron") && !name.starts_with('.'));
    files.sort();
    files.into_iter().map(|(_, path)| path).collect()
}
