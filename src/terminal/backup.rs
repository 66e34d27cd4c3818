//! `xo-nim-term backup`.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use super::{Closed, Console, Disk, records};
use crate::store::{BACKUP_BYTES_TO_READ, Backup, BadBackup, Edit, Location};
use crate::text::say;

pub fn save(console: &mut Console, disk: &mut dyn Disk, path: &Path) -> ExitCode {
    let Some((scores, progress)) = records::read(console, disk) else { return ExitCode::FAILURE };
    let words = console.words;
    let text = Backup::of(&scores, &progress)
        .encode()
        .map_err(|why| words.bad_backup(&BadBackup::Content(why)));
    let not_saved = |why| words.not_saved(&Location(path.to_string_lossy().into()), &why);
    match text.and_then(|text| disk.save_as(path, text.as_bytes()).map_err(not_saved)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            console.complain(&why);
            ExitCode::FAILURE
        }
    }
}

/// If one of the files cannot be used, none is merged.
pub fn merge(
    console: &mut Console,
    disk: &mut dyn Disk,
    paths: &[OsString],
) -> Result<ExitCode, Closed> {
    let words = console.words;
    let about = |path: &OsString, cause: String| {
        say!(words, "list-refused", file = words.path(path.as_ref()), cause = cause)
    };
    let mut backups = Vec::new();
    for path in paths {
        match Backup::from_file(disk.read_start(path.as_ref(), BACKUP_BYTES_TO_READ)) {
            Ok(backup) => backups.push(backup),
            Err(why) => {
                let cause = say!(words, "not-edited", trouble = words.bad_backup(&why));
                return records::refuse(console, &about(path, cause));
            }
        }
    }
    for (path, backup) in paths.iter().zip(backups) {
        let Some((scores, progress)) = records::read(console, disk) else {
            return Ok(ExitCode::FAILURE);
        };
        let backup = backup.following(&progress);
        let gains = backup.gains(&scores, &progress);
        if gains.is_something && !records::edit(console, disk, &Edit::Merge(Arc::new(backup))) {
            return Ok(ExitCode::FAILURE);
        }
        console.print(about(path, words.gains(&gains)))?;
    }
    // An edit leaves waiting what the progress could not take.
    let is_recorded = records::sync_progress(console, disk, None).is_some();
    Ok(if is_recorded { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
