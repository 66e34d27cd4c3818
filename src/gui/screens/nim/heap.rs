//! A heap: its stones, its count and its slider, as one control.

use eframe::egui::{
    Color32, CursorIcon, Id, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    pos2, vec2,
};

use super::geometry::{COUNT_HEIGHT, NAME_HEIGHT, Place, Scale};
use super::stone::Stone;
use crate::gui::theme::{BODY, HAIRLINE, LARGE, OUTLINE, SMALL, SMALLEST, THIN_OUTLINE};
use crate::gui::widgets::{Icon, Text, View, slider};
use crate::rules::nim::{Nim, Take};
use crate::rules::{Game, Seat};
use crate::strategy::nim::{Group, groups};
use crate::strategy::{Analysis, Value};
use crate::text::say;

/// How far under the stones a click still counts.
const CLICK_MARGIN: f32 = 2.0;
const DEEPEST_GROUND: f32 = 6.0;
const GROUP_RADIUS: f32 = 4.0;
const ADVICE_RADIUS: f32 = 5.0;
/// The tag that gives a group's size, and the lowest group that has room for one.
const TAG: Vec2 = vec2(19.0, 14.0);
const LOWEST_TAGGED_GROUP: f32 = 17.0;
/// How far taken stones fly while they fade.
const FLIGHT: f32 = 44.0;
/// In columns narrower than these, the count loses its spaces and the name is small.
const TIGHT_COUNT_BELOW: f32 = 70.0;
const SMALL_NAME_BELOW: f32 = 64.0;
/// In columns narrower than this, a count does not say what it was and a name is its number.
const NUMBER_ALONE_BELOW: f32 = 46.0;
/// The radii of the coach's marks.
const WINNING_MARK: f32 = 7.5;
const LARGEST_LOSING_MARK: f32 = 3.5;
/// The bar that replaces the slider's knob while the coach's marks show.
const HANDLE_HEIGHT: f32 = 5.0;
const HANDLE_OVERHANG: f32 = 2.0;
const HANDLE_RADIUS: f32 = 2.0;
/// The focus ring around the coach's marks.
const RING_INSET: f32 = 3.0;
const RING_RADIUS: f32 = 3.0;

pub fn slider_id(heap: u8) -> Id {
    Id::unique(("heap", heap))
}

pub struct Heap<'a> {
    pub table: &'a Nim,
    pub number: u8,
    pub stones: u8,
    pub playable: bool,
    /// The stones of the move being chosen, or reviewed.
    pub chosen: u8,
    /// The last move, if it was here: who made it and how many stones it took.
    pub taken: Option<(Seat, u8)>,
    /// How far those stones have gone, from 0 to 1.
    pub leaving: f32,
    /// The stones of a hint, or of a better move.
    pub advised: Option<u8>,
    pub values: Option<&'a Analysis<Nim>>,
    /// The table whose groups are drawn on the heap: what the chosen or advised move leaves.
    pub grouped: Option<&'a Nim>,
    pub slider: bool,
}

