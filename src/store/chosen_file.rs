//! Files that the user names, outside the data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::{DiskError, disk, flush, retry, sharing};

/// Why a file was not saved. Whatever had its name is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotSaved {
    NoFolder,
    Disk(DiskError),
}

/// No more than the first `most` bytes of a file.
pub(super) fn read_start(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file whole or not at all. Unlike the data folder's files, it gets no folder made for
/// it and is not opened to other users.
pub fn save_as(path: &Path, bytes: &[u8]) -> Result<(), NotSaved> {
    replace(path, bytes).map_err(|error| match error.kind() {
        ErrorKind::NotFound => NotSaved::NoFolder,
        _ => NotSaved::Disk(error.into()),
    })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link, and its file gets the bytes.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    match fs::metadata(&target) {
        Ok(old) if !old.is_file() => return Err(ErrorKind::IsADirectory.into()),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let draft = target.with_file_name(format!("xo-nim-{:016x}.tmp", disk::unique_number()));
    let mut file = File::create_new(&draft)?;
    sharing::copy_permissions(&target, &file);
    let written = file.write_all(bytes).and_then(|()| flush::contents(&file));
    drop(file);
    let placed = written.and_then(|()| retry::while_held(|| fs::rename(&draft, &target)));
    if placed.is_err() {
        disk::discard(&draft);
    }
    placed
}
