//! What the rest of the program is given by the system that it runs on: storage, threads,
//! randomness, dialogs and sound. It is the only place with a `cfg` on the target.

mod data;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
use desktop as system;
#[cfg(feature = "gui")]
pub use system::run_window;
use system::{disk, random_number};
#[cfg(target_family = "wasm")]
use web as system;
