//! `xo-nim-term scores`, and the terminal's way to the scores.

use std::process::ExitCode;
use std::time::Duration;

use super::{Closed, Console, Disk};
use crate::cli::Flags;
use crate::print::scores_csv;
use crate::rules::Scoreboard;
use crate::store::{FileError, Report};
use crate::text::say;

/// How long to wait for the lock in silence.
const SILENT_WAIT: Duration = Duration::from_secs(3);
/// How much longer to wait, after saying so, when there is something to write.
pub const FURTHER_WAIT: Duration = Duration::from_secs(7);

pub fn show(console: &mut Console, disk: &mut dyn Disk, flags: &Flags) -> Result<ExitCode, Closed> {
    let report = sync(console, disk);
    if !flags.csv {
        list(console, &report.ledger.board)?;
    } else if !report.unread {
        console.write(&scores_csv(console.words, &report.ledger.board))?;
    }
    if !report.errors.is_empty() {
        return Ok(ExitCode::FAILURE);
    }
    if !flags.csv && report.ledger.board.top_ten().is_empty() {
        console.complain(&say!(console.words, "no-winner-yet"));
    }
    Ok(ExitCode::SUCCESS)
}

pub fn list(console: &Console, board: &Scoreboard) -> Result<(), Closed> {
    for (player, rank) in board.top_ten().into_iter().zip(1..) {
        console.print(format!("{rank}. {} {}", player.name(), player.best().moves()))?;
    }
    Ok(())
}

/// Records what waits and reads the table, with any notice on standard error.
pub fn sync(console: &mut Console, disk: &mut dyn Disk) -> Report {
    let report = sync_within(console, disk, SILENT_WAIT);
    let has_result = disk.outbox().unrecorded().next().is_some();
    if has_result && report.errors.contains(&FileError::Busy) {
        return sync_within(console, disk, FURTHER_WAIT);
    }
    report
}

/// One attempt, which waits no longer than `patience` for the lock.
pub fn sync_within(console: &mut Console, disk: &mut dyn Disk, patience: Duration) -> Report {
    let words = console.words;
    let report = disk.sync_scores(patience);
    for recovery in &report.recoveries {
        console.complain(&words.recovery(recovery));
    }
    console.warn(report.errors.iter().map(|error| words.file_error(error)).collect());
    report
}
