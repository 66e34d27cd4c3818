//! One of the computer's levels, with its choices worked out in advance for a machine to train on.

use std::marker::PhantomData;

use rand::seq::IndexedRandom;

use super::Boxed;
use super::map::Node;
use crate::rules::{Outcome, Seat};
use crate::strategy::{Analysis, Generator, LadderStep, Level, Solved, StopFlag, Value};

/// For each node of the map, the nodes that one level may move to.
type Choices = Vec<Vec<usize>>;

/// A partner serves any learner with the same start and seat as the one that it was made for.
#[derive(Clone)]
pub struct Partner<G> {
    level: Level,
    seat: Seat,
    /// One list for a fixed level; for Hard, Medium's then Perfect's; for the adaptive level, one
    /// for each step.
    choices: Vec<Choices>,
    game: PhantomData<G>,
}

impl<G: Boxed + Solved> Partner<G> {
    pub(super) fn new(level: Level, nodes: &[Node<G>], seat: Seat) -> Self {
        let levels = match level {
            Level::Hard => vec![Level::Medium, Level::Perfect],
            Level::Adaptive(_) => {
                (0..=G::TOP.0).map(|it| Level::Adaptive(LadderStep(it))).collect()
            }
            fixed => vec![fixed],
        };
        let choices_of = |level| nodes.iter().map(|node| choices(level, node)).collect();
        let choices = levels.into_iter().map(choices_of).collect();
        Self { level, seat, choices, game: PhantomData }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The node that it moves to from `node`, after `played` moves of the game.
    pub(super) fn choose(&self, node: usize, played: usize, random: &mut Generator) -> usize {
        let at = match (self.level, self.level.for_one_move(played, random)) {
            (Level::Hard, Level::Perfect) => 1,
            (Level::Adaptive(step), _) => step.min(G::TOP).0.into(),
            _ => 0,
        };
        *self.choices[at][node].choose(random).expect("an unfinished game has a move")
    }

    /// The adaptive level follows the machine as it would a person.
    pub(super) fn adapt_to(&mut self, outcome: Outcome) {
        if let Level::Adaptive(step) = &mut self.level {
            *step = step.after::<G>(outcome, self.seat);
        }
    }
}

fn choices<G: Solved>(level: Level, node: &Node<G>) -> Vec<usize> {
    if node.is_the_machines_turn || node.outcome.is_some() {
        return Vec::new();
    }
    // In a lost game of Nim, Perfect always takes one, so most cups would never be used. Every
    // move loses there, so it may as well vary them.
    let is_lost = || Analysis::of(node.position).is_some_and(|it| it.value == Value::Loss);
    let is_perfect = level.sees_to_the_end(node.position);
    let level = if is_perfect && is_lost() { Level::Medium } else { level };
    let candidates = level.candidates(node.position, &StopFlag::never());
    let moves = node.position.moves().into_iter().zip(&node.next);
    moves.filter(|(played, _)| candidates.contains(played)).map(|(_, &next)| next).collect()
}
