//! The tests of `src/gui/pages`.

pub mod class_list;
pub mod learn;
pub mod machine;
pub mod nim;
pub mod no_keyboard;
pub mod path;
pub mod pieces;
pub mod puzzles;
pub mod scores;
pub mod tables;
pub mod teacher;
pub mod trick;
pub mod worksheet;
pub mod xo;
