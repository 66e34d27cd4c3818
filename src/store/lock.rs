//! One process at a time may change a file.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use super::{FileError, disk, links, retry, sharing};

/// An exclusive lock, released when it is dropped or its process dies.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    pub(super) fn take(path: &Path, patience: Duration) -> Result<Self, FileError> {
        let file = open_or_create(path).map_err(FileError::writing(path))?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self(file)),
                Err(TryLockError::Error(error)) => return Err(FileError::writing(path)(error)),
                Err(TryLockError::WouldBlock) if began.elapsed() >= patience => {
                    return Err(FileError::Busy);
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(3)),
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing alone is not prompt: a child process being started may hold a copy of the file.
        let _ = self.0.unlock();
    }
}

fn open_or_create(path: &Path) -> io::Result<File> {
    disk::create_folder_of(path)?;
    let file = match File::create_new(path) {
        Ok(file) => file,
        Err(_) if path.symlink_metadata().is_ok() => open_existing(path)?,
        Err(error) => return Err(error),
    };
    // An old lock file may be closed to other users too. Anything else under this name stays so.
    if file.metadata()?.len() == 0 && !links::is_hard_linked(&file) {
        sharing::share(&file, path);
    }
    Ok(file)
}

fn open_existing(path: &Path) -> io::Result<File> {
    let to_write = || links::open_file(path, File::options().read(true).write(true));
    match retry::while_held(to_write) {
        // It may be another user's, and reading it is enough to lock it.
        Err(error) if error.kind() != ErrorKind::IsADirectory => {
            links::open_file(path, File::options().read(true))
        }
        opened => opened,
    }
}
