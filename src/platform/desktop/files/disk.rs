//! Bytes in and out: bounded reads and all-or-nothing writes, in the data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::{draft, flush, links, locate, retry, sharing};
use crate::store::{ContentError, FileError, MOST_FILE_BYTES};

/// A file's bytes, or `None` when it is missing.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    let target = links::resolve(path)?;
    match retry::while_held(|| read_within_limit(&target)) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) => match error.kind() {
            ErrorKind::NotFound => Ok(None),
            ErrorKind::FileTooLarge => Err(FileError::Content(locate(path), ContentError::TooBig)),
            _ => Err(FileError::Read(locate(path), error.into())),
        },
    }
}

fn read_within_limit(path: &Path) -> io::Result<Vec<u8>> {
    // Checked before opening, which Windows would refuse for a folder as "access denied".
    let found = fs::metadata(path)?;
    if !found.is_file() {
        return Err(ErrorKind::IsADirectory.into());
    }
    if found.len() > MOST_FILE_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let file = links::open_file(path, File::options().read(true))?;
    let mut bytes = Vec::with_capacity(found.len() as usize);
    file.take(MOST_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Gives `path` these bytes, on disk by the time it returns, or leaves it as it was. `check` has the
/// last word, once the bytes are written and just before they take the file's place.
pub fn replace(
    path: &Path,
    bytes: &[u8],
    check: impl FnOnce() -> Result<(), FileError>,
) -> Result<(), FileError> {
    // A link that cannot or must not be followed is itself replaced.
    let target = links::resolve(path).unwrap_or_else(|_| path.to_owned());
    let write = || {
        create_folder_of(&target)?;
        let draft = draft::create(target.file_name().unwrap_or_default(), &target)?;
        // In their own folder, the permissions of a file that is there are the user's choice.
        if !(sharing::is_in_own_folder(&target) && target.is_file()) {
            sharing::share(draft.as_file(), draft.path());
        }
        draft::write(&draft, bytes)?;
        Ok(draft)
    };
    let draft = write().map_err(write_error(&target))?;
    check()?;
    if let Err(error) = draft::put_in_place(draft, &target) {
        let denied = error.kind() == ErrorKind::PermissionDenied;
        if denied && sharing::is_reserved_to_another_user(&target) {
            return Err(FileError::NotOwner(locate(&target)));
        }
        return Err(write_error(&target)(error));
    }
    flush::name(&target).map_err(write_error(&target))
}

/// For `map_err`: the error of a failed write to `path`.
pub fn write_error(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| {
        if links::is_untrusted(path) {
            FileError::UntrustedLink(locate(path))
        } else {
            FileError::Write(locate(path.parent().unwrap_or(path)), error.into())
        }
    }
}

/// Removes a file that does no harm if it stays.
pub fn discard(path: &Path) {
    let _ = retry::while_held(|| fs::remove_file(path));
}

/// The name and the path of everything in a folder; nothing if it cannot be read.
pub fn list(folder: &Path) -> Vec<(String, PathBuf)> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into(), entry.path());
    entries.flatten().map(named).collect()
}

pub fn create_folder_of(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) if !folder.is_dir() => {
            fs::create_dir_all(folder)?;
            flush::name(folder)
        }
        _ => Ok(()),
    }
}

/// Makes `waiting/` or `earned/`, which several users may share. It is never sticky, so that whoever
/// records a result can remove its file.
pub fn create_waiting_folder(path: &Path) -> io::Result<()> {
    create_folder_of(path)?;
    match fs::create_dir(path) {
        Ok(()) => flush::name(path)?,
        Err(_) if path.is_dir() && !links::is_untrusted(path) => {}
        Err(error) => return Err(error),
    }
    // An old folder may be closed to other users too. Opening an empty one gives nothing away.
    if sharing::is_in_shared_folder(path)
        && let Ok(opened) = links::open(path, File::options().read(true))
        && opened.metadata()?.is_dir()
        && list(path).is_empty()
    {
        sharing::share(&opened, path);
    }
    Ok(())
}

/// The name and the path of everything in `waiting/` or `earned/`.
pub fn list_waiting(waiting: &Path) -> Vec<(String, PathBuf)> {
    if links::is_untrusted(waiting) { Vec::new() } else { list(waiting) }
}
