//! `xo-nim-term scores`, and the terminal's way to the scores.

use std::process::ExitCode;
use std::time::Duration;

use super::{Closed, Console};
use crate::cli::Flags;
use crate::rules::Scoreboard;
use crate::store::{Report, Scorebook, Trouble};
use crate::text::say;

/// How long to wait for the lock in silence, and how much longer after saying so.
const PATIENCE: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(7)];

pub fn show(console: &mut Console, flags: &Flags) -> Result<ExitCode, Closed> {
    let report = sync(console, &mut Scorebook::new(flags.folder()));
    list(console, &report.board)?;
    if report.trouble.is_some() {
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
        report.trouble.iter().for_each(|it| console.warn(console.words.trouble(it)));
        report
    };
    match attempt(PATIENCE[0]) {
        Report { trouble: Some(Trouble::Busy), unsaved, .. } if !unsaved.is_empty() => {
            attempt(PATIENCE[1])
        }
        report => report,
    }
}
