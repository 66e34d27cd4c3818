//! What the rest of the program is given by the system that it runs on: storage, threads,
//! randomness, dialogs and sound. It is the only place with a `cfg` on the target.

pub mod data;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub use desktop::run_window;
#[cfg(target_family = "wasm")]
pub use web::run_window;
