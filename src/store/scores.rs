//! Scores and results, and their conversion to and from the records of `scores.ron` and `waiting/`.

use super::records::v1::{Player, ScoresFile, VERSION, Waiting};
use super::records::{LINE_DEPTH, Name};
use super::syntax;
use super::{ContentError, FileError, Format, GameId, Recovery};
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