impl Heap<'_> {
    /// Gives the number of stones that the user has just chosen here.
    pub fn show(&self, ui: &Ui, view: &View, scale: Scale) -> Option<u8> {
        let place = Place::new(scale, self.number);
        let most = self.table.reach(self.stones);
        let rect = Rect::from_x_y_ranges(
            place.column.x_range(),
            scale.top(self.stones) - slider::KNOB..=scale.base + CLICK_MARGIN,
        );
        let response = ui.interact(rect, slider_id(self.number), Sense::click_and_drag());
        let name = say!(view.words, "nim-heap-slider", heap = self.number, stones = self.stones);
        let asked_by_screen_reader =
            slider::accessible(ui, &response, &name, self.chosen, &(0..=most));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_description(self.description(view))
        });

        let live = self.playable && ui.is_enabled() && self.stones > 0;
        let count_at = |pointer| self.count_at(place, pointer).min(most);
        let mut pressed = None;
        let mut hovered = None;
        if live {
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
        self.paint_stones(ui, view, place, hovered.unwrap_or(0));
        self.paint_labels(ui, view, place);
        self.paint_slider(ui, view, place, &response);
        let count = pressed.unwrap_or(asked_by_screen_reader);
        if live && count != self.chosen { Some(count) } else { None }
    }

    /// How many stones the pointer chooses. On the stones, that is the one under it and those
    /// above; on the rail, the count at the nearest notch.
    fn count_at(&self, place: Place, pointer: Pos2) -> u8 {
        let slack = if pointer.x > place.rail - place.knob { place.scale.pitch / 2.0 } else { 0.0 };
        (1..=self.stones).filter(|&level| place.scale.top(level) + slack <= pointer.y).count() as u8
    }

    fn description(&self, view: &View) -> String {
        let Some(analysis) = self.values else { return say!(view.words, "nim-heap-keys") };
        for (take, value) in &analysis.moves {
            if take.heap() == self.number && *value == Value::Win {
                return say!(view.words, "coach-winning-take", count = take.count());
            }
        }
        say!(view.words, "coach-no-winning-take")
    }

    fn paint_stones(&self, ui: &Ui, view: &View, place: Place, hovered: u8) {
        let groups = match self.grouped {
            Some(table) => groups(table, self.number),
            None => Vec::new(),
        };
        paint_ground(ui, view, place);
        for group in &groups {
            paint_group_frame(ui, view, place, group);
        }
        for level in 1..=self.stones {
            let group = groups.iter().find(|group| level <= group.below + group.size);
            let color = self.stone_color(view, level, group, hovered);
            let share = if group.is_some() { vec2(0.9, 0.74) } else { vec2(1.0, 0.94) };
            let size = vec2(place.width, place.scale.pitch) * share;
            Stone::new(self.number, level, place.center(level), size).paint(ui.painter(), color);
        }
        for group in &groups {
            paint_group_tag(ui, view, place, group);
        }
        self.paint_taken(ui, view, place);
        if let Some(count) = self.advised {
            let around = place.around(self.stones - count, self.stones);
            let outline = Stroke::new(OUTLINE, view.colors.advice);
            ui.painter().rect_stroke(around, ADVICE_RADIUS, outline, StrokeKind::Outside);
        }
    }

    fn stone_color(&self, view: &View, level: u8, group: Option<&Group>, hovered: u8) -> Color32 {
        let colors = view.colors;
        let player = colors.player(self.table.turn());
        if level > self.stones - self.chosen {
            return player;
        }
        let [dark, light] = colors.stones;
        let in_odd_five = (level - 1) / 5 % 2 == 1;
        let own = match group {
            Some(group) if group.unpaired => colors.unpaired_stone,
            Some(group) if group.bundle => light,
            None if in_odd_five => light,
            _ => dark,
        };
        if level > self.stones - hovered { own.lerp_to_gamma(player, 0.5) } else { own }
    }

    /// The traces of the last move's stones, and the stones themselves while they fly away.
    fn paint_taken(&self, ui: &Ui, view: &View, place: Place) {
        let Some((seat, count)) = self.taken else { return };
        let color = view.colors.player(seat);
        let trace = view.colors.page.lerp_to_gamma(color, 0.42);
        let size = vec2(place.width, place.scale.pitch * 0.94);
        let sideways = if seat == Seat::First { -1.0 } else { 1.0 };
        let flown = vec2(sideways, -0.7) * FLIGHT * self.leaving;
        for level in self.stones + 1..=self.stones + count {
            let center = place.center(level);
            Stone::new(self.number, level, center, size).trace(ui.painter(), trace);
            if self.leaving < 1.0 {
                let faded = color.gamma_multiply(1.0 - self.leaving);
                Stone::new(self.number, level, center + flown, size).paint(ui.painter(), faded);
            }
        }
    }

    fn paint_labels(&self, ui: &Ui, view: &View, place: Place) {
        let colors = view.colors;
        let width = place.column.width();
        let label_size = vec2(width - place.knob * 1.6, LARGE);
        let label = |y: f32| Rect::from_center_size(pos2(place.x, y), label_size);
        let change = |from: u8, to: u8| {
            if width < NUMBER_ALONE_BELOW {
                to.to_string()
            } else if width < TIGHT_COUNT_BELOW {
                format!("{from}→{to}")
            } else {
                format!("{from} → {to}")
            }
        };
        let stones = self.stones;
        let before = stones + self.taken.map_or(0, |(_, count)| count);
        let count = if self.chosen > 0 {
            let left = stones - self.chosen;
            Text::new(change(stones, left), LARGE, colors.player(self.table.turn()))
        } else if before > stones {
            Text::new(change(before, stones), LARGE, colors.ink)
        } else {
            Text::new(
                stones.to_string(),
                LARGE,
                if stones == 0 { colors.muted } else { colors.ink },
            )
        };
        count.bold().paint(ui, label(place.scale.top(before) - COUNT_HEIGHT * 0.62));

        let name = match self.table.heaps() {
            [_] => return,
            _ if width < NUMBER_ALONE_BELOW => self.number.to_string(),
            _ => say!(view.words, "nim-heap", heap = self.number),
        };
        let size = if width < SMALL_NAME_BELOW { SMALL } else { BODY };
        let name = Text::new(name, size, colors.muted);
        name.semibold().paint(ui, label(place.scale.base + NAME_HEIGHT * 0.68));
    }

    fn paint_slider(&self, ui: &Ui, view: &View, place: Place, response: &Response) {
        let colors = view.colors;
        let most = self.table.reach(self.stones);
        let notch = |count: u8| pos2(place.rail, place.scale.top(self.stones - count));
        let is_shown = self.stones > 0 && self.slider;
        let color = if self.chosen > 0 { colors.player(self.table.turn()) } else { colors.muted };
        if let Some(analysis) = self.values {
            let size = vec2(2.0 * (place.knob + HANDLE_OVERHANG), HANDLE_HEIGHT);
            let handle = |count| Rect::from_center_size(notch(count), size);
            if is_shown {
                self.paint_values(ui, view, place, analysis);
                ui.painter().rect_filled(handle(self.chosen), HANDLE_RADIUS, color);
            }
            // The ring goes round all the coach's marks, so that it hides none.
            let ring = handle(0).union(handle(most)).shrink2(vec2(RING_INSET, 0.0));
            view.focus_ring(ui, response, ring, RING_RADIUS);
        } else {
            let knob = notch(self.chosen);
            if is_shown {
                slider::paint(ui.painter(), view, [notch(0), notch(most)], knob, place.knob, color);
            }
            let ring = Rect::from_center_size(knob, Vec2::splat(2.0 * place.knob));
            view.focus_ring(ui, response, ring, place.knob);
        }
    }

    /// The coach's marks replace the rail. Each is beside the lowest stone that its move takes.
    fn paint_values(&self, ui: &Ui, view: &View, place: Place, analysis: &Analysis<Nim>) {
        let losing_mark = (place.scale.pitch * 0.3).min(LARGEST_LOSING_MARK);
        for count in 1..=self.table.reach(self.stones) {
            let value = analysis.value_of(Take::new(self.number, count)).unwrap_or(Value::Loss);
            let radius = if value == Value::Win { WINNING_MARK } else { losing_mark };
            let at = pos2(place.rail, place.center(self.stones + 1 - count).y);
            Icon::Value(value).paint(ui.painter(), at, radius, view.colors.value(value));
        }
    }
}

