//! The window. The `shell` hosts the `screens`, and both draw with the `widgets`.

mod fonts;
mod launch;
mod screens;
mod shell;
mod sound;
mod theme;
mod widgets;
mod wishes;

pub use launch::main;
pub use screens::app;
pub use shell::{App, Celebration};
pub use sound::Sound;
pub use widgets::InputMethod;
pub use wishes::Wishes;
