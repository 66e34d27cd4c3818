//! Words for what happens to files.

use std::path::Path;

use super::{Words, printable, say};
use crate::play::Notice;
use crate::store::{ContentError, DamageKind, DiskError, FileError, Recovery};

impl Words {
    pub fn path(&self, path: &Path) -> String {
        printable(&path.to_string_lossy())
    }

    pub fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::Error(error) => self.file_error(error),
            Notice::Recovered(recovery) => self.recovery(recovery),
            Notice::Edited { copy, .. } => say!(self, "edited", copy = self.path(copy)),
            Notice::NotEdited(error) => say!(self, "not-edited", trouble = self.file_error(error)),
        }
    }

    pub fn file_error(&self, error: &FileError) -> String {
        let faulty =
            |id, path, fault| say!(self, id, path = self.path(path), fault = self.fault(fault));
        match error {
            FileError::NoFolder => say!(self, "trouble-no-folder"),
            FileError::Busy => say!(self, "trouble-busy"),
            FileError::Read(path, fault) => faulty("trouble-reading", path, fault),
            FileError::Write(path, fault) => faulty("trouble-writing", path, fault),
            FileError::Content(path, why) => self.refused(&self.path(path), *why),
        }
    }

    pub fn recovery(&self, Recovery { path, damage, kept_as, restored }: &Recovery) -> String {
        say!(
            self,
            if *restored { "recovered" } else { "recovered-afresh" },
            file = self.path(path.file_name().map_or(path, Path::new)),
            line = damage.line,
            cause = self.cause(damage.kind),
            kept = self.path(kept_as),
        )
    }

    fn refused(&self, path: &str, why: ContentError) -> String {
        match why {
            ContentError::Damaged(it) => {
                say!(
                    self,
                    "trouble-damaged",
                    path = path,
                    line = it.line,
                    cause = self.cause(it.kind)
                )
            }
            ContentError::Newer { version } => {
                say!(self, "trouble-newer", path = path, version = version.to_string())
            }
            ContentError::TooBig => say!(self, "trouble-too-big", path = path),
            ContentError::TooManyPlayers => say!(self, "trouble-too-many-players", path = path),
        }
    }

    fn fault(&self, fault: &DiskError) -> String {
        match fault {
            DiskError::Denied => say!(self, "fault-denied"),
            DiskError::DiskFull => say!(self, "fault-disk-full"),
            DiskError::NotAFile => say!(self, "fault-not-a-file"),
            DiskError::NotAFolder => say!(self, "fault-not-a-folder"),
            DiskError::BrokenLink => say!(self, "fault-broken-link"),
            DiskError::Other(system) => printable(system),
        }
    }

    fn cause(&self, cause: DamageKind) -> String {
        say!(
            self,
            match cause {
                DamageKind::Empty => "cause-empty",
                DamageKind::Truncated => "cause-truncated",
                DamageKind::NotText => "cause-not-text",
                DamageKind::TooDeep => "cause-too-deep",
                DamageKind::Syntax => "cause-syntax",
                DamageKind::Field => "cause-field",
                DamageKind::Value => "cause-value",
                DamageKind::Name => "cause-name",
                DamageKind::ImpossibleGame => "cause-impossible-game",
            }
        )
    }
}
