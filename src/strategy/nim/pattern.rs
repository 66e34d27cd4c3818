//! One heap, number by number: a number wins if a move reaches a losing one, and loses if none does.
//!
//! This solves a set of takes such as 1, 3, 4, which has no closed form.

use crate::rules::nim::{LastStone, MOST_STONES, Nim, Variant};
use crate::strategy::Value;

/// How many numbers are worked out, from 0. Every table's pattern has shown twice by then.
const WORKED_OUT: u8 = 128;

/// Who wins from each number of stones on a lone heap, and how that repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Bit N is set when the player who faces N stones loses.
    losing: u128,
    /// From `start` on, a number has the same value as the one `period` above it.
    pub start: u8,
    pub period: u8,
}

impl Pattern {
    pub fn of(variant: Variant) -> Self {
        // Whoever faces an empty table has seen the other player take the last stone.
        let mut losing = u128::from(variant.last_stone() == LastStone::Wins);
        let takes = variant.takes();
        for stones in 1..WORKED_OUT {
            let mut reached = takes.iter().filter_map(|&take| stones.checked_sub(take));
            if !reached.any(|left| has(losing, left)) {
                losing |= 1 << stones;
            }
        }
        // A value depends on the `most` numbers below it, so once that many repeat, all do.
        let most = variant.most().unwrap_or(MOST_STONES);
        let (start, period) = (1..WORKED_OUT - most)
            .map(|period| (start_of_repeats(losing, period), period))
            .find(|(start, period)| start + period + most <= WORKED_OUT)
            .unwrap_or((0, WORKED_OUT));
        Self { losing, start, period }
    }

    /// The pattern of a table that only its pattern explains: one with a set of takes.
    pub fn needed_for(nim: &Nim) -> Option<Self> {
        nim.variant().has_gaps().then(|| Self::of(nim.variant()))
    }

    /// What perfect play gives the player who faces this many stones.
    pub fn value(&self, stones: u8) -> Value {
        let alike = match stones.checked_sub(self.start) {
            Some(beyond) => self.start + beyond % self.period,
            None => stones,
        };
        if has(self.losing, alike) { Value::Loss } else { Value::Win }
    }

    /// The numbers that a winner leaves, up to `last`.
    pub fn losing_up_to(&self, last: u8) -> Vec<u8> {
        (0..=last).filter(|&stones| self.value(stones) == Value::Loss).collect()
    }
}

fn has(bits: u128, number: u8) -> bool {
    bits >> number & 1 == 1
}

/// The first number from which every one worked out is like the one `period` above it.
fn start_of_repeats(losing: u128, period: u8) -> u8 {
    let differs = |&stones: &u8| has(losing, stones) != has(losing, stones + period);
    (0..WORKED_OUT - period).rfind(differs).map_or(0, |last| last + 1)
}
