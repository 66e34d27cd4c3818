//! Takes erased players' names out of the files that are kept beside `scores.ron`.

use std::path::{Path, PathBuf};

use super::folder::{Folder, locate};
use super::waiting::WAITING_FOLDERS;
use crate::rules::PlayerName;
use crate::store::{FileError, syntax};

/// How the names of our files that can hold a player's name begin.
const STEMS: [&str; 8] =
    ["scores", "progress", "removed", "settings", "games", "waiting", "earned", "crash"];

impl Folder {
    /// Call it with the lock of `scores.ron`, once the folder is converted: the settings and the games
    /// then have no names. It leaves alone those two files, `scores.ron` and any change that waits.
    pub(super) fn erase_names(&self, names: &[PlayerName]) -> Result<(), FileError> {
        for (file, path) in self.files_with_names() {
            let is_in_use = ["scores.ron", "settings.ron", "games.ron"].contains(&file.as_str());
            // A copy that 1.2.0 made before a renaming has names that nothing else remembers.
            if file.ends_with(".tmp") || file.contains(".copy") || file.ends_with(".backup.ron") {
                self.delete(&path)?;
            } else if !is_in_use
                && let Some(bytes) = self.disk.read(&path)?
                && let Some(text) = syntax::without_names(&bytes, names)
            {
                // A damaged or kept file may be all that is left of other children's work.
                self.disk.replace(&path, text.as_bytes())?;
            }
        }
        Ok(())
    }

    fn files_with_names(&self) -> Vec<(String, PathBuf)> {
        let Some(data) = &self.path else { return Vec::new() };
        let is_ours = |file: &str| {
            let stem = file.split(['.', '-']).next().unwrap_or_default();
            STEMS.contains(&stem) && (file.contains(".ron") || file.ends_with(".log"))
        };
        let mut files = self.disk.list(data);
        files.retain(|(file, _)| is_ours(file));
        for waiting in WAITING_FOLDERS {
            files.extend(self.disk.list_waiting(&data.join(waiting)));
        }
        let still_waits = |file: &str| {
            let name = WAITING_FOLDERS.iter().find_map(|it| file.strip_prefix(it)).unwrap_or(file);
            name.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
                && name.ends_with(".ron")
        };
        files.retain(|(file, _)| !still_waits(file));
        files
    }

    pub(super) fn delete(&self, path: &Path) -> Result<(), FileError> {
        self.disk.discard(path);
        if self.disk.exists(path) { Err(FileError::NotOwner(locate(path))) } else { Ok(()) }
    }
}
