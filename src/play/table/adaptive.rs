//! The adaptive level at a table: which games it may learn from, and the way to and from its memory.

use super::{Action, Table};
use crate::play::{Machine, Occupant, Playable, Steps};
use crate::rules::Seat;
use crate::strategy::Level;

impl<G: Playable, M: Machine<G>> Table<G, M> {
    /// Whether the game's outcome would no longer show how well its players play.
    pub(super) fn is_help(&self, action: &Action<G, M>) -> bool {
        match action {
            Action::Hint => self.person_to_move(),
            Action::Coach(true) => self.seated && !self.game.is_over(),
            Action::Reseat(seats) => self.game.in_progress() && *seats != self.seats,
            _ => false,
        }
    }
}

impl<G: Playable> Table<G> {
    /// Puts the adaptive level, if it sits here, on its step for the person it faces.
    pub fn recall_step(&mut self, steps: &Steps) {
        for seat in Seat::BOTH {
            if let Occupant::Machine(Level::Adaptive(_)) = self.seats[seat] {
                let step = steps.of(self.seats[seat.other()].name());
                self.seats[seat] = Occupant::Machine(Level::Adaptive(step));
            }
        }
    }

    /// Notes the adaptive level's step for the person it faces, if it has moved.
    pub fn remember_step(&self, steps: &mut Steps) {
        for seat in Seat::BOTH {
            let player = self.seats[seat.other()].name();
            if let Occupant::Machine(Level::Adaptive(step)) = self.seats[seat]
                && step != steps.of(player)
            {
                steps.set(player, step);
            }
        }
    }
}
