//! The tests of `src/terminal`.

pub mod games;
pub mod machine;
