//! Linux, Windows and macOS.

mod files;
mod locale;
mod random;
mod start;
mod terminal;
mod threads;
#[cfg(feature = "gui")]
mod window;

pub use files::{Folder, Journal, locate, read_start, save_as};
pub use random::random_number;
pub use start::{open_session, read_flags, words};
pub use terminal::BlockingStorage;
pub use threads::threads;
#[cfg(feature = "gui")]
pub use window::{ChosenPath, add_system_fonts, run_window};
