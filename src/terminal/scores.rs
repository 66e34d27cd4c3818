//! `xo-nim-term scores`.

use std::process::ExitCode;

use super::{Closed, Console, TerminalStorage, records};
use crate::cli::Flags;
use crate::print::scores_csv;
use crate::store::Roster;
use crate::text::say;

pub fn show(
    console: &mut Console,
    storage: &mut dyn TerminalStorage,
    flags: &Flags,
) -> Result<ExitCode, Closed> {
    let report = records::sync(console, storage);
    let roster = report.ledger.roster();
    if !flags.csv {
        list(console, roster)?;
    } else if !report.is_unread {
        console.write(&scores_csv(console.words, roster))?;
    }
    if !report.errors.is_empty() {
        return Ok(ExitCode::FAILURE);
    }
    if !flags.csv && roster.top_ten().is_empty() {
        console.complain(&say!(console.words, "no-winner-yet"));
    }
    Ok(ExitCode::SUCCESS)
}

pub fn list(console: &Console, roster: &Roster) -> Result<(), Closed> {
    for (player, rank) in roster.top_ten().into_iter().zip(1..) {
        console.print(format!("{rank}. {} {}", player.name, player.record.scores.best))?;
    }
    Ok(())
}
