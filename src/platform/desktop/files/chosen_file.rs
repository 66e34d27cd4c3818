//! Files that the user names, outside the data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::draft;
use crate::store::{NotOpened, NotSaved};

/// No more than the first `most` bytes of a file.
pub fn read_start(path: &Path, most: usize) -> Result<Vec<u8>, NotOpened> {
    if path.is_dir() {
        return Err(NotOpened::Folder);
    }
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(most as u64).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(NotOpened::Missing),
        Err(error) => Err(NotOpened::Disk(error.into())),
    }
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
    // Not named after the target, whose name may be as long as a name can be.
    let draft = draft::create("xo-nim".as_ref(), &target)?;
    draft::write(&draft, bytes)?;
    draft::put_in_place(draft, &target)
}
