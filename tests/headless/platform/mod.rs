//! The tests of `src/platform`.

pub mod durability;
#[cfg(unix)]
pub mod shared_folders;
pub mod waiting;
