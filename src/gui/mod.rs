//! The window. The `shell` hosts the `pages`, and both draw with the `kit`.

mod file_dialog;
mod kit;
mod launch;
mod pages;
mod shell;
mod sound;
mod viewer;
mod wishes;

pub use file_dialog::{FileAnswer, FileQuestion, stand_in_for_file_dialogs};
pub use kit::InputMethod;
pub use launch::main;
pub use pages::app;
pub use shell::{App, Celebration};
pub use sound::Sound;
pub use viewer::stand_in_for_viewer;
pub use wishes::Wishes;
