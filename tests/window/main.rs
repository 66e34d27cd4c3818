//! The real app, played by its control names with no display.

mod budget;
mod child;
mod edited_files;
mod fit;
mod guides;
mod kit;
mod monkey;
mod pages;
mod parts;
mod platform;
mod scenes;
mod shell;
#[cfg(feature = "snapshots")]
mod snapshots;
mod steady;
mod window;
