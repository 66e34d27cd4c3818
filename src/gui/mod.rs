//! The window. Screens draw the state and ask for commands; `app` applies them.

mod announcer;
mod app;
mod command;
mod dialogs;
mod fonts;
mod keys;
mod launch;
mod menus;
mod moves;
mod nim;
mod overlay;
mod page;
mod scale;
mod scores;
mod search;
mod theme;
mod top_bar;
mod top_ten;
mod view;
mod widgets;
mod xo;

pub use app::App;
pub use launch::main;
