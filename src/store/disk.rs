//! Bytes in and out: bounded reads, all-or-nothing writes, and the names of files.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::draft::Draft;
use super::{ContentError, FileError, flush, links, retry};

pub const MOST_FILE_BYTES: u64 = 32 << 20;

/// A file's bytes, or `None` when it is missing.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    let target = links::resolve(path)?;
    match retry::while_held(|| read_within_limit(&target)) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) => match error.kind() {
            ErrorKind::NotFound => Ok(None),
            ErrorKind::FileTooLarge => {
                Err(FileError::Content(path.to_owned(), ContentError::TooBig))
            }
            _ => Err(FileError::Read(path.to_owned(), error.into())),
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

/// Gives `path` these bytes, on disk by the time it returns, or leaves it as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    Draft::write(path, bytes)?.put_in_place()
}

/// A file's size and date, which tell whether it has been written to since.
#[derive(PartialEq, Eq)]
pub struct Stamp(Option<(u64, SystemTime)>);

impl Stamp {
    pub fn of(path: &Path) -> Self {
        let Ok(target) = links::resolve(path) else { return Self(None) };
        // Opening makes a network client ask the server, and not its own cache.
        let _ = links::open_file(&target, File::options().read(true));
        let Ok(found) = fs::metadata(&target) else { return Self(None) };
        Self(found.modified().ok().map(|date| (found.len(), date)))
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

/// A name beside `path` that no file has: `scores.damaged-2026-12-25-143005.ron`.
pub fn dated(path: &Path, label: &str) -> PathBuf {
    let stamp = super::timestamp();
    let mut name = path.with_extension(format!("{label}-{stamp}.ron"));
    let mut attempt = 1;
    while fs::symlink_metadata(&name).is_ok() {
        attempt += 1;
        name = path.with_extension(format!("{label}-{stamp}-{attempt}.ron"));
    }
    name
}

/// A number that no other call gives, in this process or another.
pub fn unique_number() -> u64 {
    RandomState::new().hash_one((std::process::id(), SystemTime::now()))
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
