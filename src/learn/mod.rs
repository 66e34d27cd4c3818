//! What the Learn tab teaches, without its words or its pictures.

pub mod duel;
pub mod hand_in;
pub mod machine;
pub mod path;
pub mod progress;
pub mod proof;
pub mod puzzles;
pub mod trick;
