//! A lock made of files alone, for the network folders where the system has no locks.
//!
//! A process puts a ticket beside the lock file, then looks for other live tickets. If it sees
//! none it has the lock; otherwise it takes its own back. Two that come together cannot both miss
//! the other. A dead holder's ticket is simply not counted, so nobody needs the right to remove it.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use super::{disk, links, sharing};
use crate::platform::desktop::random::random_number;

const RENEWED_EVERY: Duration = Duration::from_secs(5);
const EXPIRES_AFTER: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub struct Ticket {
    /// `scores.lock.MACHINE-PROCESS-NUMBER.ticket`
    path: PathBuf,
    renewal: Option<Renewal>,
}

impl Ticket {
    /// One try, which gives `None` if another process holds the lock or is asking for it.
    pub fn take(lock: &Path) -> io::Result<Option<Self>> {
        let (mut ticket, file) = Self::write(lock)?;
        if any_live(lock, &ticket.path, &file)? {
            return Ok(None);
        }
        ticket.renewal = Some(Renewal::start(file)?);
        Ok(Some(ticket))
    }

    fn write(lock: &Path) -> io::Result<(Self, File)> {
        let holder = format!("{}-{}", this_machine(), std::process::id());
        let path = lock.with_added_extension(format!("{holder}-{:x}.ticket", random_number()));
        let file = File::create_new(&path)?;
        sharing::share(&file, &path);
        Ok((Self { path, renewal: None }, file))
    }

    /// False once another process has taken this one for dead: after a long sleep, for instance.
    pub fn is_valid(&self) -> bool {
        self.path.exists()
    }

    /// Whether any process holds this lock by a ticket.
    pub fn is_held(lock: &Path) -> bool {
        if tickets(lock).is_ok_and(|tickets| tickets.is_empty()) {
            return false;
        }
        // Only a new file tells the server's time. Where none can be made, nothing can be saved.
        let Ok((ticket, file)) = Self::write(lock) else { return false };
        any_live(lock, &ticket.path, &file).unwrap_or(false)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if let Some(renewal) = self.renewal.take() {
            renewal.stop();
        }
        disk::discard(&self.path);
    }
}

/// A thread that keeps a ticket's date fresh, to show other machines that its holder is alive.
#[derive(Debug)]
struct Renewal {
    stop: Sender<()>,
    thread: JoinHandle<()>,
}

impl Renewal {
    fn start(mut ticket: File) -> io::Result<Self> {
        let (stop, stopped) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            while stopped.recv_timeout(RENEWED_EVERY) == Err(RecvTimeoutError::Timeout) {
                let _ = renew(&mut ticket);
            }
        })?;
        Ok(Self { stop, thread })
    }

    fn stop(self) {
        let _ = self.stop.send(());
        let _ = self.thread.join();
    }
}

/// A write, unlike setting the date, is stamped by the file server's clock.
fn renew(ticket: &mut File) -> io::Result<()> {
    ticket.rewind()?;
    ticket.write_all(b"\n")?;
    ticket.sync_data()
}

/// Each ticket for `lock`, with the `MACHINE-PROCESS-NUMBER` of its holder.
fn tickets(lock: &Path) -> io::Result<Vec<(PathBuf, String)>> {
    let start = format!("{}.", lock.file_name().unwrap_or_default().to_string_lossy());
    let mut tickets = Vec::new();
    for entry in fs::read_dir(lock.parent().unwrap_or(lock))? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if let Some(holder) = name.strip_prefix(&start).and_then(|it| it.strip_suffix(".ticket")) {
            tickets.push((path, holder.to_owned()));
        }
    }
    Ok(tickets)
}

/// Looks at every ticket for `lock` but our `own`, which is new, and removes the dead ones.
fn any_live(lock: &Path, own: &Path, own_file: &File) -> io::Result<bool> {
    // Ages are measured on the file server's clock, which may differ from ours.
    let now = own_file.metadata()?.modified()?;
    for (path, holder) in tickets(lock)? {
        if path == own {
            continue;
        }
        if !has_ended(&holder) && !has_expired(&path, now)? {
            return Ok(true);
        }
        disk::discard(&path);
    }
    Ok(false)
}

