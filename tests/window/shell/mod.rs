//! The tests of `src/gui/shell`.

pub mod key_order;
pub mod keyboard;
pub mod macos;
pub mod quitting;
pub mod sound;
pub mod wishes;
