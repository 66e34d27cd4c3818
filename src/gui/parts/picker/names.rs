//! The picker's grid of names, and the keys that move through it.

use std::sync::Arc;

use eframe::egui::{Context, Id, Key, Ui, Vec2, vec2};

use super::{PickerAction, search_id};
use crate::gui::kit::theme::NAME_WIDTH;
use crate::gui::kit::{Block, Button, List, View, bidi, column, keys};
use crate::gui::parts::search::NameSearch;
use crate::rules::PlayerName;
use crate::store::{Player, Roster};

/// Around each name's button.
const NAME_MARGIN: f32 = 2.0;
const FEWEST_ROWS: usize = 3;
const MOST_ROWS: usize = 9;
const MOVING_KEYS: [Key; 8] = {
    use Key::*;
    [ArrowLeft, ArrowRight, ArrowUp, ArrowDown, PageUp, PageDown, Home, End]
};

/// The grid's own state. A place counts among the players that the search found.
#[derive(Default)]
pub struct Names {
    pub unavailable: Option<PlayerName>,
    /// The place of the name that had the focus in the last frame.
    focused: Option<usize>,
    /// A place to scroll to.
    jump: Option<usize>,
}

/// The players that the search found, in alphabetical order.
#[derive(Clone, Copy)]
pub struct Found<'a>(pub &'a [Arc<Player>]);

impl<'a> Found<'a> {
    pub fn name(self, at: usize) -> &'a PlayerName {
        &self.0[at].name
    }
}

fn name_id(name: &PlayerName) -> Id {
    Id::unique(("pick", name))
}

fn row_height(view: &View) -> f32 {
    view.control() + 2.0 * NAME_MARGIN
}

fn columns(width: f32) -> usize {
    ((width / NAME_WIDTH) as usize).max(1)
}

/// The room that this many names would like, at this width.
pub fn size_for(view: &View, names: usize, width: f32) -> Vec2 {
    let rows = names.div_ceil(columns(width)).clamp(FEWEST_ROWS, MOST_ROWS);
    vec2(0.0, rows as f32 * row_height(view))
}

impl Names {
    /// The players whom `typed` suggests. When they are others than before, all of them show.
    pub fn find<'a>(
        &mut self,
        search: &'a mut NameSearch,
        typed: &str,
        roster: &Arc<Roster>,
    ) -> Found<'a> {
        let mut is_fresh = false;
        let found = Found(search.find(typed, roster, |_| is_fresh = true));
        if is_fresh {
            self.focused = None;
            self.jump = Some(0);
        }
        found
    }

    fn is_available(&self, name: &PlayerName) -> bool {
        self.unavailable.as_ref() != Some(name)
    }

    /// The one name on show, if it can be picked.
    pub fn only(&self, found: Found) -> Option<PlayerName> {
        let name = (found.0.len() == 1).then(|| found.name(0))?;
        self.is_available(name).then(|| name.clone())
    }

    /// Gives the focus to the first of these places whose name can be picked.
    pub fn focus(&mut self, ctx: &Context, found: Found, mut places: impl Iterator<Item = usize>) {
        if let Some(at) = places.find(|&at| self.is_available(found.name(at))) {
            ctx.memory_mut(|memory| memory.request_focus(name_id(found.name(at))));
            self.jump = Some(at);
        }
    }

    /// The toolkit's own arrows would stop at the last name drawn.
    fn read_keys(&mut self, ui: &Ui, found: Found, columns: usize, page: usize) {
        let Some(from) = self.focused else { return };
        let Some(key) = keys::take(ui, &MOVING_KEYS).pop() else { return };
        let Some(last) = found.0.len().checked_sub(1) else { return };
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

    pub fn grid<'a>(&'a mut self, found: Found<'a>) -> Block<'a> {
        Block::painted(move |ui, view, rect| {
            let (count, columns, row_height) =
                (found.0.len(), columns(rect.width()), row_height(view));
            self.read_keys(ui, found, columns, columns * (rect.height() / row_height) as usize);
            let list =
                List { name: "picker", rows: count.div_ceil(columns), row_height, scroll_to: None };
            let jump = self.jump.take().map(|at| at / columns);
            self.focused = None;
            list.show_at(ui, rect, jump, |ui, row, line| {
                for at in row * columns..count.min((row + 1) * columns) {
                    let name = found.name(at);
                    let place = column(line, at % columns, columns).shrink(NAME_MARGIN);
                    let button = Button::with_id(name_id(name), bidi::name(name)).wrapping();
                    if button.enabled(self.is_available(name)).show(ui, view, place) {
                        view.send(PickerAction::Pick(Some(name.clone())));
                    }
                    if ui.memory(|memory| memory.has_focus(name_id(name))) {
                        self.focused = Some(at);
                    }
                }
            });
        })
    }
}
