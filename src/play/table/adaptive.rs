//! The adaptive level at a table: which games it may learn from, and the way to and from its memory.

use super::{Action, Table};
use crate::play::{LadderSteps, Occupant, Playable};
use crate::rules::{Outcome, Seat};
use crate::strategy::Level;

impl<G: Playable> Table<G> {
    /// Whether the game's outcome would no longer show how well its players play.
    pub(super) fn is_help(&self, action: &Action<G>) -> bool {
        match action {
            Action::Hint => self.person_to_move(),
            Action::Coach(true) => self.seated && !self.game.is_over(),
            Action::Reseat(seats) => self.is_under_way() && *seats != self.seats,
            _ => false,
        }
    }

    /// Moves the adaptive level, if it sits here, a step up or down after a game with no help.
    pub(super) fn adapt_to(&mut self, outcome: Outcome) {
        for seat in Seat::BOTH {
            if let Occupant::Computer(Level::Adaptive(step)) = &mut self.seats[seat]
                && !self.game.helped
            {
                *step = step.after::<G>(outcome, seat);
            }
        }
    }

    /// Puts the adaptive level, if it sits here, on its step for the person it faces.
    pub fn recall_step(&mut self, steps: &LadderSteps) {
        for seat in Seat::BOTH {
            if let Occupant::Computer(Level::Adaptive(_)) = self.seats[seat] {
                let step = steps.of(self.seats[seat.other()].name());
                self.seats[seat] = Occupant::Computer(Level::Adaptive(step));
            }
        }
    }

    /// Notes the adaptive level's step for the person it faces, if it has moved.
    pub fn remember_step(&self, steps: &mut LadderSteps) {
        for seat in Seat::BOTH {
            let player = self.seats[seat.other()].name();
            if let Occupant::Computer(Level::Adaptive(step)) = self.seats[seat]
                && step != steps.of(player)
            {
                steps.set(player, step);
            }
        }
    }
}
