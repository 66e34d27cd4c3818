//! Which actions are worth a question first.

use super::{Action, Series};
use crate::play::Playable;

/// What an action would take from the players, so that a front end can ask first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// A game that still counts would become practice.
    BecomesPractice,
    /// A game that counts, and in which a person has moved, would be thrown away.
    AbandonsGame,
}

impl<G: Playable> Series<G> {
    pub fn cost_of(&self, action: &Action<G>) -> Option<Cost> {
        let counts = self.seated && !self.game.is_practice() && !self.game.is_over();
        let has_stake = counts && self.is_under_way();
        match action {
            Action::Undo if counts && self.can_undo() => Some(Cost::BecomesPractice),
            Action::Hint if counts && self.person_to_move() => Some(Cost::BecomesPractice),
            Action::Coach(true) if counts => Some(Cost::BecomesPractice),
            Action::Reseat(seats) if has_stake && *seats != self.seats => {
                Some(Cost::BecomesPractice)
            }
            Action::NewGame | Action::StartFrom(..) | Action::Start { .. } if has_stake => {
                Some(Cost::AbandonsGame)
            }
            Action::ChoosePreset(preset) if has_stake && *preset != self.preset => {
                Some(Cost::AbandonsGame)
            }
            _ => None,
        }
    }
}
