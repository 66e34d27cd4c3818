//! The data folder: how its files are read, mended and changed so that nothing is lost. It is the
//! same on every platform, and each gives it a [`Disk`]. `docs/reference/data.md` describes the files. What
//! they hold is the business of `store`.

mod disk;
mod file;
mod folder;
pub(super) mod progress;
pub(super) mod scorebook;
mod waiting;
mod worker;

pub use disk::{Disk, Guard};
pub use folder::{Folder, locate};

pub use worker::StoreWorker;
