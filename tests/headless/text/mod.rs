//! The tests of `src/text`.

pub mod pieces;
pub mod secrets;
pub mod words;
