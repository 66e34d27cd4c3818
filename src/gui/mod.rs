//! The window. The `shell` hosts the `screens`, and both draw with the `widgets`.

mod file_dialog;
mod fonts;
mod launch;
mod screens;
mod shell;
mod sound;
mod theme;
mod viewer;
mod widgets;
mod wishes;

pub use file_dialog::{FileAnswer, FileQuestion, stand_in_for_file_dialogs};
pub use launch::main;
pub use screens::app;
pub use shell::{App, Celebration};
pub use sound::Sound;
pub use viewer::stand_in_for_viewer;
pub use widgets::InputMethod;
pub use wishes::Wishes;
