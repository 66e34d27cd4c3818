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

use super::shell::Tab;
use crate::text::say;

/// Every page that has a tab, in order.
pub fn tabs() -> Vec<Tab> {
    vec![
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
            make: |_, _| Box::new(scores::ScoresPage::default()),
        },
    ]
}
