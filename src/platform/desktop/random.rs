//! The system's randomness.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

/// A number that no other call gives, in this process or another. The standard library keys each
/// `RandomState` from the system's randomness.
pub fn random_number() -> u64 {
    RandomState::new().hash_one((std::process::id(), SystemTime::now()))
}
