//! The browser. `page/` has the page around the canvas, and the script that works its DOM.

mod disk;
mod input;
mod mirror;
mod page;
mod services;
mod storage;
mod tab;
mod turns;
mod window;

pub use window::run_window;