fn paint_ground(ui: &Ui, view: &View, place: Place) {
    let center = pos2(place.x, place.scale.base + HAIRLINE);
    let radii = vec2(place.width * 0.62, (place.width * 0.09).min(DEEPEST_GROUND));
    ui.painter().add(Shape::ellipse_filled(center, radii, view.colors.line));
}

fn paint_group_frame(ui: &Ui, view: &View, place: Place, group: &Group) {
    let colors = view.colors;
    let (fill, edge) = if group.unpaired {
        (colors.caution_ground, Stroke::new(THIN_OUTLINE, colors.caution))
    } else {
        (colors.card, Stroke::new(HAIRLINE, colors.stones[1]))
    };
    let around = place.around(group.below, group.below + group.size);
    let frame = around.shrink2(vec2(0.0, HAIRLINE / 2.0));
    ui.painter().rect(frame, GROUP_RADIUS, fill, edge, StrokeKind::Inside);
}

fn paint_group_tag(ui: &Ui, view: &View, place: Place, group: &Group) {
    if f32::from(group.size) * place.scale.pitch < LOWEST_TAGGED_GROUP {
        return;
    }
    let colors = view.colors;
    let fill = if group.unpaired { colors.caution } else { colors.card };
    let ink = if group.unpaired { colors.card } else { colors.ink };
    let center = place.around(group.below, group.below + group.size).center();
    let tag = Rect::from_center_size(center, TAG);
    ui.painter().rect_filled(tag, TAG.y / 2.0, fill);
    Text::new(group.size.to_string(), SMALLEST, ink).bold().paint(ui, tag);
}
