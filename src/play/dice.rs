//! Where seeds and game ids come from.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::store::GameId;

/// The platform's randomness: a number that no other call gives, in this run or another.
pub type Entropy = fn() -> u64;

/// A seed and an id for each game in turn.
#[derive(Clone, Debug)]
pub struct Dice {
    seeds: Xoshiro256PlusPlus,
    entropy: Entropy,
}

impl Dice {
    /// The same seeds again for the same `seed`; without one, different every time.
    pub fn new(seed: Option<u64>, entropy: Entropy) -> Self {
        Self { seeds: Xoshiro256PlusPlus::seed_from_u64(seed.unwrap_or_else(entropy)), entropy }
    }

    pub fn roll(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    /// What the next roll will give.
    pub fn peek(&self) -> u64 {
        self.clone().roll()
    }

    /// The id owes nothing to the seed, or a seeded game's result would count only in the first run.
    pub(super) fn game_id(&self) -> GameId {
        GameId((self.entropy)())
    }
}
