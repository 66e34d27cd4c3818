//! Bytes in and out: bounded reads, durable all-or-nothing writes, and locks.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{ContentError, DiskError, FileError, flush, retry};

pub const MOST_FILE_BYTES: u64 = 32 << 20;

/// A file's bytes, or `None` when it is missing.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    let fault = |fault| FileError::Read(path.to_owned(), fault);
    let attempt = || {
        // Checked before opening: opening a named pipe would wait for ever.
        let found = fs::metadata(path)?;
        if !found.is_file() {
            return Err(ErrorKind::IsADirectory.into());
        }
        if found.len() > MOST_FILE_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let mut bytes = Vec::with_capacity(found.len() as usize);
        File::open(path)?.take(MOST_FILE_BYTES).read_to_end(&mut bytes)?;
        io::Result::Ok(bytes)
    };
    match retry::while_held(attempt) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) => match error.kind() {
            ErrorKind::NotFound if path.is_symlink() => Err(fault(DiskError::BrokenLink)),
            ErrorKind::NotFound => Ok(None),
            ErrorKind::FileTooLarge => {
                Err(FileError::Content(path.to_owned(), ContentError::TooBig))
            }
            _ => Err(fault(DiskError::from(error))),
        },
    }
}

/// The file itself, where `path` is a link: to a synchronised folder, for instance.
pub fn resolved(path: &Path) -> PathBuf {
    path.is_symlink().then(|| fs::canonicalize(path).ok()).flatten().unwrap_or_else(|| path.into())
}

/// Gives `path` these bytes, on disk by the time it returns, or leaves it as it was.
///
/// The draft has a fixed name, so that kills leave no pile of them: one writer at a time.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let target = &resolved(path);
    let draft = target.with_added_extension("tmp");
    let attempt = || {
        create_folder_of(target)?;
        let _ = fs::remove_file(&draft);
        let mut file = File::create(&draft)?;
        // Keep who may read the file. Some file systems have no permissions to keep.
        #[cfg(unix)]
        if let Ok(old) = fs::metadata(target) {
            let _ = file.set_permissions(old.permissions());
        }
        file.write_all(bytes)?;
        flush::contents(&file)?;
        drop(file);
        retry::while_held(|| fs::rename(&draft, target))?;
        flush::name(target)
    };
    attempt().map_err(|error| {
        let _ = fs::remove_file(&draft);
        FileError::writing(path)(error)
    })
}

/// A name beside `path` that no file has: `scores.damaged-2026-12-25-143005.ron`.
pub fn dated(path: &Path, label: &str) -> PathBuf {
    let stamp = super::timestamp();
    let mut name = path.with_extension(format!("{label}-{stamp}.ron"));
    let mut attempt = 1;
    while name.exists() {
        attempt += 1;
        name = path.with_extension(format!("{label}-{stamp}-{attempt}.ron"));
    }
    name
}

fn create_folder_of(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) if !folder.is_dir() => {
            fs::create_dir_all(folder)?;
            flush::name(folder)
        }
        _ => Ok(()),
    }
}

/// An exclusive lock, which the system releases when it is dropped or its process dies.
#[derive(Debug)]
pub struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing alone is not prompt: a child process being started may hold a copy of the file.
        let _ = self.0.unlock();
    }
}

impl Lock {
    pub(super) fn take(path: &Path, patience: Duration) -> Result<Self, FileError> {
        create_folder_of(path).map_err(FileError::writing(path))?;
        let file = retry::while_held(|| {
            OpenOptions::new().create(true).truncate(false).write(true).open(path)
        });
        // In a shared folder the lock file may be another user's, and reading it is enough.
        let file = file
            .or_else(|error| File::open(path).map_err(|_| error))
            .map_err(FileError::writing(path))?;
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
