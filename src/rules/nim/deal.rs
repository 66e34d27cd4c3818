//! The tables that a game starts from.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{LastStone, Nim, Variant};

const HEAPS: RangeInclusive<u8> = 3..=7;
const STONES: RangeInclusive<u8> = 5..=23;

impl Nim {
    /// A standard deal: 3 to 7 heaps of 5 to 23 stones, all of different heights.
    /// A seed gives the same deal on every machine and in every release.
    ///
    /// ```
    /// use xo_nim::rules::nim::Nim;
    ///
    /// assert_eq!(Nim::deal(7), Nim::deal(7));
    /// assert!(Nim::deal(7).is_standard_start());
    /// ```
    pub fn deal(seed: u64) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut heights: Vec<u8> = STONES.collect();
        let heap_count = dice.random_range(HEAPS);
        let mut heaps = Vec::new();
        for _ in 0..heap_count {
            let at = dice.random_range(0..heights.len());
            heaps.push(heights.swap_remove(at));
        }
        Self::within_limits(&heaps, Variant::STANDARD)
    }

    /// Whether a game from here is scored: the standard rules, and 3 to 7 heaps of 5 to 23.
    pub fn is_standard_start(&self) -> bool {
        self.variant == Variant::STANDARD
            && HEAPS.contains(&self.count)
            && self.heaps().iter().all(|stones| STONES.contains(stones))
    }

    pub(crate) fn marienbad() -> Self {
        Self::within_limits(&[1, 3, 5, 7], Variant::STANDARD)
    }

    /// One heap of 20, take 1 to 3: Sticks when the last stone loses, Tokens when it wins.
    pub(crate) fn twenty(last_stone: LastStone) -> Self {
        Self::up_to_three(20, last_stone)
    }

    /// One heap of at most 31, take 1 to 3.
    pub(crate) fn up_to_three(stones: u8, last_stone: LastStone) -> Self {
        Self::within_limits(&[stones], Variant::up_to(last_stone, 3))
    }

    /// Race to 20: the heap is the distance left to 20, and a move adds 1 or 2.
    pub(crate) fn race() -> Self {
        Self::within_limits(&[20], Variant::up_to(LastStone::Wins, 2))
    }
}
