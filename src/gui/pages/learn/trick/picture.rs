//! What is drawn above the numbers: the pieces, the race's hops, or the reveal's arrows.

use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::TrickPage;
use super::layout::StripLayout;
use crate::gui::boards::nim::{Look, Piece};
use crate::gui::kit::theme::{OUTLINE, STRONG_OUTLINE};
use crate::gui::kit::{Icon, View};
use crate::learn::trick::{PUPIL, TrickStage};
use crate::rules::Game;

/// Of the room above a cell, where that holds both a piece and arrows.
const ARROWS_SHARE: f32 = 0.45;
const ARROWS_ALONE_SHARE: f32 = 0.75;
const LOWEST_FOR_BOTH: f32 = 80.0;
const ARROW_HEAD: f32 = 3.4;
const THICK_ARROW: f32 = 1.6 * STRONG_OUTLINE;

impl TrickPage {
    /// `previewed` is the move whose button is pointed at.
    pub(super) fn paint_above(
        &self,
        ui: &Ui,
        view: &View,
        layout: &StripLayout,
        previewed: Option<u8>,
    ) {
        let piece = Piece::of(self.table.pieces);
        match (self.search.stage(), piece) {
            (TrickStage::Folded | TrickStage::Rule, _) => {}
            (TrickStage::Step(number), _) => {
                if let Some(piece) = piece.filter(|_| has_room_for_both(layout)) {
                    self.paint_row_of(ui, view, layout, piece, number);
                }
                self.paint_moves_from(ui, view, layout, number);
            }
            (_, Some(piece)) => self.paint_pieces(ui, view, layout, piece, previewed),
            (_, None) => self.paint_race(ui, view, layout, previewed),
        }
    }

    /// The piece above a number is the last one of a row that long.
    fn paint_pieces(
        &self,
        ui: &Ui,
        view: &View,
        layout: &StripLayout,
        piece: Piece,
        take: Option<u8>,
    ) {
        let game = self.search.game();
        let is_playing = self.search.is_playing();
        let hops = game.moves();
        let progress = view.progress(ui, self.changed_at);
        for number in 1..=self.search.strip().last() {
            let mut place = layout.above(number);
            if piece.is_round() {
                place = place.with_min_y(place.top().max(place.bottom() - 1.4 * place.width()));
            }
            let taken_by = hops.iter().find(|hop| (hop.to + 1..=hop.from).contains(&number));
            let look = if !is_playing || number + take.unwrap_or(0) <= game.number() {
                Look::Plain
            } else if number <= game.number() {
                Look::Chosen(game.position().turn())
            } else {
                Look::Trace(taken_by.map(|hop| hop.seat))
            };
            self.paint_piece(ui, view, piece, number, place, look);
            if let Some(hop) = taken_by.filter(|&hop| is_playing && hops.last() == Some(hop)) {
                let mut fading = ui.painter().clone();
                fading.multiply_opacity(1.0 - progress);
                piece.paint(&fading, view.colors, place, Look::Chosen(hop.seat));
            }
        }
    }

    /// Each move is a hop in its player's colour, under their mark.
    fn paint_race(&self, ui: &Ui, view: &View, layout: &StripLayout, previewed: Option<u8>) {
        let colors = view.colors;
        paint_flag(ui, view, layout.above(0));
        if !self.search.is_playing() {
            return;
        }
        let game = self.search.game();
        for hop in game.moves() {
            let color = colors.player(hop.seat);
            let top = paint_arrow(ui, layout, hop.from, hop.to, Stroke::new(THICK_ARROW, color));
            let room = layout.above(hop.to);
            let radius = (room.width() * 0.2).min(room.height() * 0.18);
            // With little room, the mark sits on its arch.
            let center =
                if has_room_for_both(layout) { top - vec2(0.0, 2.0 * radius) } else { top };
            ui.painter().circle_filled(center, 1.5 * radius, colors.page);
            Icon::Dot.paint(ui.painter(), center, 0.7 * radius, color);
        }
        if let Some(to) = previewed.and_then(|count| game.number().checked_sub(count)) {
            let stroke = Stroke::new(OUTLINE, colors.player(game.position().turn()));
            paint_arrow(ui, layout, game.number(), to, stroke);
        }
    }

