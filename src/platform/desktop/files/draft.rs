//! A file is written whole under another name, then renamed into place.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::{flush, retry, sharing};

/// An empty draft beside `target`, with its permissions, named `PREFIX.x7Kq2a.tmp`. Dropping it
/// leaves no trace.
pub fn create(prefix: &OsStr, target: &Path) -> io::Result<NamedTempFile> {
    let mut prefix = prefix.to_owned();
    prefix.push(".");
    let folder = target.parent().unwrap_or(target);
    // `tempfile`'s own way to create it would close the file to other users, whatever the umask.
    let draft = tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))?;
    // The lock tells whoever clears away old drafts that this one's writer is alive.
    let _ = draft.as_file().try_lock();
    sharing::copy_permissions(target, draft.as_file());
    Ok(draft)
}

/// The bytes are on the disk by the time this returns.
pub fn write(draft: &NamedTempFile, bytes: &[u8]) -> io::Result<()> {
    draft.as_file().write_all(bytes)?;
    flush::contents(draft.as_file())
}

/// The target has all the new bytes or, after an error, is as it was.
pub fn put_in_place(draft: NamedTempFile, target: &Path) -> io::Result<()> {
    // Some network drives do not rename an open file.
    let _ = draft.as_file().unlock();
    let closed = draft.into_temp_path();
    retry::while_held(|| fs::rename(&closed, target))
}
