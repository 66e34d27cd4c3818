//! From the review back into the game: a mistake's position, played again as practice.

use super::{Event, Series};
use crate::play::{Playable, Review};
use crate::rules::Seat;
use crate::strategy::{Analysis, Value};

/// The position that is being tried again.
pub(super) struct SecondTry<G: Playable> {
    /// How many moves lead to it.
    played: usize,
    analysis: Analysis<G>,
}

/// How a second try stands. The value is what there was to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryOutcome {
    NotPlayedYet(Value),
    Holds(Value),
    Fails(Value),
}

impl<G: Playable> Series<G> {
    /// Whether the review is at a person's mistake.
    pub fn can_try_again(&self) -> bool {
        let Some(review) = &self.review else { return false };
        let is_mistake = review.judged().is_some_and(|all| all[review.at()].is_mistake());
        is_mistake && self.is_persons_turn(review.at())
    }

    /// From [`Action::TryAgain`](super::Action::TryAgain) until the player's next move but one.
    pub fn try_outcome(&self) -> Option<TryOutcome> {
        let SecondTry { played, analysis } = self.second_try.as_ref()?;
        let moves_since = self.game.played().checked_sub(*played)?;
        if moves_since > 2 || self.game.history.position_after(*played) != analysis.position {
            return None;
        }
        let had = analysis.value;
        Some(match self.game.history().iter().nth(*played) {
            None => TryOutcome::NotPlayedYet(had),
            Some((_, tried)) if analysis.value_of(tried) == Some(had) => TryOutcome::Holds(had),
            Some(_) => TryOutcome::Fails(had),
        })
    }

    /// Whether a move played in `position` is the second try itself.
    pub fn is_first_move_of_try(&self, position: G) -> bool {
        self.second_try.as_ref().is_some_and(|second_try| second_try.analysis.position == position)
    }

    pub(super) fn open_review(&mut self) {
        let mut people = Seat::BOTH.to_vec();
        people.retain(|&seat| !self.seats[seat].is_computer());
        self.review = Review::open(&self.game, &people, &self.runner);
        if self.review.as_ref().is_some_and(|review| review.judged().is_some()) {
            self.events.push(Event::ReviewMoved);
        }
    }

    pub(super) fn try_again(&mut self) {
        let Some(review) = &self.review else { return };
        let played = review.at();
        let Some(all) = review.judged() else { return };
        self.second_try = Some(SecondTry { played, analysis: all[played].analysis.clone() });
        self.make_practice();
        self.game.history.go_to(played);
        self.position_changed(Event::TriedAgain);
    }
}