    /// That many pieces, above the arrows, with those of the winning move picked out.
    fn paint_row_of(&self, ui: &Ui, view: &View, layout: &StripLayout, piece: Piece, count: u8) {
        let left = self.search.strip().winning_way(count).unwrap_or(count);
        for number in 1..=count {
            let (place, _) = layout.above(number).split_top_bottom_at_fraction(1.0 - ARROWS_SHARE);
            let look = if number > left { Look::Chosen(PUPIL) } else { Look::Plain };
            self.paint_piece(ui, view, piece, number, place, look);
        }
    }

    fn paint_piece(&self, ui: &Ui, view: &View, piece: Piece, number: u8, place: Rect, look: Look) {
        piece.paint(ui.painter(), view.colors, place, look);
        if number == 1 && !matches!(look, Look::Trace(_)) {
            let rule = self.table.nim.variant().last_stone();
            piece.mark_as_last(ui.painter(), view.colors, place, rule);
        }
    }

    /// An arrow for each move. The one that wins is thick, and lies over the others.
    fn paint_moves_from(&self, ui: &Ui, view: &View, layout: &StripLayout, number: u8) {
        let strip = self.search.strip();
        let color = |to| view.colors.value(view.words.numbering().value(strip.value(to)));
        let way = strip.winning_way(number);
        for to in strip.reached_from(number).into_iter().filter(|&to| Some(to) != way) {
            let color = if way.is_some() { view.colors.stones[1] } else { color(to) };
            paint_arrow(ui, layout, number, to, Stroke::new(STRONG_OUTLINE, color));
        }
        if let Some(to) = way {
            paint_arrow(ui, layout, number, to, Stroke::new(THICK_ARROW, color(to)));
        }
    }
}

/// Whether there is room for pieces or marks above the arrows.
fn has_room_for_both(layout: &StripLayout) -> bool {
    layout.above(0).height() >= LOWEST_FOR_BOTH
}

/// An arch from one number to another. Between lines it runs off the end of one, and comes back at
/// the start of the next. Gives its middle.
fn paint_arrow(ui: &Ui, layout: &StripLayout, from: u8, to: u8, stroke: Stroke) -> Pos2 {
    let (start, end) = (layout.unwrapped_cell(from), layout.unwrapped_cell(to));
    // The arrow leaves a little to one side, clear of any arrow that lands there.
    let aside = 0.22 * start.width() * (end.left() - start.left()).signum();
    let start = start.center_top() + vec2(aside, 0.0);
    let tip = end.center_top();
    let share = if has_room_for_both(layout) { ARROWS_SHARE } else { ARROWS_ALONE_SHARE };
    let room = layout.above(from).height() * share;
    let span = (start.x - tip.x).abs();
    // A curve rises three quarters of its pull, so the longest arch stays within its room.
    let pull = 1.3 * room * span / (span + 0.5 * room);
    let head = (ARROW_HEAD * stroke.width).min(0.55 * room);
    let neck = tip + Vec2::UP * head;
    let points = [start, start + Vec2::UP * pull, tip + Vec2::UP * pull.max(2.0 * head), neck];
    let curve = CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke);
    let mut middle = curve.sample(0.5);
    let side = vec2(0.55 * head, 0.0);
    let point =
        Shape::convex_polygon(vec![tip, neck - side, neck + side], stroke.color, Stroke::NONE);
    let arrow = Shape::Vec(vec![curve.into(), point]);

    let unwrapped_middle = middle;
    for (line, shift) in layout.lines_between(from, to) {
        let mut part = arrow.clone();
        part.translate(shift);
        ui.painter().with_clip_rect(line).add(part);
        if line.x_range().contains(unwrapped_middle.x + shift.x) {
            middle = unwrapped_middle + shift;
        }
    }
    middle
}

/// The race's goal.
fn paint_flag(ui: &Ui, view: &View, room: Rect) {
    let width = room.width().min(0.6 * room.height());
    let foot = room.center_bottom() + vec2(0.3 * width, 0.0);
    let top = foot - vec2(0.0, (3.0 * width).min(0.9 * room.height()));
    let cloth = vec![top, top + vec2(0.0, 0.8 * width), top + vec2(-1.1, 0.4) * width];
    ui.painter().add(Shape::convex_polygon(cloth, view.colors.token, Stroke::NONE));
    ui.painter().line_segment([foot, top], (STRONG_OUTLINE, view.colors.muted));
}
