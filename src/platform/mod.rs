//! What the rest of the program is given by the system that it runs on: storage, threads,
//! randomness, dialogs and sound. It is the only place with a `cfg` on the target.

mod data;
pub mod desktop;

#[cfg(feature = "gui")]
pub use desktop::run_window;
use desktop::{disk, random_number};