fn has_expired(ticket: &Path, now: SystemTime) -> io::Result<bool> {
    // Opening makes a network client ask the server for the date, and not its own cache.
    let _ = links::open_file(ticket, File::options().read(true));
    let renewed = match fs::symlink_metadata(ticket) {
        Ok(found) => found.modified()?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(true),
        Err(error) => return Err(error),
    };
    // A date far ahead comes from a clock that has since been set back.
    let gap = now.duration_since(renewed).unwrap_or_else(|ahead| ahead.duration());
    Ok(gap > EXPIRES_AFTER)
}

/// Whether the `MACHINE-PROCESS-NUMBER` of a ticket names a process of this machine that is gone.
fn has_ended(holder: &str) -> bool {
    let mut parts = holder.split('-');
    parts.next() == Some(&this_machine())
        && parts.next().and_then(|process| process.parse().ok()).is_some_and(is_gone)
}

#[cfg(unix)]
fn is_gone(process: std::num::NonZeroU32) -> bool {
    use rustix::process::{Pid, test_kill_process};
    let process = i32::try_from(process.get()).ok().and_then(Pid::from_raw);
    process.is_some_and(|process| test_kill_process(process) == Err(rustix::io::Errno::SRCH))
}

#[cfg(not(unix))]
fn is_gone(_process: std::num::NonZeroU32) -> bool {
    false
}

/// The same for all processes that can see each other's ids.
fn this_machine() -> String {
    let mut hasher = DefaultHasher::new();
    #[cfg(unix)]
    rustix::system::uname().nodename().hash(&mut hasher);
    // On Linux these tell apart cloned machines, and containers, that have the same name.
    fs::read("/proc/sys/kernel/random/boot_id").ok().hash(&mut hasher);
    fs::read_link("/proc/self/ns/pid").ok().hash(&mut hasher);
    format!("{:x}", hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_machines_ticket_counts_until_it_expires() {
        let folder = tempfile::tempdir().unwrap();
        let lock = folder.path().join("scores.lock");
        let mut ticket = File::create(folder.path().join("scores.lock.far-1-1.ticket")).unwrap();
        let long_ago = SystemTime::now() - EXPIRES_AFTER * 100;
        ticket.set_modified(long_ago).unwrap();
        renew(&mut ticket).unwrap();
        assert!(Ticket::take(&lock).unwrap().is_none());
        ticket.set_modified(long_ago).unwrap();
        assert!(Ticket::take(&lock).unwrap().is_some());
    }

    #[test]
    fn a_ticket_is_aged_by_the_date_of_a_new_file_and_not_by_our_clock() {
        let folder = tempfile::tempdir().unwrap();
        let lock = folder.path().join("scores.lock");
        let theirs = File::create(folder.path().join("scores.lock.far-1-1.ticket")).unwrap();
        assert!(Ticket::is_held(&lock));
        assert_eq!(disk::list(folder.path()).len(), 1, "asking leaves no ticket");

        // The server's clock is far behind ours.
        let (ours, file) = Ticket::write(&lock).unwrap();
        for ticket in [&theirs, &file] {
            ticket.set_modified(SystemTime::now() - EXPIRES_AFTER * 100).unwrap();
        }
        assert!(any_live(&lock, &ours.path, &file).unwrap());
    }

    #[cfg(unix)]
    #[test]
    fn the_ticket_of_a_process_that_has_ended_here_is_cleared_at_once() {
        let folder = tempfile::tempdir().unwrap();
        let mut ended = std::process::Command::new("true").spawn().unwrap();
        ended.wait().unwrap();
        let name = format!("scores.lock.{}-{}-1.ticket", this_machine(), ended.id());
        File::create(folder.path().join(name)).unwrap();
        assert!(Ticket::take(&folder.path().join("scores.lock")).unwrap().is_some());
        assert!(disk::list(folder.path()).is_empty());
    }
}
