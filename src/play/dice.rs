//! Where seeds and game ids come from.

use std::hash::{BuildHasher, RandomState};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A seed for each game in turn.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The same seeds again for the same `seed`; without one, different every time.
    pub fn new(seed: Option<u64>) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.unwrap_or_else(random_number)))
    }

    pub fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// What the next roll will give.
    pub fn peek(&self) -> u64 {
        self.clone().roll()
    }
}

/// The standard library keys each `RandomState` from the system's randomness.
pub fn random_number() -> u64 {
    RandomState::new().hash_one((std::time::SystemTime::now(), std::process::id()))
}
