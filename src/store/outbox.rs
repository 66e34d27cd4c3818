//! The results that this process has made, and where each one stands.

use super::{GameId, GameResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultStatus {
    /// The first attempt to write it has not ended.
    Saving,
    /// It is in `scores.ron`.
    Recorded,
    /// `scores.ron` would not take it yet, but it has a file of its own and outlives the process.
    Waiting,
    /// No file would take it: it is lost if the process ends now.
    AtRisk,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outbox {
    /// Oldest first.
    entries: Vec<(GameResult, ResultStatus)>,
}

impl Outbox {
    /// `None` for a game that was never submitted.
    pub fn status(&self, game: GameId) -> Option<ResultStatus> {
        let entry = self.entries.iter().find(|(result, _)| result.id == game);
        entry.map(|&(_, status)| status)
    }

    pub fn has(&self, wanted: ResultStatus) -> bool {
        self.entries.iter().any(|&(_, status)| status == wanted)
    }

    /// The results that are not in `scores.ron`.
    pub fn unrecorded(&self) -> impl Iterator<Item = &GameResult> {
        let entries = self.entries.iter();
        entries.filter(|(_, status)| *status != ResultStatus::Recorded).map(|(result, _)| result)
    }

    pub fn add(&mut self, result: GameResult) {
        self.entries.push((result, ResultStatus::Saving));
    }

    /// Offers `write` each result that is in memory alone. It says whether a file took it.
    pub fn write_out(&mut self, mut write: impl FnMut(&GameResult) -> bool) {
        for (result, status) in &mut self.entries {
            if matches!(status, ResultStatus::Saving | ResultStatus::AtRisk) {
                *status = if write(result) { ResultStatus::Waiting } else { ResultStatus::AtRisk };
            }
        }
    }

    /// Takes note of the games that `scores.ron` now holds.
    pub fn mark_recorded(&mut self, recorded: &[GameId]) {
        for (result, status) in &mut self.entries {
            if *status != ResultStatus::Recorded && recorded.contains(&result.id) {
                *status = ResultStatus::Recorded;
            }
        }
    }
}
