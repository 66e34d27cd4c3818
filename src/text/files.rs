//! Words for what happens to files.

use std::path::Path;

use super::{Words, printable, say};
use crate::play::Notice;
use crate::store::{Cause, Fault, Recovery, Refusal, Trouble};

impl Words {
    pub fn path(&self, path: &Path) -> String {
        printable(&path.to_string_lossy())
    }

    pub fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::Trouble(trouble) => self.trouble(trouble),
            Notice::Recovered(recovery) => self.recovery(recovery),
            Notice::Edited { copy } => say!(self, "edited", copy = self.path(copy)),
            Notice::NotEdited(trouble) => say!(self, "not-edited", trouble = self.trouble(trouble)),
        }
    }

    pub fn trouble(&self, trouble: &Trouble) -> String {
        let faulty =
            |id, path, fault| say!(self, id, path = self.path(path), fault = self.fault(fault));
        match trouble {
            Trouble::NoFolder => say!(self, "trouble-no-folder"),
            Trouble::Busy => say!(self, "trouble-busy"),
            Trouble::Reading(path, fault) => faulty("trouble-reading", path, fault),
            Trouble::Writing(path, fault) => faulty("trouble-writing", path, fault),
            Trouble::Refused(path, refusal) => self.refused(&self.path(path), *refusal),
        }
    }

    pub fn recovery(&self, Recovery { path, damage, kept_as, restored }: &Recovery) -> String {
        say!(
            self,
            if *restored { "recovered" } else { "recovered-afresh" },
            file = self.path(path.file_name().map_or(path, Path::new)),
            line = damage.line,
            cause = self.cause(damage.cause),
            kept = self.path(kept_as),
        )
    }

    fn refused(&self, path: &str, refusal: Refusal) -> String {
        match refusal {
            Refusal::Damaged(it) => {
                say!(
                    self,
                    "trouble-damaged",
                    path = path,
                    line = it.line,
                    cause = self.cause(it.cause)
                )
            }
            Refusal::Newer { version } => {
                say!(self, "trouble-newer", path = path, version = version.to_string())
            }
            Refusal::TooBig => say!(self, "trouble-too-big", path = path),
            Refusal::TooManyPlayers => say!(self, "trouble-too-many-players", path = path),
        }
    }

    fn fault(&self, fault: &Fault) -> String {
        match fault {
            Fault::Denied => say!(self, "fault-denied"),
            Fault::DiskFull => say!(self, "fault-disk-full"),
            Fault::NotAFile => say!(self, "fault-not-a-file"),
            Fault::NotAFolder => say!(self, "fault-not-a-folder"),
            Fault::BrokenLink => say!(self, "fault-broken-link"),
            Fault::Other(system) => printable(system),
        }
    }

    fn cause(&self, cause: Cause) -> String {
        say!(
            self,
            match cause {
                Cause::Empty => "cause-empty",
                Cause::Truncated => "cause-truncated",
                Cause::NotText => "cause-not-text",
                Cause::TooDeep => "cause-too-deep",
                Cause::Syntax => "cause-syntax",
                Cause::Field => "cause-field",
                Cause::Value => "cause-value",
                Cause::Name => "cause-name",
                Cause::ImpossibleGame => "cause-impossible-game",
            }
        )
    }
}
