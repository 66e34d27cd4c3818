//! The tests of `src/strategy`.

pub mod adaptive;
pub mod habits;
pub mod levels;
pub mod nim_explanations;
pub mod solvers;
pub mod turns;
pub mod xo_explanations;
