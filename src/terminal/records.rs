//! What the teacher's commands share: reading all that is stored, and changing it.

use std::process::ExitCode;

use super::scores::{FURTHER_WAIT, sync};
use super::{Closed, Console, Disk};
use crate::rules::Scoreboard;
use crate::store::{Edit, Entry, Progress, Recovery};
use crate::text::say;

/// The exit code for a file, a name or a code that cannot be used, as for any wrong value.
const WRONG_VALUE: u8 = 2;

pub fn refuse(console: &Console, cause: &str) -> Result<ExitCode, Closed> {
    console.complain(cause);
    Ok(WRONG_VALUE.into())
}

/// `None` if either cannot be read, which has then been said.
pub fn read(console: &mut Console, disk: &mut dyn Disk) -> Option<(Scoreboard, Progress)> {
    let progress = sync_progress(console, disk, None)?;
    let report = sync(console, disk);
    (!report.unread).then_some((report.ledger.board, progress))
}

/// `None` if it failed, which has then been said.
pub fn sync_progress(
    console: &Console,
    disk: &mut dyn Disk,
    change: Option<Entry>,
) -> Option<Progress> {
    let mut recoveries = Vec::new();
    let (progress, errors) = disk.sync_progress(change, FURTHER_WAIT, &mut recoveries);
    tell(console, &recoveries);
    errors.iter().for_each(|error| console.complain(&console.words.file_error(error)));
    errors.is_empty().then_some(progress)
}

/// Says whether it was made.
pub fn edit(console: &Console, disk: &mut dyn Disk, edit: &Edit) -> bool {
    let mut recoveries = Vec::new();
    let edited = disk.edit_scores(edit, FURTHER_WAIT, &mut recoveries);
    tell(console, &recoveries);
    if let Err(error) = &edited {
        console.complain(&say!(
            console.words,
            "not-edited",
            trouble = console.words.file_error(error)
        ));
    }
    edited.is_ok()
}

fn tell(console: &Console, recoveries: &[Recovery]) {
    recoveries.iter().for_each(|recovery| console.complain(&console.words.recovery(recovery)));
}
