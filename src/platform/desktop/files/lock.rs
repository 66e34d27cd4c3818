//! One process at a time may change a file.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::ticket::Ticket;
use super::{disk, links, retry, sharing};
use crate::platform::desktop::random::random_number;
use crate::store::FileError;

/// Two processes that ask for a ticket together both step back, so one refusal proves nothing.
const LEAST_TICKET_TRIES: u32 = 5;

/// An exclusive lock, released when it is dropped or its process dies.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    file: File,
    /// Stands in for the system's lock on `file`, where that fails.
    ticket: Option<Ticket>,
}

impl Lock {
    pub(super) fn take(path: &Path, patience: Duration) -> Result<Self, FileError> {
        Self::take_with(File::try_lock, path, patience)
    }

    /// False if another process has the lock too: one that took this one for dead, or one that
    /// cannot see the system's locks.
    pub(super) fn is_still_held(&self) -> bool {
        match &self.ticket {
            Some(ticket) => ticket.is_valid(),
            None => !Ticket::is_held(&self.path),
        }
    }

    fn take_with(
        system_lock: impl Fn(&File) -> Result<(), TryLockError>,
        path: &Path,
        patience: Duration,
    ) -> Result<Self, FileError> {
        let file = open_or_create(path).map_err(disk::write_error(path))?;
        let began = Instant::now();
        let mut ticket_tries = 0;
        loop {
            match system_lock(&file) {
                Ok(()) if !Ticket::is_held(path) => {
                    return Ok(Self { path: path.to_owned(), file, ticket: None });
                }
                Ok(()) => unlock(&file),
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(_)) => {
                    let ticket = take_ticket(&file, path).map_err(disk::write_error(path))?;
                    if ticket.is_some() {
                        return Ok(Self { path: path.to_owned(), file, ticket });
                    }
                    ticket_tries += 1;
                    // A random pause, so that the same two do not meet again.
                    sleep(Duration::from_millis(random_number() % 30));
                    if ticket_tries < LEAST_TICKET_TRIES {
                        continue;
                    }
                }
            }
            if began.elapsed() >= patience {
                return Err(FileError::Busy);
            }
            sleep(Duration::from_millis(3));
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing alone is not prompt: a child process being started may hold a copy of the file.
        unlock(&self.file);
    }
}

fn unlock(file: &File) {
    let _ = file.unlock();
}

fn take_ticket(file: &File, path: &Path) -> io::Result<Option<Ticket>> {
    // NFS refuses an exclusive lock on a file opened only to read, but grants a shared one.
    // That keeps out the users for whom the exclusive lock works.
    if let Err(TryLockError::WouldBlock) = file.try_lock_shared() {
        return Ok(None);
    }
    let ticket = Ticket::take(path)?;
    if ticket.is_none() {
        unlock(file);
    }
    Ok(ticket)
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
        // The lock file may be another user's, and reading it is enough to lock it.
        Err(error) if error.kind() != ErrorKind::IsADirectory => {
            links::open_file(path, File::options().read(true))
        }
        opened => opened,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn without_system_locks(path: &Path, patience: Duration) -> Result<Lock, FileError> {
        Lock::take_with(|_| Err(TryLockError::Error(ErrorKind::Unsupported.into())), path, patience)
    }

    #[test]
    fn without_system_locks_there_is_still_one_holder_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let count = folder.path().join("count");
        fs::write(&count, "0").unwrap();
        let add_one = || {
            let _lock = without_system_locks(&count.with_extension("lock"), Duration::MAX).unwrap();
            let before: u32 = fs::read_to_string(&count).unwrap().parse().unwrap();
            fs::write(&count, (before + 1).to_string()).unwrap();
        };
        std::thread::scope(|threads| {
            for _ in 0..8 {
                threads.spawn(|| {
                    for _ in 0..25 {
                        add_one();
                    }
                });
            }
        });
        assert_eq!(fs::read_to_string(&count).unwrap(), "200");
    }

    #[test]
    fn a_ticket_and_a_system_lock_keep_each_other_out() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("window.lock");
        let ways: [fn(&Path, Duration) -> _; 2] = [Lock::take, without_system_locks];
        for first in ways {
            let _held = first(&path, Duration::ZERO).unwrap();
            for second in ways {
                assert_eq!(second(&path, Duration::ZERO).err(), Some(FileError::Busy));
            }
        }
        let _ticket_alone = Ticket::take(&path).unwrap().unwrap();
        assert_eq!(Lock::take(&path, Duration::ZERO).err(), Some(FileError::Busy));
    }

    #[test]
    fn a_holder_that_was_taken_for_dead_knows_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores.lock");
        let lock = without_system_locks(&path, Duration::ZERO).unwrap();
        assert!(lock.is_still_held());
        for (name, ticket) in disk::list(folder.path()) {
            if name.ends_with(".ticket") {
                fs::remove_file(ticket).unwrap();
            }
        }
        assert!(!lock.is_still_held());
    }
}
