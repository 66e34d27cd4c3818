//! A heap: its stones, its count and its slider, as one control.

use eframe::egui::{
    CursorIcon, Id, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::geometry::{COUNT, NAME, Place, Scale};
use super::stone::Stone;
use crate::gui::theme::{BODY, LARGE, SMALL, SMALLEST};
use crate::gui::widgets::View;
use crate::gui::widgets::{Icon, Text, slider};
use crate::rules::nim::{Nim, Take};
use crate::rules::{Game, Seat};
use crate::strategy::nim::groups;
use crate::strategy::{Analysis, Value};
use crate::text::say;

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
        let (place, most) = (Place::new(scale, self.number), self.table.reach(self.stones));
        let rect = Rect::from_x_y_ranges(
            place.column.x_range(),
            scale.top(self.stones) - slider::KNOB..=scale.base + 2.0,
        );
        let response = ui.interact(rect, slider_id(self.number), Sense::click_and_drag());
        let name = say!(view.words, "nim-heap-slider", heap = self.number, stones = self.stones);
        let spoken = slider::accessible(ui, &response, &name, self.chosen, &(0..=most));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_description(self.description(view))
        });

        let live = self.playable && ui.is_enabled() && self.stones > 0;
        let at = |pointer| self.count_at(place, pointer).min(most);
        let pressed = response.interact_pointer_pos().filter(|_| live).map(at);
        let hovered = response.hover_pos().filter(|_| live && !view.keyboard).map(at);
        if pressed.is_some() {
            response.request_focus();
        }
        if hovered.is_some() {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        self.paint_stones(ui, view, place, hovered.unwrap_or(0));
        self.paint_labels(ui, view, place);
        self.paint_slider(ui, view, place, &response);
        pressed.or(live.then_some(spoken)).filter(|&count| count != self.chosen)
    }

    /// On the stones, the one under the pointer and those above it. On the rail, the nearest notch.
    fn count_at(&self, place: Place, pointer: Pos2) -> u8 {
        let slack = if pointer.x > place.rail - place.knob { place.scale.pitch / 2.0 } else { 0.0 };
        (1..=self.stones).filter(|&level| place.scale.top(level) + slack <= pointer.y).count() as u8
    }

    fn description(&self, view: &View) -> String {
        let Some(analysis) = self.values else { return say!(view.words, "nim-heap-keys") };
        match analysis
            .moves
            .iter()
            .find(|(take, value)| take.heap() == self.number && *value == Value::Win)
        {
            Some((take, _)) => say!(view.words, "coach-winning-take", count = take.count()),
            None => say!(view.words, "coach-no-winning-take"),
        }
    }

    fn paint_stones(&self, ui: &Ui, view: &View, place: Place, hovered: u8) {
        let (colors, painter, pitch) = (view.colors, ui.painter(), place.scale.pitch);
        let (player, kept) = (colors.player(self.table.turn()), self.stones - self.chosen);
        let stone = |level, shift: Vec2| {
            Stone::new(
                self.number,
                level,
                place.center(level) + shift,
                vec2(place.width, pitch * 0.94),
            )
        };
        let ground = vec2(place.width * 0.62, (place.width * 0.09).min(6.0));
        painter.add(Shape::ellipse_filled(
            pos2(place.x, place.scale.base + 1.0),
            ground,
            colors.line,
        ));

        let groups = self.grouped.map(|table| groups(table, self.number)).unwrap_or_default();
        for group in &groups {
            let (fill, edge) = if group.unpaired {
                (colors.caution_ground, Stroke::new(1.5, colors.caution))
            } else {
                (colors.card, Stroke::new(1.0, colors.stones[1]))
            };
            painter.rect(
                place.around(group.below, group.below + group.size).shrink2(vec2(0.0, 0.5)),
                4.0,
                fill,
                edge,
                StrokeKind::Inside,
            );
        }
        for level in 1..=self.stones {
            let group = groups.iter().find(|group| level <= group.below + group.size);
            let own = match group {
                Some(group) if group.unpaired => colors.unpaired_stone,
                Some(group) => colors.stones[usize::from(group.bundle)],
                None => colors.stones[usize::from((level - 1) / 5 % 2)],
            };
            let color = match level {
                _ if level > kept => player,
                _ if level > self.stones - hovered => own.lerp_to_gamma(player, 0.5),
                _ => own,
            };
            let size = vec2(place.width, pitch)
                * if group.is_some() { vec2(0.9, 0.74) } else { vec2(1.0, 0.94) };
            Stone::new(self.number, level, place.center(level), size).paint(painter, color);
        }
        for group in groups.iter().filter(|group| f32::from(group.size) * pitch >= 17.0) {
            let center = place.around(group.below, group.below + group.size).center();
            let (fill, ink) = if group.unpaired {
                (colors.caution, colors.card)
            } else {
                (colors.card, colors.ink)
            };
            let tag = Rect::from_center_size(center, vec2(19.0, 14.0));
            painter.rect_filled(tag, 7.0, fill);
            Text::new(group.size.to_string(), SMALLEST, ink).bold().paint(ui, tag);
        }
        if let Some((seat, count)) = self.taken {
            let color = colors.player(seat);
            for level in self.stones + 1..=self.stones + count {
                stone(level, Vec2::ZERO).trace(painter, colors.page.lerp_to_gamma(color, 0.42));
                if self.leaving < 1.0 {
                    let away = vec2(if seat == Seat::First { -1.0 } else { 1.0 }, -0.7)
                        * 44.0
                        * self.leaving;
                    stone(level, away).paint(painter, color.gamma_multiply(1.0 - self.leaving));
                }
            }
        }
        if let Some(count) = self.advised {
            let around = place.around(self.stones - count, self.stones);
            painter.rect_stroke(around, 5.0, Stroke::new(2.0, colors.advice), StrokeKind::Outside);
        }
    }

    fn paint_labels(&self, ui: &Ui, view: &View, place: Place) {
        let (colors, width) = (view.colors, place.column.width());
        let label = |y: f32| {
            Rect::from_center_size(pos2(place.x, y), vec2(width - place.knob * 1.6, LARGE))
        };
        let change =
            |from: u8, to: u8| format!("{from}{}{to}", if width < 70.0 { "→" } else { " → " });
        let top = self.stones + self.taken.map_or(0, |(_, count)| count);
        let (count, color) = match self.chosen {
            0 if top > self.stones => (change(top, self.stones), colors.ink),
            0 => (top.to_string(), if top == 0 { colors.muted } else { colors.ink }),
            chosen => (change(self.stones, self.stones - chosen), colors.player(self.table.turn())),
        };
        Text::new(count, LARGE, color).bold().paint(ui, label(place.scale.top(top) - COUNT * 0.62));
        let name = Text::new(
            say!(view.words, "nim-heap", heap = self.number),
            if width < 64.0 { SMALL } else { BODY },
            colors.muted,
        );
        name.semibold().paint(ui, label(place.scale.base + NAME * 0.68));
    }

    fn paint_slider(&self, ui: &Ui, view: &View, place: Place, response: &Response) {
        let (colors, most) = (view.colors, self.table.reach(self.stones));
        let notch = |count: u8| pos2(place.rail, place.scale.top(self.stones - count));
        let handle =
            |count| Rect::from_center_size(notch(count), vec2(2.0 * place.knob + 4.0, 5.0));
        if self.stones > 0 && self.slider {
            let color =
                if self.chosen > 0 { colors.player(self.table.turn()) } else { colors.muted };
            if let Some(analysis) = self.values {
                // Each mark stands beside the lowest stone that its move takes, in place of the rail.
                for count in 1..=most {
                    let value =
                        analysis.value_of(Take::new(self.number, count)).unwrap_or(Value::Loss);
                    let radius =
                        if value == Value::Win { 7.5 } else { (place.scale.pitch * 0.3).min(3.5) };
                    let at = pos2(place.rail, place.center(self.stones + 1 - count).y);
                    Icon::Value(value).paint(ui.painter(), at, radius, colors.value(value));
                }
                ui.painter().rect_filled(handle(self.chosen), 2.0, color);
            } else {
                slider::paint(
                    ui.painter(),
                    view,
                    [notch(0), notch(most)],
                    notch(self.chosen),
                    place.knob,
                    color,
                );
            }
        }
        // The ring goes round all the coach's marks, so that it hides none.
        let (ring, radius) = match self.values {
            Some(_) => (handle(0).union(handle(most)).shrink2(vec2(3.0, 0.0)), 3.0),
            None => (
                Rect::from_center_size(notch(self.chosen), Vec2::splat(2.0 * place.knob)),
                place.knob,
            ),
        };
        view.focus_ring(ui, response, ring, radius);
    }
}
