//! The window. The `shell` hosts the `pages`, and both draw with the `kit`.

mod boards;
mod kit;
mod pages;
mod parts;
mod platform;
mod shell;
mod sound;
mod wishes;

use eframe::egui::Context;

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

use crate::cli::Flags;
use crate::play::{Bookmark, Session};

/// The shell with all its pages.
pub fn app(ctx: &Context, session: Session, flags: &Flags, platform: Box<dyn Platform>) -> App {
    let tabs = pages::tabs(session.has_coach());
    App::new(ctx, session, flags, platform, tabs, None)
}

/// As [`app`], where an earlier one left its `bookmark`.
pub fn reopened_app(
    ctx: &Context,
    session: Session,
    flags: &Flags,
    platform: Box<dyn Platform>,
    bookmark: Bookmark,
) -> App {
    let tabs = pages::tabs(session.has_coach());
    App::new(ctx, session, flags, platform, tabs, Some(bookmark))
}
