//! A backup: the players with all that they have earned, as one file to take elsewhere. It has
//! archived classes too, but nobody who was removed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::records::v3;
use super::syntax::{self, Document, FIRST_WITH_IDS, LINE_DEPTH, VERSION};
use super::{
    Arrivals, ContentError, MOST_FILE_BYTES, MOST_PLAYERS, NotOpened, Person, Player, Presence,
    Record, Roster, Source, conversion, encoding,
};

/// One byte more than a backup may have, which tells that a file is too big.
pub const BYTES_TO_READ: usize = MOST_FILE_BYTES as usize + 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BackupFile {
    version: u64,
    backup: Vec<Arc<Player>>,
    #[serde(default)]
    guest: Arc<Record>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadBackup {
    NotOpened(NotOpened),
    /// The file is no backup.
    Other,
    Content(ContentError),
}

/// # Errors
/// When it would be too big to be read back.
pub fn encode(roster: &Roster) -> Result<String, BadBackup> {
    let backup = roster.all().filter(|it| it.presence != Presence::Removed).cloned().collect();
    let guest = Arc::new(roster.record(Person::Guest).clone());
    let text = syntax::print(&BackupFile { version: VERSION, backup, guest }, LINE_DEPTH);
    let text = text.map_err(BadBackup::Content)?;
    if text.len() < BYTES_TO_READ {
        Ok(text)
    } else {
        Err(BadBackup::Content(ContentError::TooBig))
    }
}

/// From the first [`BYTES_TO_READ`] of a file.
///
/// # Errors
/// Why it cannot be merged.
pub fn read(start: Result<Vec<u8>, NotOpened>) -> Result<Arrivals, BadBackup> {
    let bytes = start.map_err(BadBackup::NotOpened)?;
    let is_meant_as_one = || encoding::decode_names(&bytes).is_ok_and(|it| it.contains("backup:"));
    decode(&bytes).map_err(|why| match why {
        ContentError::Damaged(_) if !is_meant_as_one() => BadBackup::Other,
        why => BadBackup::Content(why),
    })
}

fn decode(bytes: &[u8]) -> Result<Arrivals, ContentError> {
    if bytes.len() >= BYTES_TO_READ {
        return Err(ContentError::TooBig);
    }
    let document = Document::read(bytes, VERSION)?;
    let (source, roster) = if document.version < FIRST_WITH_IDS {
        let old: v3::BackupFile = document.parse()?;
        (Source::OldBackup, conversion::roster_of_backup(old.backup))
    } else {
        let file: BackupFile = document.parse()?;
        (Source::Backup, Roster::of(file.backup, file.guest))
    };
    if roster.count() > MOST_PLAYERS {
        return Err(ContentError::TooManyPlayers);
    }
    let guest = Arc::new(roster.record(Person::Guest).clone());
    Ok(Arrivals { guest, ..Arrivals::new(source, roster.all().cloned().collect()) })
}
