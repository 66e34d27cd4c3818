//! `waiting/`: a file for each result that is not yet in `scores.ron`.
//!
//! Writing one needs no lock, so a result outlives its process even while another is stuck
//! holding the scores. Whichever process next gets the lock records them all.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::syntax::{self, Name};
use super::{
    ContentError, FileError, Folder, Format, GameId, GameResult, Recovery, disk, file, flush,
    links, sharing,
};
use crate::rules::Score;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Waiting {
    version: u64,
    game: GameId,
    scores: Vec<(Name, u32)>,
}

impl Format for GameResult {
    const STEM: &'static str = "waiting";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let Waiting { game, scores, .. } = syntax::parse(bytes, VERSION)?;
        let scores = scores.into_iter().map(|(name, moves)| (name.0, Score::new(moves)));
        Ok(Self { id: game, scores: scores.collect() })
    }

    fn encode(&self) -> Result<String, ContentError> {
        let scores = self.scores.iter().map(|(name, score)| (Name(name.clone()), score.moves()));
        syntax::print(&Waiting { version: VERSION, game: self.id, scores: scores.collect() }, 2)
    }
}

pub fn add(folder: &Folder, result: &GameResult) -> Result<(), FileError> {
    // The name sorts by time, since a player's last score depends on the order.
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
    let name = format!("{now:020}-{}.ron", String::from(result.id));
    let waiting = folder.file::<GameResult>("")?;
    create_waiting_folder(&waiting).map_err(FileError::writing(&waiting))?;
    file::write_at(&waiting.join(name), result)
}

/// It is never sticky, so that whoever records a result can remove its file.
fn create_waiting_folder(path: &Path) -> io::Result<()> {
    disk::create_folder_of(path)?;
    match fs::create_dir(path) {
        Ok(()) => {
            if let Ok(created) = links::open(path, File::options().read(true)) {
                sharing::share(&created, path);
            }
            flush::name(path)
        }
        Err(_) if path.is_dir() && !links::is_untrusted(path) => Ok(()),
        Err(error) => Err(error),
    }
}

/// The waiting results, oldest first, each with its file. Damaged ones are set aside. Any that
/// cannot be read for another reason stay for a program that can, and one's error is given.
pub fn list(
    folder: &Folder,
    recoveries: &mut Vec<Recovery>,
) -> (Vec<(PathBuf, GameResult)>, Option<FileError>) {
    let Ok(waiting) = folder.file::<GameResult>("") else { return Default::default() };
    let mut paths: Vec<PathBuf> = disk::list(&waiting).into_iter().map(|(_, path)| path).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ron"));
    paths.sort();
    let (mut results, mut unread) = (Vec::new(), None);
    for path in paths {
        match file::read_at(&path) {
            Ok(Some(result)) => results.push((path, result)),
            Err(FileError::Content(_, ContentError::Damaged(damage))) => {
                let kept_as = disk::dated(&waiting, "damaged");
                if fs::rename(&path, &kept_as).is_ok() {
                    recoveries.push(Recovery { path, damage, kept_as, restored: false });
                }
            }
            Ok(None) => {}
            Err(error) => unread = Some(error),
        }
    }
    (results, unread)
}
