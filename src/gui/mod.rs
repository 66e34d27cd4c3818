//! The window. The `shell` hosts the `screens`, and both draw with the `widgets`.

mod fonts;
mod launch;
mod screens;
mod shell;
mod theme;
mod widgets;
mod wishes;

pub use launch::main;
pub use screens::app;
pub use shell::App;
pub use widgets::InputMethod;
pub use wishes::Wishes;
