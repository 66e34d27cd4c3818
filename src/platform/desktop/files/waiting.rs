//! A file for each result that is not yet in `scores.ron`: in `waiting/`, or where that folder
//! cannot take it, in the data folder itself.
//!
//! Writing one needs no lock, so a result outlives its process even while another is stuck
//! holding the scores. Whichever process next gets the lock records them all.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::folder::Folder;
use super::{disk, file, flush, links, names, retry, sharing};
use crate::store::{ContentError, FileError, GameResult, Recovery};

/// Starts the name of a result's file in the data folder itself.
const OUTSIDE_PREFIX: &str = "waiting-";

/// A result, and the file in which it waits.
pub struct WaitingFile {
    pub result: GameResult,
    pub path: PathBuf,
    /// It is in the data folder, since `waiting/` could not take it.
    pub is_outside: bool,
}

#[derive(Default)]
pub struct Listing {
    /// Oldest first.
    pub files: Vec<WaitingFile>,
    /// Why a file was left out, if any was. It stays for a program that can read it.
    pub error: Option<FileError>,
}

pub fn path(folder: &Folder) -> Result<PathBuf, FileError> {
    folder.file::<GameResult>("")
}

pub fn add(folder: &Folder, result: &GameResult) -> Result<(), FileError> {
    // The name sorts by time, since a player's last score depends on the order.
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
    let name = format!("{now:020}-{}.ron", String::from(result.id));
    let waiting = path(folder)?;
    if create_waiting_folder(&waiting).is_ok()
        && file::write_at(&waiting.join(&name), result).is_ok()
    {
        return Ok(());
    }
    file::write_at(&folder.join(&format!("{OUTSIDE_PREFIX}{name}"))?, result)
}

/// It is never sticky, so that whoever records a result can remove its file.
fn create_waiting_folder(path: &Path) -> io::Result<()> {
    disk::create_folder_of(path)?;
    match fs::create_dir(path) {
        Ok(()) => flush::name(path)?,
        Err(_) if path.is_dir() && !links::is_untrusted(path) => {}
        Err(error) => return Err(error),
    }
    // An old folder may be closed to other users too. Opening an empty one gives nothing away.
    if sharing::is_in_shared_folder(path)
        && let Ok(opened) = links::open(path, File::options().read(true))
        && opened.metadata()?.is_dir()
        && disk::list(path).is_empty()
    {
        sharing::share(&opened, path);
    }
    Ok(())
}

/// The waiting results. Damaged ones are set aside.
pub fn list(folder: &Folder, recoveries: &mut Vec<Recovery>) -> Listing {
    let mut listing = Listing::default();
    let Ok(waiting) = path(folder) else { return listing };
    for path in oldest_first(&waiting) {
        match file::read_at(&path) {
            Ok(Some(result)) => {
                let is_outside = !path.starts_with(&waiting);
                listing.files.push(WaitingFile { result, path, is_outside });
            }
            // Another process has just recorded it.
            Ok(None) => {}
            Err(error @ FileError::Content(_, ContentError::Damaged(damage))) => {
                let kept_as = names::dated(&waiting, "damaged");
                if retry::while_held(|| fs::rename(&path, &kept_as)).is_ok() {
                    recoveries.push(file::recovery(&path, damage, &kept_as, false));
                } else if path.exists() {
                    listing.error = Some(error);
                }
            }
            Err(error) => listing.error = Some(error),
        }
    }
    listing
}

/// The name and the path of everything in `waiting/`.
pub fn entries(waiting: &Path) -> Vec<(String, PathBuf)> {
    if links::is_untrusted(waiting) { Vec::new() } else { disk::list(waiting) }
}

fn oldest_first(waiting: &Path) -> Vec<PathBuf> {
    let mut files = entries(waiting);
    for (name, path) in waiting.parent().map(disk::list).unwrap_or_default() {
        if let Some(name) = name.strip_prefix(OUTSIDE_PREFIX)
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
