//! Scores and results, and their conversion to and from the records of `scores.ron` and `waiting/`.

use std::sync::Arc;

use super::records::v1::{Player, ScoresFile, VERSION, Waiting};
use super::records::{LINE_DEPTH, Name};
use super::syntax;
use super::{
    ContentError, Earned, Entry, FileError, FirstNames, Format, GameId, PlayerRecord, Progress,
    Recovery, Removal,
};
use crate::rules::{PlayerName, PlayerScores, Score, Scoreboard};

pub const MOST_PLAYERS: usize = 100_000;
/// An id matters only until every process has seen its result saved, so the oldest may go.
const MOST_GAME_IDS: usize = 100_000;

/// A finished game that counts: the score of each person who played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub id: GameId,
    pub scores: Vec<(PlayerName, Score)>,
}

/// What `scores.ron` holds: the scores, and the games that they came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    pub board: Scoreboard,
    /// Oldest first.
    pub games: Vec<GameId>,
}

/// A change to the ledger, other than a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Rename {
        from: PlayerName,
        to: PlayerName,
    },
    Remove(PlayerName),
    /// Adds players with no score. Those who are known already are left as they are.
    Add(Vec<PlayerName>, FirstNames),
    /// Starts the ledger again.
    Archive,
    /// Brings back what a removal or an archive took.
    Restore(Arc<Removal>),
}

impl Edit {
    /// What the progress must take once the scores have.
    pub fn in_progress(&self) -> Option<Entry> {
        match self {
            Self::Rename { from, to } => Some(Entry::Rename { from: from.clone(), to: to.clone() }),
            Self::Remove(name) => Some(Entry::Remove(name.clone())),
            Self::Add(_, first_names) if first_names.is_empty() => None,
            Self::Add(_, first_names) => {
                let mut pupils = Earned::default();
                for (name, first) in first_names.clone() {
                    let record =
                        PlayerRecord { first_name: Some(first), ..PlayerRecord::default() };
                    pupils = pupils.with_record(Some(name), &record);
                }
                Some(Entry::Join(pupils))
            }
            Self::Archive => Some(Entry::Archive),
            Self::Restore(removal) => Some(Entry::Merge(removal.earned.clone())),
        }
    }

    /// Whether it takes this player away.
    pub fn removes(&self, player: &PlayerName) -> bool {
        matches!(self, Self::Archive) || matches!(self, Self::Remove(name) if name == player)
    }
}

/// The scores as they stand.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The ledger on disk, with the results that could not be saved yet.
    pub ledger: Ledger,
    /// The ledger on disk could not be read, so `ledger` says nothing of earlier games.
    pub unread: bool,
    pub recoveries: Vec<Recovery>,
    /// What keeps the ledger from being read or saved, then what keeps results from waiting.
    pub errors: Vec<FileError>,
}

impl Ledger {
    /// Adds, with no score, the players whom only the progress knows.
    pub fn include(&mut self, progress: &Progress) {
        let missing = progress.players().flatten().filter(|it| self.board.player(it).is_none());
        let missing: Vec<PlayerName> = missing.cloned().collect();
        if !missing.is_empty() {
            self.board.enrol(&missing);
        }
    }

    pub fn edit(&mut self, edit: &Edit) {
        let board = &mut self.board;
        match edit {
            Edit::Rename { from, to } => board.rename(from, to),
            Edit::Remove(name) => {
                board.remove(name);
            }
            Edit::Add(names, _) => board.enrol(names),
            Edit::Archive => *board = Scoreboard::default(),
            Edit::Restore(removal) => board.merge(&removal.scores),
        }
    }

    /// Records a result, unless it is there already.
    ///
    /// # Errors
    /// When it would take the table past its most players. Nothing is changed.
    pub fn record(&mut self, result: &GameResult) -> Result<(), ContentError> {
        if self.games.contains(&result.id) {
            return Ok(());
        }
        let new = result.scores.iter().filter(|(name, _)| self.board.player(name).is_none());
        if self.board.players().len() + new.count() > MOST_PLAYERS {
            return Err(ContentError::TooManyPlayers);
        }
        for (name, score) in &result.scores {
            self.board.record(name, *score);
        }
        self.games.push(result.id);
        self.games.drain(..self.games.len().saturating_sub(MOST_GAME_IDS));
        Ok(())
    }
}

impl Format for Ledger {
    const STEM: &'static str = "scores";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let ScoresFile { players, games, .. } = syntax::parse(bytes, VERSION)?;
        let board = board_from_record(players);
        if board.players().len() > MOST_PLAYERS {
            return Err(ContentError::TooManyPlayers);
        }
        Ok(Self { board, games })
    }

    fn encode(&self) -> Result<String, ContentError> {
        if self.board.players().len() > MOST_PLAYERS {
            return Err(ContentError::TooManyPlayers);
        }
        let (players, games) = (board_to_record(&self.board), self.games.clone());
        syntax::print(&ScoresFile { version: VERSION, players, games }, LINE_DEPTH)
    }
}

pub(super) fn board_from_record(players: Vec<Player>) -> Scoreboard {
    let entries = players.into_iter().map(|player| PlayerScores {
        name: player.name.0,
        last: Score::new(player.last),
        best: Score::new(player.best),
        wins: player.wins,
        last_at: player.last_at,
        best_at: player.best_at,
    });
    Scoreboard::from_entries(entries.collect())
}

pub(super) fn board_to_record(board: &Scoreboard) -> Vec<Player> {
    let players = board.players().iter().map(|player| Player {
        name: Name(player.name.clone()),
        last: player.last.moves(),
        best: player.best.moves(),
        wins: player.wins,
        last_at: player.last_at,
        best_at: player.best_at,
    });
    players.collect()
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
        let record = Waiting { version: VERSION, game: self.id, scores: scores.collect() };
        syntax::print(&record, LINE_DEPTH)
    }
}
