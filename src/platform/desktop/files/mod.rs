//! The data folder on a real disk, with its locks, and the files that a user names.

mod chosen_file;
mod crash_log;
mod disk;
mod draft;
mod flush;
mod folder;
mod guard;
mod leftovers;
mod links;
mod lock;
mod names;
mod retry;
mod sharing;
mod storage;
mod ticket;

pub use chosen_file::{read_start, save_as};
pub use storage::open_storage;

pub use crate::platform::data::{Folder, Journal, locate};
