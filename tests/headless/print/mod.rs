//! The tests of `src/print`.

pub mod export;
pub mod worksheets;
