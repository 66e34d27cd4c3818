//! A learner as it is stored, and back.

use super::{Boxed, Curve, GameCounts, Learner, Rule};
use crate::play::{SavedBoxes, SavedNimMachine};
use crate::rules::nim::Nim;
use crate::rules::xo::Board;

impl<G: Boxed> Learner<G> {
    /// The boxes and the results. A learner does not know its opponent, so the caller names it.
    pub fn saved_boxes(&self) -> SavedBoxes<G> {
        let map = &self.map;
        let contents = |slot: usize| (map.slots[slot].played, self.counts[slot]);
        let boxes = map.boxes.iter().filter(|plan| !plan.slots.is_empty());
        let boxes =
            boxes.map(|it| (map.nodes[it.node].position, it.slots.clone().map(contents).collect()));
        let results = self.curve.stretches().iter().map(|it| (it.wins, it.draws, it.losses));
        SavedBoxes { boxes: boxes.collect(), opponent: None, results: results.collect() }
    }

    /// A box or a bead that `saved` leaves out stays as in a new machine.
    fn restore(&mut self, saved: &SavedBoxes<G>) {
        for (position, contents) in &saved.boxes {
            let kinds = self.beads_for(position);
            for &(played, count) in contents {
                let leads_to = |played| position.play(played).ok().map(|it| it.standard_form());
                let same = kinds.iter().find(|it| it.played == played);
                let alike = kinds.iter().find(|it| leads_to(it.played) == leads_to(played));
                if let Some(kind) = same.or(alike) {
                    self.set(kind.bead.slot, count);
                }
            }
        }
        for number in 0..self.boxes() {
            self.refill_if_due(number);
        }
        let results = saved.results.iter();
        let stretches = results.map(|&(wins, draws, losses)| GameCounts { wins, draws, losses });
        self.curve = Curve::from_stretches(stretches.filter(|it| it.games() > 0).collect());
    }
}

impl Learner<Board> {
    pub fn from_saved_xo(saved: &SavedBoxes<Board>) -> Self {
        let mut learner = Self::menace();
        learner.restore(saved);
        learner
    }
}

impl Learner<Nim> {
    pub fn from_saved_nim(saved: &SavedNimMachine) -> Self {
        let rule = if saved.rewards { Rule::Rewards } else { Rule::Cups };
        let mut learner = Self::new(saved.start, saved.seat, rule);
        learner.restore(&saved.cups);
        learner
    }

    pub fn to_saved(&self) -> SavedNimMachine {
        let rewards = self.rule() == Rule::Rewards;
        SavedNimMachine {
            start: self.start(),
            seat: self.seat(),
            rewards,
            cups: self.saved_boxes(),
        }
    }
}
