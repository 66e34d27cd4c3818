//! The adaptive level in a series: its step for each person.

use super::Series;
use crate::play::{ComputerSeat, Occupant, Playable};
use crate::rules::Outcome;
use crate::store::{Gain, Person, Record};
use crate::strategy::{LadderStep, Level};

impl<G: Playable> Series<G> {
    /// Moves the adaptive level, if it sits here, a step up or down after a game with no help. Gives
    /// the new step of the person that it faces.
    pub(super) fn adapt_to(&mut self, outcome: Outcome) -> Option<(Person, Gain)> {
        let ComputerSeat { seat, level: Level::Adaptive(step) } = self.seats.computer()? else {
            return None;
        };
        let next = if self.game.helped { step } else { step.after::<G>(outcome, seat) };
        self.seats[seat] = Occupant::Computer(Level::Adaptive(next));
        (next != step).then(|| (self.seats.person(), Gain::LadderStep(G::KIND, next.0)))
    }

    /// Puts the adaptive level, if it sits here, on its step in the record of the person it faces.
    pub fn recall_step(&mut self, record: &Record) {
        if let Some(ComputerSeat { seat, level: Level::Adaptive(_) }) = self.seats.computer() {
            let step = record.ladder.get(&G::KIND).map_or(LadderStep::FIRST, |&it| LadderStep(it));
            self.seats[seat] = Occupant::Computer(Level::Adaptive(step));
        }
    }
}
