//! `xo-nim-term backup`.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use super::{Closed, Console, TerminalStorage, records};
use crate::store::{Arrivals, Edit, Person, Roster, backup};
use crate::text::{Words, listed, say};

pub fn save(console: &mut Console, storage: &mut dyn TerminalStorage, path: &Path) -> ExitCode {
    let Some(roster) = records::read(console, storage) else { return ExitCode::FAILURE };
    match backup::encode(&roster) {
        Ok(text) => records::save_as(console, storage, path, text.as_bytes()),
        Err(why) => {
            console.complain(&console.words.bad_backup(&why));
            ExitCode::FAILURE
        }
    }
}

/// If one of the files cannot be used, or the result cannot be saved, none is merged.
pub fn merge(
    console: &mut Console,
    storage: &mut dyn TerminalStorage,
    paths: &[OsString],
) -> Result<ExitCode, Closed> {
    let words = console.words;
    let about = |path: &OsString, cause: String| {
        say!(words, "list-refused", file = words.path(path.as_ref()), cause = cause)
    };
    let mut backups = Vec::new();
    for path in paths {
        match backup::read(storage.read_start(path.as_ref(), backup::BYTES_TO_READ)) {
            Ok(backup) => backups.push(backup),
            Err(why) => {
                let cause = say!(words, "not-edited", trouble = words.bad_backup(&why));
                return records::refuse(console, &about(path, cause));
            }
        }
    }
    let Some(roster) = records::read(console, storage) else { return Ok(ExitCode::FAILURE) };
    let mut before = Roster::clone(&roster);
    let mut lines = Vec::new();
    for (path, backup) in paths.iter().zip(&backups) {
        let after = backup.admitted_to(&before);
        if after == before {
            lines.push(about(path, say!(words, "backup-nothing-new")));
        } else {
            lines.push(about(path, words.gains(&before.differences(&after))));
            lines.extend(effects(words, backup, &before, &after).map(|line| format!("  {line}")));
        }
        before = after;
    }
    let edits: Vec<Edit> = backups.into_iter().map(Arc::new).map(Edit::Admit).collect();
    if before != *roster && !records::edit(console, storage, &edits) {
        return Ok(ExitCode::FAILURE);
    }
    lines.into_iter().try_for_each(|line| console.print(line))?;
    Ok(ExitCode::SUCCESS)
}

/// A line for each player who changes, with the answer that was taken for a doubtful pair.
fn effects(
    words: &Words,
    backup: &Arrivals,
    before: &Roster,
    after: &Roster,
) -> impl Iterator<Item = String> {
    let guest = words.record_effect(before.record(Person::Guest), after.record(Person::Guest));
    let guest =
        (!guest.is_empty()).then(|| words.side_by_side(&say!(words, "guest"), &listed(guest)));
    let players = backup.pairings(before).into_iter().filter_map(move |pairing| {
        let effect = words.arrival_effect(&pairing, before, after)?;
        let parts = words.who_is_who(&pairing).into_iter().chain([effect]);
        Some(say!(words, "score-of", name = words.child(&pairing.arrival), score = listed(parts)))
    });
    players.chain(guest)
}
