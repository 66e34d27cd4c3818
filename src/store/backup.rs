//! A backup: all that players have earned, with their classes, as one file to take elsewhere.

use super::records::{LINE_DEPTH, v3};
use super::scores::{board_from_record, board_to_record};
use super::{
    ContentError, Earned, Entry, MOST_FILE_BYTES, MOST_PLAYERS, NotOpened, PlayerRecord, Progress,
    encoding, syntax,
};
use crate::rules::{PlayerName, Scoreboard};

/// One byte more than a backup may have, which tells that a file is too big.
pub const BACKUP_BYTES_TO_READ: usize = MOST_FILE_BYTES as usize + 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// It has every player, with a score or without.
    pub scores: Scoreboard,
    pub earned: Earned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadBackup {
    NotOpened(NotOpened),
    /// It is some other file.
    Other,
    Content(ContentError),
}

/// What merging a backup would add.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    pub players: Vec<PlayerName>,
    pub puzzles: usize,
    pub opponents: usize,
    /// The known players whose best score or wins it betters.
    pub scores: usize,
    /// Whether anything at all would change, be it a tally or a wrong move.
    pub is_something: bool,
}

impl Backup {
    pub fn of(scores: &Scoreboard, progress: &Progress) -> Self {
        Self { scores: scores.clone(), earned: progress.earned().clone() }
    }

    /// # Errors
    /// When it would be too big to be read back.
    pub fn encode(&self) -> Result<String, ContentError> {
        let backup = v3::Backup {
            scores: board_to_record(&self.scores),
            earned: self.earned.clone().into(),
        };
        let text = syntax::print(&v3::BackupFile { version: v3::VERSION, backup }, LINE_DEPTH + 2)?;
        if text.len() < BACKUP_BYTES_TO_READ { Ok(text) } else { Err(ContentError::TooBig) }
    }

    /// From the first [`BACKUP_BYTES_TO_READ`] of a file.
    ///
    /// # Errors
    /// Why it cannot be merged.
    pub fn from_file(start: Result<Vec<u8>, NotOpened>) -> Result<Self, BadBackup> {
        let bytes = start.map_err(BadBackup::NotOpened)?;
        if bytes.len() >= BACKUP_BYTES_TO_READ {
            return Err(BadBackup::Content(ContentError::TooBig));
        }
        let is_meant_as_one =
            || encoding::decode_names(&bytes).is_ok_and(|it| it.contains("backup:"));
        let v3::BackupFile { backup, .. } =
            syntax::parse(&bytes, v3::VERSION).map_err(|why| match why {
                ContentError::Damaged(_) if !is_meant_as_one() => BadBackup::Other,
                why => BadBackup::Content(why),
            })?;
        let backup =
            Self { scores: board_from_record(backup.scores), earned: backup.earned.into() };
        if backup.scores.players().len().max(backup.earned.players.len()) > MOST_PLAYERS + 1 {
            return Err(BadBackup::Content(ContentError::TooManyPlayers));
        }
        Ok(backup)
    }

    /// This backup with the names that its players have here, where they have been renamed since.
    #[must_use]
    pub fn following(mut self, progress: &Progress) -> Self {
        let renaming = |old: &PlayerName| Some((old.clone(), progress.renamed(old)?.clone()));
        let players = self.scores.players().iter().map(|player| player.name());
        for (old, new) in Vec::from_iter(players.filter_map(renaming)) {
            self.scores.rename(&old, &new);
        }
        self
    }

    pub fn gains(&self, scores: &Scoreboard, progress: &Progress) -> Gains {
        let mut merged_scores = scores.clone();
        merged_scores.merge(&self.scores);
        let mut merged = progress.clone();
        merged.take(&Entry::Merge(self.earned.clone()));
        let mut gains = Gains {
            is_something: merged_scores != *scores || merged.earned() != progress.earned(),
            ..Gains::default()
        };
        for player in merged_scores.players() {
            match scores.player(player.name()) {
                None => gains.players.push(player.name().clone()),
                Some(known) => {
                    gains.scores +=
                        usize::from((known.best(), known.wins()) != (player.best(), player.wins()))
                }
            }
        }
        let added = |count: fn(&PlayerRecord) -> usize| {
            let total =
                |progress: &Progress| progress.earned().players.values().map(count).sum::<usize>();
            total(&merged) - total(progress)
        };
        gains.puzzles = added(|record| record.solved.values().map(|numbers| numbers.len()).sum());
        gains.opponents = added(|record| record.beaten.values().map(|levels| levels.len()).sum());
        gains
    }
}
