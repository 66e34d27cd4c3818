//! Where a platform gets the window from.

use eframe::egui::Context;

use super::pages;
use super::platform::Platform;
use super::shell::App;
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
