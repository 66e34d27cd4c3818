//! The boxes and their beads.

use std::sync::Arc;

use rand::RngExt;

use super::map::Map;
use super::{Boxed, Curve, Partner, Rule};
use crate::rules::nim::{LastStone, Nim};
use crate::rules::xo::{Board, Size};
use crate::rules::{Game, Outcome, Seat};
use crate::strategy::{Generator, Level, Solved, Value};

/// One kind of bead in one box. Boxes are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bead {
    pub in_box: usize,
    pub(super) slot: usize,
}

/// A box's beads of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beads<G: Game> {
    pub bead: Bead,
    pub played: G::Move,
    pub count: u32,
}

#[derive(Clone)]
pub struct Learner<G: Game> {
    pub(super) map: Arc<Map<G>>,
    rule: Rule,
    /// How many beads each of the map's slots holds. A count stops at `u32::MAX`.
    pub(super) counts: Vec<u32>,
    all_beads: u64,
    pub(super) curve: Curve,
}

impl Learner<Board> {
    pub fn menace() -> Self {
        Self::new(Board::empty(Size::Three), Seat::First, Rule::Menace)
    }
}

impl Learner<Nim> {
    /// The usual classroom machine: 8 sticks, take 1 to 3, the last wins, and the machine plays second.
    pub fn classroom(rule: Rule) -> Self {
        Self::new(Nim::up_to_three(8, LastStone::Wins), Seat::Second, rule)
    }
}

impl<G: Boxed> Learner<G> {
    pub fn new(start: G, seat: Seat, rule: Rule) -> Self {
        let map = Arc::new(Map::new(start, seat));
        let counts = vec![0; map.slots.len()];
        let mut learner = Self { map, rule, counts, all_beads: 0, curve: Curve::default() };
        learner.forget();
        learner
    }

    /// Back to the beads that it started with, and no games.
    pub fn forget(&mut self) {
        (0..self.boxes()).for_each(|number| self.refill(number));
        self.curve = Curve::default();
    }

    pub fn start(&self) -> G {
        self.map.start
    }

    pub fn seat(&self) -> Seat {
        self.map.seat
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn curve(&self) -> &Curve {
        &self.curve
    }

    pub fn boxes(&self) -> usize {
        self.map.boxes.len()
    }

    pub fn all_beads(&self) -> u64 {
        self.all_beads
    }

    /// The position written on a box.
    pub fn position_of(&self, number: usize) -> G {
        self.map.nodes[self.map.boxes[number].node].position
    }

    /// The box for a position, however that is turned.
    pub fn box_for(&self, position: &G) -> Option<usize> {
        self.map.nodes[self.map.node_of(position)?].its_box
    }

    /// What a box holds, with its moves as in [`Learner::position_of`].
    pub fn beads_in(&self, in_box: usize) -> Vec<Beads<G>> {
        let beads = |slot: usize| Beads {
            bead: Bead { in_box, slot },
            played: self.map.slots[slot].played,
            count: self.counts[slot],
        };
        self.map.boxes[in_box].slots.clone().map(beads).collect()
    }

    /// What the box for a position holds, with its moves turned as the position is. A kind of bead
    /// that has run out is there too, with a count of 0.
    pub fn beads_for(&self, position: &G) -> Vec<Beads<G>> {
        let Some(in_box) = self.box_for(position) else { return Vec::new() };
        let mut all: Vec<Beads<G>> = Vec::new();
        for slot in self.map.boxes[in_box].slots.clone() {
            let moves = self.map.moves_to(position, self.map.slots[slot].next);
            // Two kinds of bead may lead to the same position, and each keeps a move of its own.
            let distinct = position.distinct_moves();
            let is_free =
                |it: &G::Move| distinct.contains(it) && all.iter().all(|beads| beads.played != *it);
            if let Some(played) = moves.into_iter().find(is_free) {
                all.push(Beads { bead: Bead { in_box, slot }, played, count: self.counts[slot] });
            }
        }
        all
    }

    /// An opponent of this level to train against. For X-O, making one takes some milliseconds:
    /// keep it off the thread that draws.
    pub fn partner(&self, level: Level) -> Partner<G>
    where
        G: Solved,
    {
        Partner::new(level, &self.map.nodes, self.seat().other())
    }

    /// Plays a whole game against `partner`, learns from it, and gives the machine's result.
    pub fn train(&mut self, partner: &mut Partner<G>, random: &mut Generator) -> Value
    where
        G: Solved,
    {
        let mut drawn = Vec::with_capacity(4);
        let mut at = self.map.start_node;
        let mut played = 0;
        let outcome = loop {
            let node = &self.map.nodes[at];
            if let Some(outcome) = node.outcome {
                break outcome;
            }
            at = match node.its_box {
                _ if !node.is_the_machines_turn => partner.choose(at, played, random),
                None => node.next[0],
                Some(number) => match self.draw(number, random) {
                    Some(bead) => {
                        drawn.push(bead);
                        self.map.slots[bead.slot].next
                    }
                    None => break Outcome::Won(self.seat().other()),
                },
            };
            played += 1;
        };
        partner.adapt_to(outcome);
        let result = self.result_of(outcome);
        self.learn(&drawn, result);
        result
    }

    pub(super) fn result_of(&self, outcome: Outcome) -> Value {
        match outcome {
            Outcome::Draw => Value::Draw,
            Outcome::Won(winner) if winner == self.seat() => Value::Win,
            Outcome::Won(_) => Value::Loss,
        }
    }

    /// Any one of a box's beads, which stays in the box. `None` if it is empty.
    pub(super) fn draw(&self, in_box: usize, random: &mut Generator) -> Option<Bead> {
        let held = self.held_by(in_box);
        if held == 0 {
            return None;
        }
        let mut rest = random.random_range(0..held);
        for slot in self.map.boxes[in_box].slots.clone() {
            match rest.checked_sub(self.counts[slot].into()) {
                Some(further) => rest = further,
                None => return Some(Bead { in_box, slot }),
            }
        }
        None
    }

    /// Rewards or punishes the beads drawn in one game. Gives the boxes that it had to refill.
    pub(super) fn learn(&mut self, drawn: &[Bead], result: Value) -> Vec<usize> {
        self.curve.add(result);
        let mut refilled = Vec::new();
        for (at, bead) in drawn.iter().enumerate() {
            let change = self.rule.change(result, at + 1 == drawn.len());
            self.set(bead.slot, self.counts[bead.slot].saturating_add_signed(change));
            if change < 0 && self.refill_if_due(bead.in_box) {
                refilled.push(bead.in_box);
            }
        }
        refilled
    }

    /// Says whether the box was empty, and is one that the rule refills.
    pub(super) fn refill_if_due(&mut self, number: usize) -> bool {
        let is_first = self.map.boxes[number].node == self.map.start_node;
        let is_due = self.held_by(number) == 0 && self.rule.refills(is_first);
        if is_due {
            self.refill(number);
        }
        is_due
    }

    pub(super) fn set(&mut self, slot: usize, count: u32) {
        self.all_beads = self.all_beads - u64::from(self.counts[slot]) + u64::from(count);
        self.counts[slot] = count;
    }

    pub(super) fn held_by(&self, number: usize) -> u64 {
        self.counts[self.map.boxes[number].slots.clone()].iter().copied().map(u64::from).sum()
    }

    fn refill(&mut self, number: usize) {
        let plan = &self.map.boxes[number];
        let count = self.rule.first_beads(self.map.nodes[plan.node].next.len());
        for slot in plan.slots.clone() {
            self.set(slot, count);
        }
    }
}
