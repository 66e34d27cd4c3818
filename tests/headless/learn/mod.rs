//! The tests of `src/learn`.

pub mod hand_in;
pub mod machine;
pub mod machine_trainer;
pub mod path;
pub mod proof;
pub mod puzzle_attempts;
pub mod puzzles;
pub mod quiz;
pub mod trick;
pub mod understood;
