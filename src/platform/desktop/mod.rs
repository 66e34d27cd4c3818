//! Linux, Windows and macOS.

mod files;
mod start;
mod terminal;

pub use files::{Folder, Scorebook, locate, read_start, save_as};
pub use start::{open_session, read_flags, words};
pub use terminal::TerminalDisk;
