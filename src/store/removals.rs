//! `removed.ron`: all that the latest removals and archives took, so that it can be brought back.

use std::sync::Arc;

use super::records::{LINE_DEPTH, Name, v3};
use super::scores::{board_from_record, board_to_record};
use super::{ContentError, Earned, Format, syntax};
use crate::rules::{PlayerName, Scoreboard};

/// Enough to undo the removal of a class, one pupil at a time.
const MOST_REMOVALS: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Removal {
    /// It has every player who went, with a score or without.
    pub scores: Scoreboard,
    pub earned: Earned,
    /// The adaptive level's step for each player, in X-O and in Nim.
    pub steps: [Vec<(PlayerName, u8)>; 2],
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Removals(Vec<Arc<Removal>>);

impl Removals {
    pub fn latest(&self) -> Option<&Arc<Removal>> {
        self.0.last()
    }

    pub fn add(&mut self, removal: Arc<Removal>) {
        self.0.push(removal);
        self.0.drain(..self.0.len().saturating_sub(MOST_REMOVALS));
    }

    pub fn forget(&mut self, removal: &Arc<Removal>) {
        self.0.retain(|other| other != removal);
    }
}

impl Format for Removals {
    const STEM: &'static str = "removed";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let file: v3::RemovedFile = syntax::parse(bytes, v3::VERSION)?;
        let steps =
            |steps: Vec<(Name, u8)>| steps.into_iter().map(|(name, step)| (name.0, step)).collect();
        let removal = |record: v3::Removal| Removal {
            scores: board_from_record(record.scores),
            earned: record.earned.into(),
            steps: [record.xo_steps, record.nim_steps].map(steps),
        };
        Ok(Self(file.removals.into_iter().map(removal).map(Arc::new).collect()))
    }

    fn encode(&self) -> Result<String, ContentError> {
        let steps = |steps: Vec<(PlayerName, u8)>| {
            steps.into_iter().map(|(name, step)| (Name(name), step)).collect()
        };
        let record = |removal: &Arc<Removal>| {
            let [xo_steps, nim_steps] = removal.steps.clone().map(steps);
            let (scores, earned) =
                (board_to_record(&removal.scores), removal.earned.clone().into());
            v3::Removal { scores, earned, xo_steps, nim_steps }
        };
        let removals = self.0.iter().map(record).collect();
        syntax::print(&v3::RemovedFile { version: v3::VERSION, removals }, LINE_DEPTH + 1)
    }
}
