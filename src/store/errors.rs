//! What can go wrong with a file, as data. [`FileError`] is what callers meet; it holds a
//! [`DiskError`] when the system refused, and a [`ContentError`] when the bytes are at fault.

use std::io::{self, ErrorKind};

use super::Location;

/// Why a file cannot be read or saved for now. The file is left as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    /// The account has no home folder.
    NoFolder,
    /// Another process holds the lock.
    Busy,
    Content(Location, ContentError),
    Read(Location, DiskError),
    /// The location names the folder, since that is what the user can act on.
    Write(Location, DiskError),
    /// The file is another user's, in a sticky folder: only its owner may replace it.
    NotOwner(Location),
    /// A link in a shared folder, which anyone may have planted.
    UntrustedLink(Location),
    /// A result is safe in the data folder, but this folder, its usual place, could not take it.
    WaitingFolder(Location),
}

/// Why a file that the user chose was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotOpened {
    Missing,
    Folder,
    Disk(DiskError),
}

/// Why a file that the user chose was not saved. Whatever had its name is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotSaved {
    NoFolder,
    Disk(DiskError),
}

/// What the operating system answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiskError {
    Denied,
    DiskFull,
    NotAFile,
    NotAFolder,
    BrokenLink,
    /// A browser has no more room for this site.
    BrowserFull,
    BrowserRefuses,
    Other(String),
}

/// Why bytes do not read as a file's contents, or why contents may not be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContentError {
    Damaged(Damage),
    Newer { version: u64 },
    TooBig,
    TooManyPlayers,
}

/// Where a file is damaged, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    pub line: usize,
    pub kind: DamageKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageKind {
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

/// A damaged file that was set aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    /// The file's name: `scores.ron`.
    pub file: String,
    pub damage: Damage,
    pub kept_as: Location,
    /// Whether there was a good copy to put in its place.
    pub restored: bool,
}

impl From<io::Error> for DiskError {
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
