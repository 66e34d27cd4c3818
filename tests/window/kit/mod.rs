//! The tests of `src/gui/kit`.

pub mod input_method;
pub mod pointer;
pub mod shapes;
