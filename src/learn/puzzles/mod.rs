//! Puzzles, made by the solvers. A puzzle is a position that is not lost, whose right moves are
//! those that keep its value, and are at most half of the legal ones.

mod attempt;
mod forced_wins;
mod nim;
pub mod quiz;
mod random_games;
mod selection;
mod set;
mod tactics;
mod taught;

pub use attempt::{Attempt, AttemptEvent, Hint, Punishment, Stage};
pub use set::{Puzzle, PuzzleSet};
pub use taught::Taught;

pub use crate::store::{Chapter, IN_A_CHAPTER};
