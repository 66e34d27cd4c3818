//! `xo-nim-term players import`.

use std::path::Path;
use std::process::ExitCode;

use super::scores::{FURTHER_WAIT, sync};
use super::{Closed, Console, Disk};
use crate::store::{ClassList, Edit, MOST_LIST_BYTES};
use crate::text::{joined, printable, say};

/// The exit code for a list that cannot be used, as for any wrong value.
const WRONG_LIST: u8 = 2;

pub fn import(console: &mut Console, disk: &mut dyn Disk, path: &Path) -> Result<ExitCode, Closed> {
    let words = console.words;
    let refuse = |console: &Console, cause: String| {
        console.complain(&say!(words, "list-refused", file = words.path(path), cause = cause));
        Ok(WRONG_LIST.into())
    };
    let list = match ClassList::from_file(disk.read_start(path, MOST_LIST_BYTES + 1)) {
        Ok(list) => list,
        Err(why) => return refuse(console, words.bad_list(&why)),
    };
    let doubts = list.doubts();
    if !doubts.is_empty() {
        let columns = joined(doubts.iter().map(|column| words.column(column)), "\n  ");
        return refuse(console, say!(words, "list-ambiguous", columns = columns));
    }
    let reading = list.read(list.name_columns());
    for left_out in &reading.left_out {
        let text = printable(&left_out.excerpt);
        let cause = words.omission(left_out.why);
        let line = left_out.line;
        console.complain(&say!(words, "list-left-out", line = line, text = text, cause = cause));
    }
    if reading.names.is_empty() {
        return refuse(console, say!(words, "list-empty"));
    }

    let report = sync(console, disk);
    if report.unread {
        return Ok(ExitCode::FAILURE);
    }
    let (known, new): (Vec<_>, Vec<_>) =
        reading.names.into_iter().partition(|name| report.ledger.board.player(name).is_some());
    if !new.is_empty() {
        let mut recoveries = Vec::new();
        let edit = Edit::Add(new.clone(), reading.first_names);
        let edited = disk.edit_scores(&edit, FURTHER_WAIT, &mut recoveries);
        for recovery in &recoveries {
            console.complain(&words.recovery(recovery));
        }
        if let Err(error) = edited {
            console.complain(&say!(words, "not-edited", trouble = words.file_error(&error)));
            return Ok(ExitCode::FAILURE);
        }
    }
    for name in &new {
        console.print(format!("+ {name}"))?;
    }
    console.print(say!(words, "list-imported", added = new.len(), known = known.len()))?;
    Ok(ExitCode::SUCCESS)
}
