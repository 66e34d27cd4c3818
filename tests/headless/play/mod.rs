//! The tests of `src/play`.

pub mod earned;
pub mod machine_file;
pub mod series;
pub mod session;
