//! The picker's grid of names, the tabs that narrow it, and the keys that move through it.

use std::ops::Range;

use eframe::egui::{Id, Key, Rect, Ui, Vec2, pos2, vec2};

use super::index::{self, MOST_TABS, Tab};
use super::search_id;
use crate::gui::kit::theme::{BAR_CONTROL, SMALL_CONTROL};
use crate::gui::kit::{Button, Kind, List, View, bidi, column, keys};
use crate::rules::{PlayerName, PlayerScores};
use crate::text::{Words, say};

const NARROWEST_NAME: f32 = 140.0;
/// Around each name's button.
const NAME_MARGIN: f32 = 2.0;
const WIDEST_TAB: f32 = 76.0;
const TABS_IN_A_ROW: usize = MOST_TABS / 2;
const MOVING_KEYS: [Key; 8] = {
    use Key::*;
    [ArrowLeft, ArrowRight, ArrowUp, ArrowDown, PageUp, PageDown, Home, End]
};

/// The part of the list that is on show.
#[derive(Default)]
pub struct Names {
    pub unavailable: Option<PlayerName>,
    /// Places among the players that the search found.
    pub shown: Range<usize>,
    tabs: Vec<Tab>,
    /// The place in `shown` of the name that had the focus in the last frame.
    focused: Option<usize>,
    /// A place in `shown` to scroll to.
    jump: Option<usize>,
}

/// The players that the search found, in alphabetical order.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub players: &'a [PlayerScores],
    pub places: &'a [usize],
}

impl<'a> Found<'a> {
    pub fn name(self, at: usize) -> &'a PlayerName {
        self.players[self.places[at]].name()
    }

    fn tabs(self, names: Range<usize>) -> Vec<Tab> {
        index::tabs(names, |at| self.name(at).unaccented_key())
    }
}

fn name_id(name: &PlayerName) -> Id {
    Id::unique(("pick", name))
}

pub fn row_height(ui: &Ui) -> f32 {
    BAR_CONTROL.size(ui) + 2.0 * NAME_MARGIN
}

pub fn columns(width: f32) -> usize {
    ((width / NARROWEST_NAME) as usize).max(1)
}

/// How many names show whole in `rect`.
pub fn capacity(ui: &Ui, rect: Rect) -> usize {
    columns(rect.width()) * (rect.height() / row_height(ui)) as usize
}

impl Names {
    pub fn is_available(&self, name: &PlayerName) -> bool {
        self.unavailable.as_ref() != Some(name)
    }

    pub fn count(&self, words: &Words) -> String {
        say!(words, "picker-found", count = self.shown.len())
    }

    pub fn show_all(&mut self, found: Found) {
        self.narrow(0..found.places.len());
        self.tabs = found.tabs(self.shown.clone());
    }

    fn narrow(&mut self, names: Range<usize>) {
        self.shown = names;
        self.focused = None;
        self.jump = Some(0);
    }

    /// A tab with more names than the `capacity` of the grid opens tabs of its own.
    pub fn show_tabs(&mut self, ui: &Ui, view: &View, rect: Rect, found: Found, capacity: usize) {
        let tab_id = |tab: &Tab| Id::unique(("picker tab", &tab.names));
        let mut chosen = None;
        let rows = self.tabs.len().div_ceil(TABS_IN_A_ROW).max(1);
        let in_a_row = self.tabs.len().div_ceil(rows);
        let height = rect.height() / rows as f32;
        let width = rect.width().min(in_a_row as f32 * WIDEST_TAB);
        let rect = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
        let size = vec2(width / in_a_row as f32 - 2.0 * NAME_MARGIN, SMALL_CONTROL.size(ui));
        for (at, tab) in self.tabs.iter().enumerate() {
            let top = rect.top() + (at / in_a_row) as f32 * height;
            let line = Rect::from_min_size(pos2(rect.left(), top), vec2(rect.width(), height));
            let [first, last] = tab.starts().map(|start| bidi::isolated(&start));
            let name = if first == last {
                say!(view.words, "picker-starting", start = first)
            } else {
                say!(view.words, "picker-between", first = first, last = last)
            };
            let kind =
                if tab.names == self.shown { Kind::Filled(view.colors.ink) } else { Kind::Chip };
            let button = Button::with_id(tab_id(tab), tab.label()).named(name).kind(kind);
            let center = column(line, at % in_a_row, in_a_row).center();
            if button.show(ui, view, Rect::from_center_size(center, size)) {
                chosen = Some(tab.names.clone());
            }
        }
        let Some(names) = chosen else { return };
        self.narrow(names.clone());
        if names.len() <= capacity {
            return self.focus(ui, found, 0..names.len());
        }
        self.tabs = found.tabs(names);
        if let Some(first) = self.tabs.first() {
            ui.memory_mut(|memory| memory.request_focus(tab_id(first)));
        }
    }

    /// Gives the focus to the first of these places in `shown` whose name can be picked.
    pub fn focus(&mut self, ui: &Ui, found: Found, mut places: impl Iterator<Item = usize>) {
        let name = |at| found.name(self.shown.start + at);
        if let Some(at) = places.find(|&at| self.is_available(name(at))) {
            ui.memory_mut(|memory| memory.request_focus(name_id(name(at))));
            self.jump = Some(at);
        }
    }

    /// The toolkit's own arrows would stop at the last name drawn.
    pub fn read_keys(&mut self, ui: &Ui, found: Found, columns: usize, page: usize) {
        let Some(from) = self.focused else { return };
        let Some(key) = keys::take(ui, &MOVING_KEYS).pop() else { return };
        let last = self.shown.len() - 1;
        let to = match key {
            Key::ArrowUp if from < columns => {
                return ui.memory_mut(|memory| memory.request_focus(search_id()));
            }
            Key::ArrowLeft => from.saturating_sub(1),
            Key::ArrowRight => from + 1,
            Key::ArrowUp => from - columns,
            Key::ArrowDown => from + columns,
            Key::PageUp => from.saturating_sub(page),
            Key::PageDown => from + page,
            Key::Home => 0,
            _ => last,
        };
        let to = to.min(last);
        if to > from {
            self.focus(ui, found, (to..=last).chain((from..to).rev()));
        } else {
            self.focus(ui, found, (0..=to).rev().chain(to..=from));
        }
    }

    /// Gives the name that was clicked.
    pub fn show_grid<'a>(
        &mut self,
        ui: &mut Ui,
        view: &View,
        rect: Rect,
        found: Found<'a>,
    ) -> Option<&'a PlayerName> {
        let (count, columns) = (self.shown.len(), columns(rect.width()));
        let rows = count.div_ceil(columns);
        let list = List { name: "picker", rows, row_height: row_height(ui), follow: None };
        let jump = self.jump.take().map(|at| at / columns);
        let mut clicked = None;
        self.focused = None;
        list.show_at(ui, rect, jump, |ui, row, line| {
            for at in row * columns..count.min((row + 1) * columns) {
                let name = found.name(self.shown.start + at);
                let place = column(line, at % columns, columns).shrink2(Vec2::splat(NAME_MARGIN));
                let button = Button::with_id(name_id(name), bidi::name(name)).wrapping();
                if button.enabled(self.is_available(name)).show(ui, view, place) {
                    clicked = Some(name);
                }
                if ui.memory(|memory| memory.has_focus(name_id(name))) {
                    self.focused = Some(at);
                }
            }
        });
        clicked
    }
}
