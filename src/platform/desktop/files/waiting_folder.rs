//! `waiting/` and `earned/`, which several users may share.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{disk, flush, links, sharing};

/// The folder is never sticky, so that whoever records a result can remove its file.
pub fn create_waiting_folder(path: &Path) -> io::Result<()> {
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

/// The name and the path of everything in such a folder.
pub fn list_waiting(waiting: &Path) -> Vec<(String, PathBuf)> {
    if links::is_untrusted(waiting) { Vec::new() } else { disk::list(waiting) }
}
