//! Where the user is, so that a browser's tab can come back there after a reload.

use serde::{Deserialize, Serialize};

use super::{GamesInView, Session};
use crate::store::{Chapter, ListDraft};

/// Each page in view fills in its own part, and gets the whole back as an action.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bookmark {
    pub games: GamesInView,
    pub tab: String,
    /// The move under review, from 0.
    pub review: Option<usize>,
    /// The open step of the path, as its place among all the steps.
    pub step: Option<usize>,
    /// The open puzzle of that step, from 1.
    pub puzzle: Option<u8>,
    pub is_at_the_machine: bool,
    pub teacher: Option<TeachersPlace>,
    /// A class list that is being corrected.
    pub list: Option<ListDraft>,
    pub shows_list: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct TeachersPlace {
    pub class: Option<String>,
    pub job: TeachersJob,
    pub chapter: Chapter,
}

/// In the order in which a teacher does them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TeachersJob {
    #[default]
    Classes,
    Work,
    Help,
}

impl Bookmark {
    pub fn of(session: &Session, tab: &str) -> Self {
        Self {
            games: session.games_in_view(),
            tab: tab.to_owned(),
            review: None,
            step: None,
            puzzle: None,
            is_at_the_machine: false,
            teacher: None,
            list: None,
            shows_list: false,
        }
    }

    /// Seats its player and does no more, for a tab that has followed another link.
    pub fn seat_player(&self, session: &mut Session) {
        if let Some(player) = self.games.player() {
            session.set_player(player);
        }
    }
}
