//! The window. The `shell` hosts the `pages`, and both draw with the `kit`.

mod app;
mod boards;
mod kit;
mod pages;
mod parts;
mod platform;
mod shell;
mod sound;
mod wishes;

pub use app::{app, reopened_app};
pub use kit::InputMethod;
pub use kit::fonts::before_names;
pub use kit::theme::SMALLEST_WINDOW;
pub use platform::{
    Abilities, Destination, DestinationAnswer, FileAnswer, FileStart, FileToOpen, Platform, Reply,
    SingleFile, Surroundings,
};
pub use shell::{App, Celebration};
pub use sound::Sound;
pub use wishes::Wishes;
