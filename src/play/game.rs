//! One game of a series: its moves, and whether it counts.

use super::History;
use crate::rules::{Game, Outcome};
use crate::store::GameId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match<G: Game> {
    pub(super) id: GameId,
    /// What the computer draws its choices from.
    pub(super) seed: u64,
    pub(super) practice: bool,
    /// Whether a hint, an undo, the coach or a change of seat had a part in it. A game that is
    /// practice only for its rules or its players is not helped.
    pub(super) helped: bool,
    /// Whether it has reached its end once. A second end, after an undo, is no new result.
    pub(super) concluded: bool,
    pub(super) history: History<G>,
}

impl<G: Game> Match<G> {
    pub(super) fn new(id: GameId, start: G, seed: u64) -> Self {
        Self {
            id,
            seed,
            practice: false,
            helped: false,
            concluded: false,
            history: History::new(start),
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn start(&self) -> G {
        self.history.start()
    }

    pub fn position(&self) -> G {
        self.history.position()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether starting again would throw moves away.
    pub fn in_progress(&self) -> bool {
        !self.history.is_empty() && !self.is_over()
    }

    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// How many moves stand.
    pub fn played(&self) -> usize {
        self.history.len()
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }
}
