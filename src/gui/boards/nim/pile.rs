//! A heap of stones that stands in a pile, with its count above it and its slider beside it.

use eframe::egui::{
    Color32, Pos2, Rect, Response, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::geometry::{COUNT_HEIGHT, NAME_HEIGHT, Place, Scale};
use super::heap::Heap;
use super::stone::Stone;
use super::{last_piece, marks};
use crate::gui::kit::theme::{BODY, HAIRLINE, LARGE, OUTLINE, SMALL, TITLE};
use crate::gui::kit::{Text, View, slider};
use crate::rules::{Game, Seat};
use crate::strategy::nim::Group;
use crate::text::say;

/// How far under the stones a click still counts.
const CLICK_MARGIN: f32 = 2.0;
const DEEPEST_GROUND: f32 = 6.0;
const GROUP_RADIUS: f32 = 4.0;
const ADVICE_RADIUS: f32 = 5.0;
/// The heights of the tag that gives a group's size, and the lowest group that has room for one.
const SMALLEST_TAG: f32 = 14.0;
const LARGEST_TAG: f32 = 30.0;
const LOWEST_TAGGED_GROUP: f32 = 17.0;
/// How far taken stones fly while they fade.
const FLIGHT: f32 = 44.0;
/// In columns narrower than these, the count loses its spaces and the name is small.
const TIGHT_COUNT_BELOW: f32 = 70.0;
const SMALL_NAME_BELOW: f32 = 64.0;
/// In columns narrower than this, a count does not say what it was and a name is its number.
const NUMBER_ALONE_BELOW: f32 = 46.0;

/// Gives the number of stones that the user has just chosen here.
pub fn show(ui: &Ui, view: &View, heap: &Heap, scale: &Scale) -> Option<u8> {
    let place = Place::new(scale, heap.number);
    let rect = Rect::from_x_y_ranges(
        place.column.x_range(),
        scale.top(heap.stones) - slider::KNOB..=scale.base + CLICK_MARGIN,
    );
    let keys = say!(view.words, "nim-heap-keys");
    let input = heap.interact(ui, view, rect, keys, |pointer| heap.count_at(place, pointer));
    heap.paint_stones(ui, view, place, input.hovered);
    heap.paint_labels(ui, view, place);
    heap.paint_slider(ui, view, place, &input.response);
    input.chosen
}

impl Heap<'_> {
    /// How many stones the pointer chooses. On the stones, that is the one under it and those
    /// above; on the rail, the count at the nearest notch.
    fn count_at(&self, place: Place, pointer: Pos2) -> u8 {
        let slack = if pointer.x > place.rail - place.knob { place.scale.pitch / 2.0 } else { 0.0 };
        (1..=self.stones).filter(|&level| place.scale.top(level) + slack <= pointer.y).count() as u8
    }

    fn paint_stones(&self, ui: &Ui, view: &View, place: Place, hovered: u8) {
        let groups = self.groups();
        paint_ground(ui, view, place);
        for group in &groups {
            let around = place.around(group.below, group.below + group.size);
            marks::group_frame(
                ui,
                view,
                around.shrink2(vec2(0.0, HAIRLINE / 2.0)),
                GROUP_RADIUS,
                group,
            );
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
        if let Some(rule) = self.ending() {
            let radius = 0.42 * place.scale.pitch.min(place.width);
            last_piece::paint(ui.painter(), view.colors, place.center(1), radius, rule);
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
        let in_odd_five = self.aids.fives && (level - 1) / 5 % 2 == 1;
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
            if place.has_room_for(self.stones + count) {
                Stone::new(self.number, level, center, size).trace(ui.painter(), trace);
            }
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
        let before = self.stones + self.taken.map_or(0, |(_, count)| count);
        let top = place.scale.top(if place.has_room_for(before) { before } else { self.stones });
        let size = (place.scale.pitch * 0.8).clamp(LARGE, TITLE);
        self.count(view, size, change).paint(ui, label(top - COUNT_HEIGHT * 0.62));

        let name = if width < NUMBER_ALONE_BELOW {
            self.number.to_string()
        } else {
            say!(view.words, "nim-heap", heap = self.number)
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
        let knob = notch(self.chosen);
        if is_shown {
            slider::paint(ui.painter(), view, [notch(0), notch(most)], knob, place.knob, color);
            // Each sign is on the rail, where the knob would choose its move.
            for count in self.winning_takes() {
                marks::winning_disc(ui, view, notch(count), place.mark.max(place.knob) + OUTLINE);
            }
        }
        let ring = Rect::from_center_size(knob, Vec2::splat(2.0 * place.knob));
        view.focus_ring(ui, response, ring, place.knob);
    }
}

fn paint_ground(ui: &Ui, view: &View, place: Place) {
    let center = pos2(place.x, place.scale.base + HAIRLINE);
    let radii = vec2(place.width * 0.62, (place.width * 0.09).min(DEEPEST_GROUND));
    ui.painter().add(Shape::ellipse_filled(center, radii, view.colors.line));
}

fn paint_group_tag(ui: &Ui, view: &View, place: Place, group: &Group) {
    let around = place.around(group.below, group.below + group.size);
    if around.height() >= LOWEST_TAGGED_GROUP {
        let height =
            (around.height() * 0.6).min(place.width * 0.36).clamp(SMALLEST_TAG, LARGEST_TAG);
        marks::group_tag(ui, view, around.center(), height, group);
    }
}
