//! The pages, a folder each, and what several of them share.

mod game;
mod learn;
mod nim;
mod picker;
mod scores;
mod search;
mod steps;
mod top_ten;
mod xo;

use eframe::egui::Context;

use super::platform::Platform;
use super::shell::{App, Tab};
use crate::cli::Flags;
use crate::play::Session;
use crate::text::say;

/// The window with all its pages, in the order of their tabs.
pub fn app(ctx: &Context, session: Session, flags: &Flags, platform: Box<dyn Platform>) -> App {
    let tabs = vec![
        Tab {
            name: xo::NAME,
            title: |words| say!(words, "tab-xo"),
            make: |flags, session| Box::new(xo::XoPage::new(flags, session)),
        },
        Tab {
            name: "nim",
            title: |words| say!(words, "tab-nim"),
            make: |flags, _| Box::new(nim::NimPage::new(flags)),
        },
        Tab {
            name: "learn",
            title: |words| say!(words, "tab-learn"),
            make: |_, _| Box::new(learn::LearnPage::default()),
        },
        Tab {
            name: "scores",
            title: |words| say!(words, "tab-scores"),
            make: |flags, session| Box::new(scores::ScoresPage::new(flags, session)),
        },
    ];
    App::new(ctx, session, flags, platform, tabs)
}
