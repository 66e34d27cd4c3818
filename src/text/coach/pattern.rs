//! A set of takes in words: its losing numbers, and how they repeat.

use crate::rules::nim::{LastStone, Nim, Variant};
use crate::strategy::nim::Pattern;
use crate::text::{Words, listed, say};

/// How many losing numbers a sentence lists in the middle of a game.
const MOST_LISTED: usize = 5;

impl Words {
    /// A clause: `14 are left, a losing number like 9, 7, 2, 0`.
    pub(super) fn losing_number(&self, stones: u8, variant: Variant) -> String {
        let below = downwards(&Pattern::of(variant), stones.saturating_sub(1));
        say!(self, "shape-losing-number", stones = stones, below = below)
    }

    /// What to aim for from this many stones.
    pub(super) fn pattern_advice(&self, pattern: &Pattern, stones: u8) -> String {
        say!(self, "coach-pattern", numbers = downwards(pattern, stones))
    }

    /// `The pattern repeats every 7.`
    pub fn repeats(&self, pattern: &Pattern) -> String {
        say!(self, "pattern-repeats", period = pattern.period, start = pattern.start)
    }

    pub fn pattern_secret(&self, pattern: &Pattern, start: &Nim) -> String {
        let goal = u8::from(start.variant().last_stone() == LastStone::Loses);
        let numbers = listed(pattern.losing_up_to(start.heaps()[0]));
        let repeats = self.repeats(pattern);
        say!(self, "help-pattern-secret", goal = goal, numbers = numbers, repeats = repeats)
    }
}

/// The nearest losing numbers from `stones` down, in the order that a game meets them.
fn downwards(pattern: &Pattern, stones: u8) -> String {
    let mut numbers = pattern.losing_up_to(stones);
    numbers.reverse();
    numbers.truncate(MOST_LISTED);
    listed(&numbers)
}
