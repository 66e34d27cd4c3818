//! A cup and its beads: one by one while they fit, then counted, then as shares of the cup.

use eframe::egui::{Rect, Shape, Stroke, StrokeKind, Ui, vec2};

use super::beads::BeadPile;
use crate::gui::kit::theme::{
    BODY, CONTROL, GAP, HAIRLINE, SMALL, SMALLEST, STRONG_OUTLINE, Space, THIN_OUTLINE,
};
use crate::gui::kit::{Block, Cut, Text, View, stack};

/// The room for one bead, with its share of the gaps.
const LARGEST_BEAD: f32 = 34.0;
const SMALLEST_BEAD: f32 = 15.0;
/// Sizing every cup for this many rows gives the classroom's beads one size.
const FEWEST_ROWS: u64 = 3;
/// With more kinds of bead in a cup, their counts are smaller.
const FEW_KINDS: usize = 4;
/// How far in each side of a cup leans, as a share of its width.
const TAPER: f32 = 0.09;

/// `piles` has no empty one.
pub fn paint(ui: &Ui, view: &View, rect: Rect, piles: &[BeadPile], is_in_use: bool) {
    let colors = view.colors;
    let lean = if rect.width() < CONTROL { 0.0 } else { rect.width() * TAPER };
    let foot = rect.shrink2(vec2(lean, 0.0));
    let outline = vec![rect.left_top(), foot.left_bottom(), foot.right_bottom(), rect.right_top()];
    ui.painter().add(Shape::convex_polygon(outline.clone(), colors.card, Stroke::NONE));

    let inside = foot.shrink2(vec2((rect.width() * 0.03).max(HAIRLINE), GAP / 4.0));
    let all: u64 = piles.iter().map(|pile| u64::from(pile.count)).sum();
    if let Some((per_row, pitch)) = packing(inside, all) {
        paint_singly(ui, view, inside, piles, per_row, pitch);
    } else if inside.width() >= CONTROL.max(inside.width() * 0.36 + widest_count(view, piles))
        && piles.len() as f32 * SMALLEST_BEAD <= inside.height()
    {
        paint_counts(ui, view, inside, piles);
    } else {
        paint_shares(ui, view, inside, piles, all);
    }
    let stroke = if is_in_use { (STRONG_OUTLINE, colors.ink) } else { (THIN_OUTLINE, colors.line) };
    ui.painter().add(Shape::line(outline, stroke));
}

/// How many beads on a row make them largest, and the room for each. `None` if they are too many.
fn packing(room: Rect, beads: u64) -> Option<(u64, f32)> {
    let pitch = |per_row: u64| {
        let rows = beads.div_ceil(per_row).max(FEWEST_ROWS);
        (room.width() / per_row as f32).min(room.height() / rows as f32).min(LARGEST_BEAD)
    };
    let best = (1..=4).rev().map(|it| (it, pitch(it))).max_by(|a, b| a.1.total_cmp(&b.1));
    best.filter(|&(_, pitch)| pitch >= SMALLEST_BEAD)
}

fn paint_singly(ui: &Ui, view: &View, room: Rect, piles: &[BeadPile], per_row: u64, pitch: f32) {
    let first = room.center_bottom() - vec2(per_row as f32 - 1.0, 1.0) * pitch / 2.0;
    let beads = piles.iter().flat_map(|pile| (0..pile.count).map(move |_| pile));
    for (at, bead) in (0_u64..).zip(beads) {
        let center = first + vec2((at % per_row) as f32, -((at / per_row) as f32)) * pitch;
        bead.paint_bead(ui, view, center, pitch * 0.47);
    }
}

fn paint_counts(ui: &Ui, view: &View, mut room: Rect, piles: &[BeadPile]) {
    let pitch = (room.height() / piles.len() as f32).min(room.width() * 0.36).min(LARGEST_BEAD);
    for pile in piles {
        let mut line = room.cut_bottom(pitch + HAIRLINE);
        pile.paint_bead(ui, view, line.cut_left(pitch).center(), pitch * 0.47);
        let count = view.words.long_number(pile.count.into());
        // Without the sign, a bead's own number reads as the count's first digit.
        let count = if line.width() >= CONTROL - GAP { format!("×{count}") } else { count };
        let line = Rect::from_center_size(line.center(), vec2(line.width(), SMALL));
        Text::new(count, SMALL + 1.0, view.colors.ink).semibold().paint(ui, line);
    }
}

/// A band for each kind, as tall as its share, and numbered if that leaves room.
fn paint_shares(ui: &Ui, view: &View, mut room: Rect, piles: &[BeadPile], all: u64) {
    let (colors, height) = (view.colors, room.height());
    for pile in piles {
        let band = room.cut_bottom(height * pile.count as f32 / all as f32);
        let color = pile.color(colors);
        if pile.is_wrong {
            ui.painter().rect_stroke(band, 0.0, (HAIRLINE, color), StrokeKind::Inside);
            ui.painter().line_segment([band.left_bottom(), band.right_top()], (HAIRLINE, color));
        } else {
            let gap = (band.height() / 8.0).min(HAIRLINE / 2.0);
            ui.painter().rect_filled(band.shrink2(vec2(0.0, gap)), 0.0, color);
        }
        if band.height() >= SMALLEST {
            let ink = pile.ink(colors);
            let size = (band.size().min_elem() * 0.7).clamp(SMALLEST, BODY);
            let place = Rect::from_center_size(band.center(), vec2(2.0 * size, size));
            Text::new(pile.take.to_string(), size, ink).bold().paint(ui, place);
        }
    }
}

/// Every kind of bead in one cup, each over its count.
pub fn contents(view: &View, piles: &[BeadPile]) -> Block<'static> {
    let are_few = piles.len() <= FEW_KINDS;
    let kinds = piles.iter().map(|&pile| {
        let bead = Block::painted(move |ui, view, rect| {
            pile.paint_bead(ui, view, rect.center(), rect.size().min_elem() / 2.0);
        });
        let size = if are_few { BODY } else { SMALLEST + 1.0 };
        let count = view.words.long_number(pile.count.into());
        let count = Text::new(count, size, view.colors.ink).semibold().unspoken_lines(1);
        stack![bead.height(2.0 * size), count].gap(Space::None)
    });
    Block::tiles(LARGEST_BEAD.max(widest_count(view, piles)), kinds).gap(Space::Tight)
}

/// The room that the longest count needs, at the smallest size of text.
fn widest_count(view: &View, piles: &[BeadPile]) -> f32 {
    let most = piles.iter().map(|pile| pile.count).max().unwrap_or(0);
    (view.words.long_number(most.into()).chars().count() + 1) as f32 * 0.65 * SMALLEST
}
