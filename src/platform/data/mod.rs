//! The data folder: how its files are read, mended and changed so that nothing is lost. It is the
//! same on every platform, and each gives it a [`Disk`]. `docs/reference/data.md` describes the
//! files. What they hold is the business of `store`.

mod disk;
mod erasure;
mod file;
mod folder;
mod journal;
mod old_files;
mod waiting;
mod worker;

pub use disk::{Disk, Guard};
pub use folder::{Folder, locate};
pub use journal::Journal;
#[cfg(not(target_family = "wasm"))]
pub use waiting::WAITING_FOLDERS;
pub use worker::StoreWorker;
