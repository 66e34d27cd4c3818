//! How much a machine has learnt, as the solver sees it. The machine is never told.

use std::marker::PhantomData;

use super::{Bead, Boxed, Learner};
use crate::strategy::{Analysis, Solved, Value};

/// A box is right when at most one of its beads in this many is wrong. Under the rules that reward,
/// a wrong bead is outnumbered long before it is gone.
const WRONG_AT_MOST_ONE_IN: u64 = 10;

/// How far one box has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxState {
    /// No game leads to it.
    Unused,
    /// Every move loses against perfect play, so there is nothing to learn.
    Lost,
    Learning,
    Right,
}

/// How far the whole machine has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The boxes in which there is something to get right.
    pub useful: usize,
    pub right: usize,
    /// Of the useful boxes that are not right, those that its beads no longer lead to.
    pub left_behind: usize,
}

/// The solver's view of each box and bead. It serves any learner with the same start and seat as
/// the one that it was made for.
#[derive(Clone)]
pub struct Judge<G> {
    /// What perfect play on both sides gives the machine.
    start: Value,
    /// For each box: what it gives the machine, or `None` if no game leads to it.
    boxes: Vec<Option<Value>>,
    /// For each slot: whether its move gives away a win or a draw.
    is_wrong: Vec<bool>,
    game: PhantomData<G>,
}

impl<G: Boxed + Solved> Judge<G> {
    /// For X-O this takes some milliseconds: keep it off the thread that draws.
    pub fn new(learner: &Learner<G>) -> Self {
        let map = &learner.map;
        let reached = reached(learner, |_| true);
        let (mut boxes, mut is_wrong) = (Vec::new(), Vec::new());
        for plan in &map.boxes {
            let analysis = Analysis::of(map.nodes[plan.node].position);
            let value = analysis.as_ref().map(|analysis| analysis.value);
            boxes.push(value.filter(|_| reached[plan.node]));
            for slot in &map.slots[plan.slots.clone()] {
                is_wrong.push(analysis.as_ref().and_then(|it| it.value_of(slot.played)) < value);
            }
        }
        let for_the_starter = Analysis::of(map.start).map_or(Value::Draw, |it| it.value);
        let start = match (for_the_starter, map.start.turn() == map.seat) {
            (Value::Win, false) => Value::Loss,
            (Value::Loss, false) => Value::Win,
            (value, _) => value,
        };
        Self { start, boxes, is_wrong, game: PhantomData }
    }

    /// The best that the machine can ever do against perfect play, from its seat.
    pub fn best_possible(&self) -> Value {
        self.start
    }

    /// Whether its move gives away a win or a draw. In a lost position, none does.
    pub fn is_wrong(&self, bead: Bead) -> bool {
        self.is_wrong[bead.slot]
    }

    pub fn state_of(&self, learner: &Learner<G>, number: usize) -> BoxState {
        let (mut all, mut wrong) = (0, 0);
        for slot in learner.map.boxes[number].slots.clone() {
            let count = u64::from(learner.counts[slot]);
            all += count;
            wrong += if self.is_wrong[slot] { count } else { 0 };
        }
        match self.boxes[number] {
            None => BoxState::Unused,
            Some(Value::Loss) => BoxState::Lost,
            Some(_) if all > 0 && wrong * WRONG_AT_MOST_ONE_IN <= all => BoxState::Right,
            Some(_) => BoxState::Learning,
        }
    }

    /// For each box, whether the machine's beads can still lead a game to it.
    pub fn boxes_in_use(learner: &Learner<G>) -> Vec<bool> {
        let reached = reached(learner, |slot| learner.counts[slot] > 0);
        learner.map.boxes.iter().map(|plan| reached[plan.node]).collect()
    }

    /// Whether games still come to an empty box, in a position that is not lost. The machine resigns
    /// there each time, and no rule that leaves a box empty ever mends that.
    pub fn has_a_dead_end(&self, learner: &Learner<G>) -> bool {
        let in_use = Self::boxes_in_use(learner).into_iter().enumerate();
        in_use.filter(|&(_, is_used)| is_used).any(|(number, _)| {
            learner.held_by(number) == 0 && self.state_of(learner, number) == BoxState::Learning
        })
    }

    pub fn standing(&self, learner: &Learner<G>) -> Standing {
        let mut standing = Standing { useful: 0, right: 0, left_behind: 0 };
        for (number, is_used) in Self::boxes_in_use(learner).into_iter().enumerate() {
            match self.state_of(learner, number) {
                BoxState::Unused | BoxState::Lost => continue,
                BoxState::Right => standing.right += 1,
                BoxState::Learning => standing.left_behind += usize::from(!is_used),
            }
            standing.useful += 1;
        }
        standing
    }
}

/// For each node, whether some game comes to it while the machine uses only the `open` slots.
fn reached<G: Boxed>(learner: &Learner<G>, open: impl Fn(usize) -> bool) -> Vec<bool> {
    let map = &learner.map;
    let mut reached = vec![false; map.nodes.len()];
    let mut to_visit = vec![map.start_node];
    while let Some(at) = to_visit.pop() {
        if std::mem::replace(&mut reached[at], true) {
            continue;
        }
        match map.nodes[at].its_box {
            Some(number) => {
                let slots = map.boxes[number].slots.clone().filter(|&slot| open(slot));
                to_visit.extend(slots.map(|slot| map.slots[slot].next));
            }
            None => to_visit.extend(&map.nodes[at].next),
        }
    }
    reached
}
