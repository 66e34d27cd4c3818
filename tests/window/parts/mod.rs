//! The tests of `src/gui/parts`.

pub mod coach;
pub mod opponent;
pub mod player;
pub mod review;
pub mod set_up;
