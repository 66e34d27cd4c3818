//! The order of the list of players, and the headings that choose it.

use eframe::egui::{Rect, Ui, pos2};

use crate::gui::kit::theme::{GAP, SMALL_ICON, SMALLEST};
use crate::gui::kit::{Button, Icon, Kind, Text, View};
use crate::rules::PlayerScores;
use crate::strategy::Value;
use crate::text::say;

const ARROW_RADIUS: f32 = 0.6 * SMALL_ICON;
/// What the arrow adds to a heading's width.
const ARROW_ROOM: f32 = 3.0 * ARROW_RADIUS;

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Hash)]
pub enum SortKey {
    #[default]
    Name,
    Last,
    Best,
    Wins,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Hash)]
pub struct Order {
    key: SortKey,
    descending: bool,
}

impl Order {
    /// After a click on a heading: the best come first, and a second click turns the list over.
    pub fn after_choosing(self, key: SortKey) -> Self {
        let descending = if key == self.key { !self.descending } else { key == SortKey::Wins };
        Self { key, descending }
    }

    /// Sorts places in `players`, given in the order of the names, which ties keep.
    pub fn sort(self, places: &mut [usize], players: &[PlayerScores]) {
        let signed = |figure: i64| if self.descending { -figure } else { figure };
        // A score of 0 is no score, so it comes last either way.
        let score = |moves: u32| (moves == 0, signed(moves.into()));
        places.sort_by_key(|&at| match self.key {
            SortKey::Name => (false, signed(at as i64)),
            SortKey::Last => score(players[at].last().moves()),
            SortKey::Best => score(players[at].best().moves()),
            SortKey::Wins => (false, signed(players[at].wins().into())),
        });
    }

    /// What a screen reader calls a heading.
    pub fn describe(self, view: &View, key: SortKey) -> String {
        let column = label(view, key);
        match (key == self.key, self.descending) {
            (false, _) => say!(view.words, "sort-by", column = column),
            (true, false) => say!(view.words, "sorted-up", column = column),
            (true, true) => say!(view.words, "sorted-down", column = column),
        }
    }

    /// Shows a column's heading, and says whether it was clicked.
    pub fn show_heading(self, ui: &Ui, view: &View, rect: Rect, key: SortKey) -> bool {
        let button = Button::new(("sort", key), "").named(self.describe(view, key));
        let clicked = button.kind(Kind::Quiet).show(ui, view, rect);
        let is_chosen = key == self.key;
        let color = if is_chosen { view.colors.ink } else { view.colors.muted };
        let text = Text::new(label(view, key), SMALLEST + 1.0, color).left();
        let width = text.measure(ui, f32::INFINITY).x;
        let left = match key {
            SortKey::Name => rect.left() + GAP,
            _ if is_chosen => rect.center().x - (width + ARROW_ROOM) / 2.0,
            _ => rect.center().x - width / 2.0,
        };
        text.paint(ui, rect.with_min_x(left).with_max_x(left + width + 1.0));
        if is_chosen {
            let arrow = Icon::Value(if self.descending { Value::Loss } else { Value::Win });
            let center = pos2(left + width + ARROW_ROOM - ARROW_RADIUS, rect.center().y);
            arrow.paint(ui.painter(), center, ARROW_RADIUS, color);
        }
        clicked
    }
}

fn label(view: &View, key: SortKey) -> String {
    match key {
        SortKey::Name => say!(view.words, "column-name"),
        SortKey::Last => say!(view.words, "scores-last"),
        SortKey::Best => say!(view.words, "scores-best"),
        SortKey::Wins => say!(view.words, "scores-wins"),
    }
}
