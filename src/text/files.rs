//! Words for what happens to files.

use std::path::Path;

use super::{Words, printable, say};
use crate::play::{Notice, Unread};
use crate::store::backup::BadBackup;
use crate::store::{ContentError, DamageKind, DiskError, FileError, Location, NotOpened, Recovery};

impl Words {
    pub fn path(&self, path: &Path) -> String {
        printable(&path.to_string_lossy())
    }

    pub fn location(&self, location: &Location) -> String {
        printable(&location.0)
    }

    pub fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::Error(error) => self.file_error(error),
            Notice::Recovered(recovery) => self.recovery(recovery),
            Notice::Edited(edit) => self.edited(edit),
            Notice::Undone(edit) => say!(self, "undone", edit = self.edit_name(edit)),
            Notice::Erased => say!(self, "erased"),
            Notice::MachineSetAside(copy) => {
                say!(self, "machine-set-aside", copy = self.location(copy))
            }
            Notice::NotEdited(error) => say!(self, "not-edited", trouble = self.file_error(error)),
        }
    }

    pub fn unread(&self, why: Unread) -> String {
        match why {
            Unread::Loading => say!(self, "scores-loading"),
            Unread::Unreadable => say!(self, "scores-unread"),
        }
    }

    pub fn bad_backup(&self, why: &BadBackup) -> String {
        match why {
            BadBackup::NotOpened(NotOpened::Missing) => say!(self, "list-missing"),
            BadBackup::NotOpened(NotOpened::Disk(why)) => {
                say!(self, "list-unreadable", fault = self.disk_error(why))
            }
            BadBackup::NotOpened(NotOpened::Folder) | BadBackup::Other => {
                say!(self, "backup-other")
            }
            BadBackup::Content(ContentError::Damaged(damage)) => {
                say!(
                    self,
                    "backup-damaged",
                    line = damage.line,
                    cause = self.damage_kind(damage.kind)
                )
            }
            BadBackup::Content(ContentError::Newer { version }) => {
                say!(self, "backup-newer", version = version.to_string())
            }
            BadBackup::Content(ContentError::TooBig | ContentError::TooManyPlayers) => {
                say!(self, "backup-too-big")
            }
        }
    }

    pub fn file_error(&self, error: &FileError) -> String {
        match error {
            FileError::NoFolder => say!(self, "trouble-no-folder"),
            FileError::Busy => say!(self, "trouble-busy"),
            FileError::Read(path, why) => {
                say!(
                    self,
                    "trouble-reading",
                    path = self.location(path),
                    fault = self.disk_error(why)
                )
            }
            FileError::Write(_, why @ (DiskError::BrowserFull | DiskError::BrowserRefuses)) => {
                say!(self, "trouble-browser", fault = self.disk_error(why))
            }
            FileError::Write(path, why) => {
                say!(
                    self,
                    "trouble-writing",
                    path = self.location(path),
                    fault = self.disk_error(why)
                )
            }
            FileError::NotOwner(path) => {
                say!(self, "trouble-not-owner", path = self.location(path))
            }
            FileError::UntrustedLink(path) => {
                say!(self, "trouble-link", path = self.location(path))
            }
            FileError::WaitingFolder(path) => {
                say!(self, "trouble-waiting", path = self.location(path))
            }
            FileError::Content(path, why) => self.content_error(path, *why),
        }
    }

    pub fn recovery(&self, recovery: &Recovery) -> String {
        let file = printable(&recovery.file);
        let line = recovery.damage.line;
        let cause = self.damage_kind(recovery.damage.kind);
        let kept = self.location(&recovery.kept_as);
        if recovery.restored {
            say!(self, "recovered", file = file, line = line, cause = cause, kept = kept)
        } else {
            say!(self, "recovered-afresh", file = file, line = line, cause = cause, kept = kept)
        }
    }

    fn content_error(&self, path: &Location, error: ContentError) -> String {
        let path = self.location(path);
        match error {
            ContentError::Damaged(damage) => {
                let cause = self.damage_kind(damage.kind);
                say!(self, "trouble-damaged", path = path, line = damage.line, cause = cause)
            }
            ContentError::Newer { version } => {
                say!(self, "trouble-newer", path = path, version = version.to_string())
            }
            ContentError::TooBig => say!(self, "trouble-too-big", path = path),
            ContentError::TooManyPlayers => say!(self, "trouble-too-many-players", path = path),
        }
    }

    pub fn disk_error(&self, error: &DiskError) -> String {
        match error {
            DiskError::Denied => say!(self, "fault-denied"),
            DiskError::DiskFull => say!(self, "fault-disk-full"),
            DiskError::NotAFile => say!(self, "fault-not-a-file"),
            DiskError::NotAFolder => say!(self, "fault-not-a-folder"),
            DiskError::BrokenLink => say!(self, "fault-broken-link"),
            DiskError::BrowserFull => say!(self, "fault-browser-full"),
            DiskError::BrowserRefuses => say!(self, "fault-browser-refuses"),
            DiskError::Other(system) => printable(system),
        }
    }

    fn damage_kind(&self, kind: DamageKind) -> String {
        match kind {
            DamageKind::Empty => say!(self, "cause-empty"),
            DamageKind::Truncated => say!(self, "cause-truncated"),
            DamageKind::NotText => say!(self, "cause-not-text"),
            DamageKind::TooDeep => say!(self, "cause-too-deep"),
            DamageKind::Syntax => say!(self, "cause-syntax"),
            DamageKind::Field => say!(self, "cause-field"),
            DamageKind::Value => say!(self, "cause-value"),
            DamageKind::Name => say!(self, "cause-name"),
            DamageKind::ImpossibleGame => say!(self, "cause-impossible-game"),
        }
    }
}
