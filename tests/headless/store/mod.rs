//! The tests of `src/store`.

pub mod backup;
pub mod bad_files;
pub mod class_lists;
pub mod classes;
pub mod conversion;
pub mod erasure;
pub mod formats;
pub mod progress;
pub mod undo;
pub mod who_is_who;
pub mod workbooks;
