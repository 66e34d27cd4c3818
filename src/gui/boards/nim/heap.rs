//! A heap as a control, whatever its look: a slider over the number of pieces to take.

use eframe::egui::{CursorIcon, Id, Pos2, Rect, Response, Sense, Ui};

use crate::gui::kit::{Text, View, slider};
use crate::rules::nim::{LastStone, Nim, Take};
use crate::rules::{Game, Seat};
use crate::strategy::nim::{Group, groups};
use crate::strategy::{Analysis, Value};
use crate::text::say;

pub fn slider_id(heap: u8) -> Id {
    Id::unique(("heap", heap))
}

/// What helps to read a heap. A puzzle leaves out what would mislead, or give its answer away.
#[derive(Clone, Copy)]
pub struct Aids {
    /// A pile is spaced and shaded in fives, and a row may lie in lines of five.
    pub fives: bool,
    /// Among the groups that are drawn, those that a winning move must change stand out.
    pub odd_groups: bool,
}

impl Aids {
    pub const ALL: Self = Self { fives: true, odd_groups: true };
}

pub struct Heap<'a> {
    pub table: &'a Nim,
    pub number: u8,
    pub stones: u8,
    pub playable: bool,
    /// The stones of the move being chosen, or reviewed.
    pub chosen: u8,
    /// On a row whose pieces are touched one by one, the places of those that have been.
    pub picked: Option<&'a [u8]>,
    /// The last move, if it was here: who made it and how many stones it took.
    pub taken: Option<(Seat, u8)>,
    /// Every move that led here, with the position that it was played in.
    pub earlier: &'a [(Nim, Take)],
    /// How far the last move's stones have gone, from 0 to 1.
    pub leaving: f32,
    /// The stones of a hint, or of a better move.
    pub advised: Option<u8>,
    pub values: Option<&'a Analysis<Nim>>,
    /// The table whose groups are drawn on the heap: what the chosen or advised move leaves.
    pub grouped: Option<&'a Nim>,
    pub slider: bool,
    pub aids: Aids,
}

/// What the user is doing to a heap.
pub struct HeapInput {
    pub response: Response,
    /// The pieces that a click would choose.
    pub hovered: u8,
    /// The pieces that have just been chosen.
    pub chosen: Option<u8>,
}

/// The allowed take that a slider stops on, on its way from `from` to `asked`. It may be 0.
pub fn stop(table: &Nim, stones: u8, from: u8, asked: u8) -> u8 {
    let mut counts = table.counts(stones);
    if asked > from {
        counts.find(|&count| count >= asked).unwrap_or(table.reach(stones))
    } else {
        counts.rfind(|&count| count <= asked).unwrap_or(0)
    }
}

impl Heap<'_> {
    /// Makes `rect` the heap's slider. `keys` tells a screen reader how to work it, and `count_at`
    /// says how many pieces the pointer means.
    pub fn interact(
        &self,
        ui: &Ui,
        view: &View,
        rect: Rect,
        keys: String,
        count_at: impl Fn(Pos2) -> u8,
    ) -> HeapInput {
        let most = self.table.reach(self.stones);
        let response = ui.interact(rect, slider_id(self.number), Sense::click_and_drag());
        let name = say!(view.words, "nim-heap-slider", heap = self.number, stones = self.stones);
        let asked_by_screen_reader =
            slider::accessible(ui, &response, &name, self.chosen, &(0..=most));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_description(self.advice(view).unwrap_or(keys))
        });

        let live = self.playable && ui.is_enabled() && self.stones > 0;
        let count_at = |pointer| stop(self.table, self.stones, u8::MAX, count_at(pointer));
        let mut pressed = None;
        let mut hovered = None;
        if live && self.picked.is_none() {
            pressed = response.interact_pointer_pos().map(count_at);
            if !view.keyboard {
                hovered = response.hover_pos().map(count_at);
            }
        }
        if pressed.is_some() {
            response.request_focus();
        }
        if hovered.is_some() {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        let count = pressed
            .unwrap_or_else(|| stop(self.table, self.stones, self.chosen, asked_by_screen_reader));
        let chosen = (live && count != self.chosen).then_some(count);
        HeapInput { response, hovered: hovered.unwrap_or(0), chosen }
    }

    /// What its last piece does, once no other heap could hold the one that ends the game.
    pub fn ending(&self) -> Option<LastStone> {
        let is_the_only_one = self.stones > 0 && self.table.stones() == u16::from(self.stones);
        is_the_only_one.then(|| self.table.variant().last_stone())
    }

    /// What the coach says of this heap, if it is on.
    fn advice(&self, view: &View) -> Option<String> {
        self.values?;
        Some(match self.winning_takes().next() {
            Some(count) => say!(view.words, "coach-winning-take", count = count),
            None => say!(view.words, "coach-no-winning-take"),
        })
    }

    /// The winning takes from this heap, while the coach is on.
    pub fn winning_takes(&self) -> impl Iterator<Item = u8> {
        let moves = self.values.into_iter().flat_map(|analysis| &analysis.moves);
        let here = moves.filter(|(take, value)| take.heap() == self.number && *value == Value::Win);
        here.map(|(take, _)| take.count())
    }

    pub fn groups(&self) -> Vec<Group> {
        let mut all = self.grouped.map(|table| groups(table, self.number)).unwrap_or_default();
        if !self.aids.odd_groups {
            // A frame round what a lone heap has over its bundles would be a frame round the move.
            all.retain(|group| group.bundle || self.table.heaps().len() > 1);
            all.iter_mut().for_each(|group| group.unpaired = false);
        }
        all
    }

    /// The move that took piece number `level`, from 1 for the last to go.
    pub fn taking_of(&self, level: u8) -> Option<(Nim, Take)> {
        self.earlier.iter().copied().find(|(before, take)| {
            let had = before.heaps()[usize::from(self.number) - 1];
            take.heap() == self.number && level <= had && level + take.count() > had
        })
    }

    /// How many pieces it has, or how the chosen move or the last one changes that.
    pub fn count(&self, view: &View, size: f32, change: impl Fn(u8, u8) -> String) -> Text {
        let (colors, stones) = (view.colors, self.stones);
        let (text, color) = match self.taken {
            _ if self.chosen > 0 => {
                (change(stones, stones - self.chosen), colors.player(self.table.turn()))
            }
            Some((_, count)) => (change(stones + count, stones), colors.ink),
            None => (stones.to_string(), if stones == 0 { colors.muted } else { colors.ink }),
        };
        Text::new(text, size, color).bold()
    }
}
