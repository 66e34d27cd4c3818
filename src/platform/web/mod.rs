//! The browser. `page/` has the page around the canvas, and the script that works its DOM.

pub(super) mod disk;
mod input;
mod mirror;
mod page;
mod services;
mod storage;
mod turns;
mod window;

pub(super) use page::random_number;
pub use window::run_window;
