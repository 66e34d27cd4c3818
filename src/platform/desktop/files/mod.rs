//! The data folder, with its locks and its recovery, and the files that a user names.
//! `docs/data.md` describes them. What the files hold is the business of `store`.

mod chosen_file;
mod crash_log;
mod disk;
mod draft;
mod file;
mod flush;
mod folder;
mod leftovers;
mod links;
mod lock;
mod names;
mod progress;
mod retry;
mod scorebook;
mod sharing;
mod storage;
mod ticket;
mod waiting;
mod worker;

pub use chosen_file::{read_start, save_as};
pub use folder::Folder;
pub use names::locate;
pub use progress::ProgressBook;
pub use scorebook::Scorebook;
pub use storage::open_storage;
