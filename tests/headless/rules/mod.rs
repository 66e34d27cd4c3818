//! The tests of `src/rules`.

pub mod names_and_scores;
pub mod nim_rules;
pub mod takes;
pub mod xo_rules;
