//! Which links are followed. In a shared folder anyone may plant one, to make us overwrite or
//! copy a file of our user's.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::names::MAIN_STEMS;
use super::{locate, sharing};
use crate::store::{DiskError, FileError};

/// A longer chain is taken for a loop.
const MOST_LINKS: usize = 40;

/// The file itself, where `path` is a link: to a synchronised folder, for instance.
pub fn resolve(path: &Path) -> Result<PathBuf, FileError> {
    let mut current = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&current) else { return Ok(current) };
        if !may_follow(&current) {
            return Err(FileError::UntrustedLink(locate(&current)));
        }
        // A relative target starts from the link's folder, and an absolute one replaces it.
        current.pop();
        current.push(target);
        if fs::symlink_metadata(&current).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            break;
        }
    }
    Err(FileError::Read(locate(path), DiskError::BrokenLink))
}

/// Whether `path` is a link that must not be followed.
pub fn is_untrusted(path: &Path) -> bool {
    path.is_symlink() && !may_follow(path)
}

/// In a shared folder only a main file may be a link, and only if a stranger did not make it.
fn may_follow(link: &Path) -> bool {
    let is_main = |stem: &&str| link.ends_with(format!("{stem}.ron"));
    !sharing::is_in_shared_folder(link)
        || (MAIN_STEMS.iter().any(is_main) && sharing::has_trusted_owner(link))
}

/// Opens a plain file. In a shared folder the system itself refuses a link, so none can be
/// slipped in after a check.
pub fn open_file(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    let file = open(path, options)?;
    if file.metadata()?.is_file() { Ok(file) } else { Err(ErrorKind::IsADirectory.into()) }
}

/// As [`open_file`], for a folder too.
pub fn open(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    #[cfg(unix)]
    {
        use rustix::fs::OFlags;
        use std::os::unix::fs::OpenOptionsExt;

        // Without this flag, opening a named pipe would wait for ever.
        let mut flags = OFlags::NONBLOCK;
        flags.set(OFlags::NOFOLLOW, sharing::is_in_shared_folder(path));
        options.custom_flags(flags.bits().cast_signed());
    }
    options.open(path)
}

/// Whether `file` has a second name, which may be anywhere on its disk.
#[cfg(unix)]
pub fn is_hard_linked(file: &File) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|found| found.nlink() > 1)
}

#[cfg(not(unix))]
pub fn is_hard_linked(_file: &File) -> bool {
    false
}
