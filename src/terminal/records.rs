//! The terminal's way to the players: reading them, and saving what changes.

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use super::{Closed, Console, TerminalStorage};
use crate::store::{Change, Edit, FileError, Location, Recovery, Report, Roster};
use crate::text::say;

/// The exit code for a file, a name, a code or a position that cannot be used.
pub const WRONG_VALUE: u8 = 2;
/// How long to wait for the lock in silence.
const SILENT_WAIT: Duration = Duration::from_secs(3);
/// How much longer to wait, after saying so, when there is something to write.
const FURTHER_WAIT: Duration = Duration::from_secs(7);

/// Writes a file that the user named, or says why it could not.
pub fn save_as(
    console: &Console,
    storage: &dyn TerminalStorage,
    path: &Path,
    bytes: &[u8],
) -> ExitCode {
    let Err(why) = storage.save_as(path, bytes) else { return ExitCode::SUCCESS };
    console.complain(&console.words.not_saved(&Location(path.to_string_lossy().into()), &why));
    ExitCode::FAILURE
}

pub fn refuse(console: &Console, cause: &str) -> Result<ExitCode, Closed> {
    console.complain(cause);
    Ok(WRONG_VALUE.into())
}

/// `None` if they cannot be read, which has then been said.
pub fn read(console: &mut Console, storage: &mut dyn TerminalStorage) -> Option<Arc<Roster>> {
    let report = sync(console, storage);
    (!report.is_unread).then(|| report.ledger.roster().clone())
}

/// Records what waits and reads the players, with any notice on standard error.
pub fn sync(console: &mut Console, storage: &mut dyn TerminalStorage) -> Report {
    sync_within(console, storage, SILENT_WAIT)
}

/// As [`sync`], with one more change to record.
pub fn record(console: &mut Console, storage: &mut dyn TerminalStorage, change: Change) -> Report {
    storage.submit(change);
    let report = sync(console, storage);
    if report.errors.contains(&FileError::Busy) {
        return sync_within(console, storage, FURTHER_WAIT);
    }
    report
}

/// The exit code of a dialogue, whose `last` report this is. What was at risk gets one more try,
/// since the folder may have been mended meanwhile.
pub fn finish(console: &mut Console, storage: &mut dyn TerminalStorage, last: &Report) -> ExitCode {
    if last.at_risk.is_empty() || sync_within(console, storage, Duration::ZERO).at_risk.is_empty() {
        return ExitCode::SUCCESS;
    }
    console.complain(&say!(console.words, "term-result-lost"));
    ExitCode::FAILURE
}

/// Makes all these edits or none. Says whether they were made.
pub fn edit(console: &Console, storage: &mut dyn TerminalStorage, edits: &[Edit]) -> bool {
    let (words, mut recoveries) = (console.words, Vec::new());
    let edited = storage.edit(edits, FURTHER_WAIT, &mut recoveries);
    tell_recoveries(console, &recoveries);
    if let Err(error) = &edited {
        console.complain(&say!(words, "not-edited", trouble = words.file_error(error)));
    }
    edited.is_ok()
}

fn sync_within(
    console: &mut Console,
    storage: &mut dyn TerminalStorage,
    patience: Duration,
) -> Report {
    let (words, report) = (console.words, storage.sync(patience));
    tell_recoveries(console, &report.recoveries);
    console.warn(report.errors.iter().map(|error| words.file_error(error)).collect());
    report
}

fn tell_recoveries(console: &Console, recoveries: &[Recovery]) {
    recoveries.iter().for_each(|recovery| console.complain(&console.words.recovery(recovery)));
}
