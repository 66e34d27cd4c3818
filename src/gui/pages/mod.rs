//! The pages, a folder each, and what several of them share.

mod game;
mod learn;
mod nim;
mod opponents;
mod picker;
mod player;
mod scores;
mod search;
mod steps;
mod top_ten;
mod xo;

use super::shell::{Page, Tab};
use crate::text::say;

/// Every page that has a tab, in order.
pub fn tabs() -> Vec<Tab> {
    vec![
        Tab {
            name: xo::NAME,
            title: |words| say!(words, "tab-xo"),
            make: |flags, session| with_player(xo::XoPage::new(flags, session)),
        },
        Tab {
            name: "nim",
            title: |words| say!(words, "tab-nim"),
            make: |flags, _| with_player(nim::NimPage::new(flags)),
        },
        Tab {
            name: "learn",
            title: |words| say!(words, "tab-learn"),
            make: |_, _| with_player(learn::LearnPage::default()),
        },
        Tab {
            name: "scores",
            title: |words| say!(words, "tab-scores"),
            make: |_, _| with_player(scores::ScoresPage::default()),
        },
    ]
}

fn with_player(page: impl Page + 'static) -> Box<dyn Page> {
    Box::new(player::WithPlayer(Box::new(page)))
}
