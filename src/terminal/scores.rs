//! `xo-nim-term scores`, and the terminal's way to the scores.

use std::process::ExitCode;
use std::time::Duration;

use super::{Closed, Console};
use crate::cli::Flags;
use crate::rules::Scoreboard;
use crate::store::{FileError, Report, Scorebook};
use crate::text::say;

/// How long to wait for the lock in silence, and how much longer after saying so.
const PATIENCE: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(7)];

pub fn show(console: &mut Console, flags: &Flags) -> Result<ExitCode, Closed> {
    let report = sync(console, &mut Scorebook::new(flags.folder()));
    list(console, &report.board)?;
    if report.error.is_some() {
        return Ok(ExitCode::FAILURE);
    }
    if report.board.top_ten().is_empty() {
        console.complain(&say!(console.words, "no-winner-yet"));
    }
    Ok(ExitCode::SUCCESS)
}

pub fn list(console: &Console, board: &Scoreboard) -> Result<(), Closed> {
    board.top_ten().into_iter().zip(1..).try_for_each(|(player, rank)| {
        console.print(format!("{rank}. {} {}", player.name(), player.best().moves()))
    })
}

/// Records what waits and reads the table, with any notice on standard error.
pub fn sync(console: &mut Console, book: &mut Scorebook) -> Report {
    let mut attempt = |patience| {
        let report = book.sync(patience);
        report.recoveries.iter().for_each(|it| console.warn(console.words.recovery(it)));
        report.error.iter().for_each(|it| console.warn(console.words.file_error(it)));
        report
    };
    match attempt(PATIENCE[0]) {
        Report { error: Some(FileError::Busy), unsaved, .. } if !unsaved.is_empty() => {
            attempt(PATIENCE[1])
        }
        report => report,
    }
}
