//! The pages: one module for each tab.

mod learn;
mod nim;
mod scores;
mod teacher;
mod xo;

use super::parts::{LEARN_TAB, player};
use super::shell::{Page, Tab};
use crate::text::say;

/// Every page that has a tab, in order.
pub fn tabs(has_coach: bool) -> Vec<Tab> {
    let teacher = Tab {
        name: "teacher",
        title: |words| say!(words, "teacher"),
        is_in_menu: true,
        make: |_, _| {
            let page = Box::<teacher::TeacherPage>::default();
            Box::new(player::WithPlayer { page, is_for_players: false })
        },
    };
    let mut tabs = vec![
        Tab {
            name: xo::NAME,
            title: |words| say!(words, "tab-xo"),
            is_in_menu: false,
            make: |flags, session| with_player(xo::XoPage::new(flags, session)),
        },
        Tab {
            name: "nim",
            title: |words| say!(words, "tab-nim"),
            is_in_menu: false,
            make: |flags, _| with_player(nim::NimPage::new(flags)),
        },
        Tab {
            name: LEARN_TAB,
            title: |words| say!(words, "tab-learn"),
            is_in_menu: false,
            make: |flags, _| with_player(learn::LearnPage::new(flags)),
        },
        Tab {
            name: "scores",
            title: |words| say!(words, "tab-scores"),
            is_in_menu: false,
            make: |_, _| with_player(scores::ScoresPage),
        },
    ];
    tabs.extend(has_coach.then_some(teacher));
    tabs
}

fn with_player(page: impl Page + 'static) -> Box<dyn Page> {
    Box::new(player::WithPlayer { page: Box::new(page), is_for_players: true })
}
