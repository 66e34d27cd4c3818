//! Keeping scores: results go in, and none is lost whatever the disk or other processes do.

use std::path::PathBuf;
use std::time::Duration;

use super::file::{self, Open};
use super::{ContentError, FileError, Folder, GameId, GameResult, Ledger, Recovery, waiting};
use crate::rules::{PlayerName, Scoreboard};

/// A change to the table, other than a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Rename {
        from: PlayerName,
        to: PlayerName,
    },
    Remove(PlayerName),
    /// Starts the table again.
    Archive,
}

/// The scores as they stand.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The table on disk, with the results that could not be saved yet.
    pub board: Scoreboard,
    /// The table on disk could not be read, so `board` says nothing of earlier games.
    pub unread: bool,
    /// This process's results that are not in `scores.ron`.
    pub unsaved: Vec<GameId>,
    pub recoveries: Vec<Recovery>,
    pub error: Option<FileError>,
}

#[derive(Debug)]
pub struct Scorebook {
    folder: Folder,
    unsaved: Vec<GameResult>,
    /// Those of them that have no file in `waiting/` either.
    in_memory: Vec<GameId>,
}

impl Scorebook {
    pub fn new(folder: Folder) -> Self {
        Self { folder, unsaved: Vec::new(), in_memory: Vec::new() }
    }

    /// Takes a result in charge. [`Scorebook::sync`] records it.
    pub fn submit(&mut self, result: GameResult) {
        self.in_memory.push(result.id);
        self.unsaved.push(result);
        self.write_waiting();
    }

    /// Whether a result would be lost if the process ended now.
    pub fn at_risk(&self) -> bool {
        self.unsaved.iter().any(|result| self.in_memory.contains(&result.id))
    }

    /// Records every result that waits, from any process, and reads the table.
    pub fn sync(&mut self, patience: Duration) -> Report {
        let mut recoveries = Vec::new();
        self.write_waiting();
        let (waiting, unlisted) = waiting::list(&self.folder, &mut recoveries);
        let synced = if waiting.is_empty() && self.unsaved.is_empty() {
            file::load(&self.folder, patience, &mut recoveries).map(|ledger| (ledger, None))
        } else {
            self.record(&waiting, patience, &mut recoveries)
        };
        let mut unread = false;
        let (ledger, error) = synced.unwrap_or_else(|error| {
            let readable = self.stand_in();
            unread = readable.is_none();
            let mut ledger = readable.unwrap_or_default();
            self.apply(&waiting, &mut ledger);
            (ledger, Some(error))
        });
        let unsaved = self.unsaved.iter().map(|result| result.id).collect();
        Report { board: ledger.board, unread, unsaved, recoveries, error: error.or(unlisted) }
    }

    /// Keeps a dated copy of the table, then changes it. Gives the copy's path.
    pub fn edit(
        &mut self,
        edit: &Edit,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<PathBuf, FileError> {
        // Results that wait belong to the table as it was.
        let before = self.sync(patience);
        recoveries.extend(before.recoveries);
        if let Some(error @ (FileError::Busy | FileError::Write(..))) = before.error {
            return Err(error);
        }
        let mut open = Open::<Ledger>::new(&self.folder, patience, recoveries)?;
        let copy = open.save_copy()?;
        let board = &mut open.contents.board;
        match edit {
            Edit::Rename { from, to } => board.rename(from, to),
            Edit::Remove(name) => drop(board.remove(name)),
            Edit::Archive => *board = Scoreboard::default(),
        }
        open.save().map(|()| copy)
    }

    /// If this fails, so does the save that follows, which reports it.
    fn write_waiting(&mut self) {
        self.in_memory.retain(|&id| {
            let result = self.unsaved.iter().find(|result| result.id == id);
            result.is_some_and(|result| waiting::add(&self.folder, result).is_err())
        });
    }

    /// A result that the table has no room for goes on waiting, and holds up no other.
    fn record(
        &mut self,
        waiting: &[(PathBuf, GameResult)],
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<(Ledger, Option<FileError>), FileError> {
        let mut open = Open::<Ledger>::new(&self.folder, patience, recoveries)?;
        let last_game = open.contents.games.last().copied();
        let why = self.apply(waiting, &mut open.contents);
        if open.contents.games.last().copied() != last_game {
            open.save()?;
        }
        let recorded = |result: &GameResult| open.contents.games.contains(&result.id);
        self.unsaved.retain(|result| !recorded(result));
        for (path, _) in waiting.iter().filter(|(_, result)| recorded(result)) {
            // One left behind does no harm: its id is in the table.
            let _ = std::fs::remove_file(path);
        }
        let error = self.folder.scores_path().zip(why);
        Ok((open.contents, error.map(|(path, why)| FileError::Content(path, why))))
    }

    /// The best table to show while the real one cannot be saved or read.
    fn stand_in(&self) -> Option<Ledger> {
        let backup = || file::read_at(&file::backup_of(&self.folder.scores_path()?)).ok()?;
        match file::read(&self.folder) {
            Err(FileError::Content(_, ContentError::Damaged(_))) => backup(),
            Err(FileError::NoFolder) => Some(Ledger::default()),
            other => other.ok(),
        }
    }

    fn apply(
        &self,
        waiting: &[(PathBuf, GameResult)],
        ledger: &mut Ledger,
    ) -> Option<ContentError> {
        let results = waiting.iter().map(|(_, result)| result).chain(&self.unsaved);
        results.fold(None, |why, result| ledger.record(result).err().or(why))
    }
}
