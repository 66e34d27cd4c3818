//! The panels, a folder each, and what several of them share.

mod game;
mod learn;
mod nim;
mod picker;
mod saving;
mod scores;
mod search;
mod top_ten;
mod xo;

use eframe::egui::Context;

use super::shell::{App, panel};
use crate::cli::Flags;
use crate::play::Session;

/// The window with all its panels, in the order of their tabs.
pub fn app(ctx: &Context, session: Session, flags: &Flags) -> App {
    let panels = [
        panel::<xo::XoScreen>,
        panel::<nim::NimScreen>,
        panel::<learn::LearnScreen>,
        panel::<scores::ScoresScreen>,
    ];
    App::new(ctx, session, flags, &panels)
}
