//! Making what was written survive a power cut, as far as the file system can.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Puts a file's bytes on the disk.
pub fn contents(file: &File) -> io::Result<()> {
    with_fallback(|| file.sync_all(), || plain_fsync(file))
}

/// Puts the name of `path` in its folder on the disk.
#[cfg(unix)]
pub fn name(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) => contents(&File::open(folder)?),
        None => Ok(()),
    }
}

/// Windows has no portable way to flush a folder. Flushing the renamed file is the nearest thing,
/// and may fail harmlessly while a virus scanner has it open.
#[cfg(not(unix))]
pub fn name(path: &Path) -> io::Result<()> {
    if let Ok(file) = File::options().write(true).open(path) {
        let _ = contents(&file);
    }
    Ok(())
}

/// On macOS `sync_all` is F_FULLFSYNC, which network drives refuse though they accept fsync.
/// A real failure is never tried again: a second fsync may succeed with the bytes lost.
fn with_fallback(
    full: impl FnOnce() -> io::Result<()>,
    plain: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    match full() {
        Err(error) if is_unsupported(&error) => match plain() {
            Err(error) if is_unsupported(&error) => Ok(()),
            outcome => outcome,
        },
        outcome => outcome,
    }
}

#[cfg(unix)]
fn plain_fsync(file: &File) -> io::Result<()> {
    Ok(rustix::io::retry_on_intr(|| rustix::fs::fsync(file))?)
}

#[cfg(not(unix))]
fn plain_fsync(file: &File) -> io::Result<()> {
    file.sync_data()
}

/// "Unsupported" in the forms to which the standard library gives no kind of their own.
#[cfg(unix)]
const UNSUPPORTED: [i32; 3] = {
    use rustix::io::Errno;
    [Errno::NOTSUP.raw_os_error(), Errno::OPNOTSUPP.raw_os_error(), Errno::NOTTY.raw_os_error()]
};
/// Invalid function, and not supported.
#[cfg(not(unix))]
const UNSUPPORTED: [i32; 2] = [1, 50];

fn is_unsupported(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported)
        || error.raw_os_error().is_some_and(|code| UNSUPPORTED.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn full_disk() -> io::Result<()> {
        Err(ErrorKind::StorageFull.into())
    }

    #[test]
    fn where_a_full_flush_is_unsupported_the_plain_one_decides() {
        for code in UNSUPPORTED {
            let unsupported = || Err(io::Error::from_raw_os_error(code));
            assert!(with_fallback(unsupported, || Ok(())).is_ok());
            assert!(with_fallback(unsupported, unsupported).is_ok());
            assert!(with_fallback(unsupported, full_disk).is_err());
        }
    }

    #[test]
    fn a_real_failure_to_flush_stays_a_failure() {
        assert!(with_fallback(full_disk, || Ok(())).is_err());
    }
}
