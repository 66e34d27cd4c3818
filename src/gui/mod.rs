//! The window. The `shell` hosts the `pages`, and both draw with the `kit`.

mod boards;
mod kit;
mod pages;
mod platform;
mod shell;
mod sound;
mod wishes;

pub use kit::InputMethod;
pub use kit::theme::SMALLEST_WINDOW;
pub use pages::app;
pub use platform::{Abilities, Destination, FileAnswer, FileStart, FileToOpen, Platform};
pub use shell::{App, Celebration};
pub use sound::Sound;
pub use wishes::Wishes;
