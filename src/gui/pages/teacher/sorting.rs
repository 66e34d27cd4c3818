//! The order of the list of players, and the headings that choose it.

use std::sync::Arc;

use crate::gui::kit::theme::{SMALL_ICON, SMALLEST, Space};
use crate::gui::kit::{Block, Button, Handled, Icon, Kind, Text, View, row};
use crate::store::Player;
use crate::strategy::Value;
use crate::text::{Words, say};

const ARROW_RADIUS: f32 = 0.6 * SMALL_ICON;

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Hash)]
pub enum SortKey {
    #[default]
    Name,
    Last,
    Best,
    Wins,
}

impl Handled for SortKey {}

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Hash)]
pub struct Sorting {
    key: SortKey,
    descending: bool,
}

impl Sorting {
    /// After a click on a heading: the best come first, and a second click turns the list over.
    pub fn after_choosing(self, key: SortKey) -> Self {
        let descending = if key == self.key { !self.descending } else { key == SortKey::Wins };
        Self { key, descending }
    }

    /// Sorts players who are given in the order of their names, which ties keep.
    pub fn sort(self, players: &mut [Arc<Player>]) {
        let signed = |figure: i64| if self.descending { -figure } else { figure };
        // A score of 0 is no score, so it comes last either way.
        let score = |moves: u32| (moves == 0, signed(moves.into()));
        match self.key {
            SortKey::Name if self.descending => players.reverse(),
            SortKey::Name => {}
            SortKey::Last => players.sort_by_key(|it| score(it.record.scores.last)),
            SortKey::Best => players.sort_by_key(|it| score(it.record.scores.best)),
            SortKey::Wins => players.sort_by_key(|it| signed(it.record.scores.wins.into())),
        }
    }

    /// What a screen reader calls a heading.
    pub fn describe(self, words: &Words, key: SortKey) -> String {
        let column = label(words, key);
        match (key == self.key, self.descending) {
            (false, _) => say!(words, "sort-by", column = column),
            (true, false) => say!(words, "sorted-up", column = column),
            (true, true) => say!(words, "sorted-down", column = column),
        }
    }

    /// A column's heading, which sends its key.
    pub fn heading(self, view: &View, key: SortKey) -> Block<'static> {
        let is_chosen = key == self.key;
        let color = if is_chosen { view.colors.ink } else { view.colors.muted };
        let arrow = Icon::Value(if self.descending { Value::Loss } else { Value::Win });
        let text = Text::new(label(view.words, key), SMALLEST + 1.0, color).unspoken_lines(1);
        let content =
            row![text, is_chosen.then(|| arrow.block(ARROW_RADIUS, color))].gap(Space::Tight);
        let content = if key == SortKey::Name { content } else { content.centred() };
        let button = Button::new(("sort", key), "").named(self.describe(view.words, key));
        button.kind(Kind::Quiet).around(content.height(view.control()), move |view| view.send(key))
    }
}

fn label(words: &Words, key: SortKey) -> String {
    match key {
        SortKey::Name => say!(words, "column-name"),
        SortKey::Last => say!(words, "scores-last"),
        SortKey::Best => say!(words, "scores-best"),
        SortKey::Wins => say!(words, "scores-wins"),
    }
}
