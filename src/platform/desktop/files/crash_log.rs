//! `crash.log`: why the window failed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::names::timestamp;
use super::{disk, links, retry, sharing};

/// A machine that fails at every start must not fill its disk.
const MOST_BYTES: u64 = 1 << 20;

pub fn append(path: &Path, report: &str) -> io::Result<()> {
    disk::create_folder_of(path)?;
    if fs::symlink_metadata(path).is_ok_and(|log| log.len() > MOST_BYTES) {
        retry::while_held(|| fs::rename(path, path.with_extension("old.log")))?;
    }
    let mut log = open(path)?;
    writeln!(log, "{} xo-nim {}\n{report}\n", timestamp(), env!("CARGO_PKG_VERSION"))
}

fn open(path: &Path) -> io::Result<File> {
    if let Ok(log) = File::options().append(true).create_new(true).open(path) {
        sharing::share(&log, path);
        return Ok(log);
    }
    let log = retry::while_held(|| links::open_file(path, File::options().append(true)))?;
    if sharing::is_in_shared_folder(path) && links::is_hard_linked(&log) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    Ok(log)
}
