//! What can go wrong with a file, as data.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// What is wrong with a damaged file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Empty,
    Truncated,
    NotText,
    TooDeep,
    Syntax,
    /// A word that the format does not have, or a field missing or doubled.
    Field,
    /// A value of the wrong kind, or out of range.
    Value,
    Name,
    ImpossibleGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    pub line: usize,
    pub cause: Cause,
}

/// Why bytes do not read as a file's contents, or why contents may not be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Damaged(Damage),
    Newer { version: u64 },
    TooBig,
    TooManyPlayers,
}

/// What the system said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Denied,
    DiskFull,
    NotAFile,
    NotAFolder,
    BrokenLink,
    Other(String),
}

/// Why a file cannot be read or saved for now. The file is left as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    NoFolder,
    /// Another process holds the lock.
    Busy,
    Refused(PathBuf, Refusal),
    Reading(PathBuf, Fault),
    Writing(PathBuf, Fault),
}

/// A damaged file that was set aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    pub path: PathBuf,
    pub damage: Damage,
    pub kept_as: PathBuf,
    /// Whether there was a good copy to put in its place.
    pub restored: bool,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::DiskFull
            }
            ErrorKind::IsADirectory => Self::NotAFile,
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Self::NotAFolder,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl Trouble {
    /// Trouble with any write is told of the folder, which is what the user can act on.
    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Writing(path.parent().unwrap_or(path).to_owned(), error.into())
    }
}
