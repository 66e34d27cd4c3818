//! The race's track: the numbers from 0 to the goal, and who said each. The heap is what remains
//! to be counted, so its top piece is the next number.

use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::heap::Heap;
use super::{Piece, Places, last_piece, marks};
use crate::gui::kit::theme::{GAP, OUTLINE, RADIUS, STRONG_OUTLINE};
use crate::gui::kit::{Icon, Text, View};
use crate::rules::{Game, Seat};
use crate::text::say;

/// The radius of a number's disc, as a share of its place.
const DISC: f32 = 0.39;
/// Lines of this length do not put the winning numbers one under another.
const PER_LINE: u8 = 7;

pub struct Track {
    places: Places,
    goal: u8,
}

impl Track {
    pub fn new(rect: Rect, goal: u8, bundle: Option<u8>) -> Self {
        let rect = rect.shrink2(vec2(2.0 * GAP, 0.5 * GAP));
        let per_line = match bundle {
            Some(_) => Places::best_per_line(rect, Piece::Token, goal + 1, bundle, false),
            None => PER_LINE,
        };
        Self { places: Places::in_lines(rect, Piece::Token, f32::from(goal + 1), per_line), goal }
    }

    /// Gives the step that the user has just chosen: up to the number under the pointer.
    pub fn show(&self, ui: &Ui, view: &View, heap: &Heap) -> Option<u8> {
        let reached = self.goal.saturating_sub(heap.stones);
        let bounds = self.places.bounds(self.goal + 1);
        let keys = say!(view.words, "track-keys");
        let input = heap.interact(ui, view, bounds, keys, |pointer| {
            self.places.nearest(pointer, self.goal + 1).saturating_sub(reached)
        });
        let side = self.places.place(0).width();
        let frames = |first: u8, count: u8| {
            let lines = self.places.around(first..first + count);
            lines.into_iter().map(|line| line.shrink(side * 0.035))
        };
        for group in heap.groups() {
            let first = (self.goal + 1).saturating_sub(group.below + group.size);
            for frame in frames(first, group.size) {
                marks::group_frame(ui, view, frame, side / 2.0, &group);
            }
        }
        self.paint_road(ui, view);
        for number in 0..=self.goal {
            self.paint_number(ui, view, heap, number, input.hovered);
        }
        if let Some(rule) = heap.ending() {
            let corner = self.places.place(self.goal).center() + vec2(0.3, 0.3) * side;
            last_piece::paint(ui.painter(), view.colors, corner, side * 0.17, rule);
        }
        if let Some(count) = heap.advised {
            let outline = Stroke::new(STRONG_OUTLINE, view.colors.advice);
            for frame in frames(reached + 1, count) {
                ui.painter().rect_stroke(frame, side / 2.0, outline, StrokeKind::Inside);
            }
        }
        for count in heap.winning_takes() {
            let corner = self.places.place(reached + count).center() + vec2(0.28, -0.28) * side;
            marks::winning_disc(ui, view, corner, side * 0.2);
        }
        view.focus_ring(ui, &input.response, bounds, RADIUS);
        input.chosen
    }

    /// From each number to the next, and back between two lines to the start of the lower one.
    fn paint_road(&self, ui: &Ui, view: &View) {
        let side = self.places.place(0).width();
        let stroke = Stroke::new(side * 0.05, view.colors.line);
        let lines = self.places.around(0..self.goal + 1);
        let inset = vec2(side / 2.0, 0.0);
        for line in &lines {
            ui.painter()
                .line_segment([line.left_center() + inset, line.right_center() - inset], stroke);
        }
        for (upper, lower) in lines.iter().zip(lines.iter().skip(1)) {
            let turns = [
                (upper.right_center() - inset, upper.right_bottom() - inset, 1.0),
                (lower.left_center() + inset, lower.left_top() + inset, -1.0),
            ];
            for (from, to, outwards) in turns {
                let pull = vec2(outwards * side * 0.75, 0.0);
                let points = [from, from + pull, to + pull, to];
                let clear = Color32::TRANSPARENT;
                ui.painter()
                    .add(CubicBezierShape::from_points_stroke(points, false, clear, stroke));
            }
            ui.painter().line_segment(turns.map(|(_, to, _)| to), stroke);
        }
    }

    /// A number that a player stopped on is filled, and one that they passed is tinted. Both
    /// carry the player's mark.
    fn paint_number(&self, ui: &Ui, view: &View, heap: &Heap, number: u8, hovered: u8) {
        let colors = view.colors;
        let place = self.places.place(number);
        let (center, radius) = (place.center(), place.width() * DISC);
        let ahead = number.saturating_sub(self.goal.saturating_sub(heap.stones));
        let turn = heap.table.turn();
        let passed = |seat: Seat| (colors.tint(colors.player(seat)), colors.player(seat));
        let said = self.said(heap, number);
        let (fill, ink) = match said {
            Some((seat, true)) => (colors.player(seat), colors.card),
            Some((seat, false)) => passed(seat),
            None if ahead == 0 => (colors.well, colors.muted),
            None if ahead <= heap.chosen.max(hovered) => passed(turn),
            None => (colors.card, colors.ink),
        };
        let edge = if (1..=heap.chosen).contains(&ahead) {
            Stroke::new(radius * 0.14, colors.player(turn))
        } else if heap.groups().iter().any(|group| number + group.below == self.goal) {
            // Each of the coach's bundles ends on a winning number.
            Stroke::new(radius * 0.14, colors.advice)
        } else if number == self.goal {
            Stroke::new(radius * 0.14, colors.token)
        } else {
            Stroke::new(OUTLINE, if said.is_some() { fill } else { colors.line })
        };
        ui.painter().circle(center, radius - edge.width, fill, edge);
        let mut label = Rect::from_center_size(center, Vec2::splat(2.0 * radius));
        if said.is_some() {
            label = label.translate(vec2(0.0, -0.16 * radius));
            Icon::Dot.paint(ui.painter(), center + vec2(0.0, 0.56 * radius), 0.12 * radius, ink);
        }
        Text::new(number.to_string(), radius * 0.95, ink).bold().paint(ui, label);
    }

    /// Who counted this number, and whether they stopped on it.
    fn said(&self, heap: &Heap, number: u8) -> Option<(Seat, bool)> {
        let level = self.goal + 1 - number;
        let (before, take) = heap.taking_of(level)?;
        Some((before.turn(), before.stones() == u16::from(level + take.count() - 1)))
    }
}
