//! The signs that a child reads before any word: a star, a tick, a crown and a pointing hand.
//!
//! ```text
//! Block::painted(|ui, view, rect| signs::tick(ui.painter(), view.colors, rect.center(), radius))
//! ```

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::theme::{OUTLINE, Palette};
use super::{Icon, View};

/// A star that points up.
pub fn star(painter: &Painter, center: Pos2, radius: f32, color: Color32) {
    turned_star(painter, center, radius, -FRAC_PI_2, color);
}

/// egui fills convex shapes only, so a star is five kites, each reaching back over its middle.
pub fn turned_star(painter: &Painter, center: Pos2, radius: f32, angle: f32, color: Color32) {
    for arm in 0..5_u8 {
        let tip = angle + TAU * f32::from(arm) / 5.0;
        let point = |turn: f32, reach: f32| center + Vec2::angled(tip + turn) * radius * reach;
        let kite =
            vec![point(0.0, 1.0), point(PI / 5.0, 0.48), point(PI, 0.4), point(-PI / 5.0, 0.48)];
        painter.add(Shape::convex_polygon(kite, color, Stroke::NONE));
    }
}

/// A star to win, which is gold from its foot up to `filled`, from 0 to 1. Once won it is larger and
/// has an outline, so that colour is not the only sign.
pub fn filling_star(painter: &Painter, colors: &Palette, center: Pos2, radius: f32, filled: f32) {
    if filled >= 1.0 {
        star(painter, center, radius, colors.caution);
        return star(painter, center, radius * 0.84, colors.token);
    }
    let radius = radius * 0.8;
    star(painter, center, radius, colors.card.lerp_to_gamma(colors.muted, 0.3));
    let square = Rect::from_center_size(center, Vec2::splat(2.0 * radius));
    let gold = square.with_min_y(square.bottom() - filled * square.height());
    star(&painter.with_clip_rect(gold), center, radius, colors.token);
}

pub fn tick(painter: &Painter, colors: &Palette, center: Pos2, radius: f32) {
    painter.circle(center, radius, colors.players[1], (OUTLINE, colors.card));
    Icon::Check.paint(painter, center, 0.68 * radius, colors.card);
}

/// The crown stands on `foot`.
pub fn crown(painter: &Painter, colors: &Palette, foot: Pos2, width: f32) {
    let at = |x: f32, y: f32| foot + vec2(x, -y) * width / 2.0;
    for (fill, outline) in
        [(colors.caution, (OUTLINE, colors.caution).into()), (colors.token, Stroke::NONE)]
    {
        for tip in [at(-1.0, 1.0), at(0.0, 1.25), at(1.0, 1.0)] {
            painter.add(Shape::convex_polygon(
                vec![at(-0.8, 0.0), tip, at(0.8, 0.0)],
                fill,
                outline,
            ));
        }
    }
}

/// A hand that shows where to press, with its finger on `tip`. It is `size` high.
pub fn hand(ui: &Ui, view: &View, tip: Pos2, size: f32) {
    // The finger, the three folded ones, the thumb and the palm, as left, top, width and height.
    const PARTS: [[f32; 4]; 6] = [
        [-0.1, 0.0, 0.2, 0.7],
        [0.08, 0.32, 0.18, 0.4],
        [0.24, 0.37, 0.18, 0.4],
        [0.39, 0.44, 0.17, 0.4],
        [-0.3, 0.52, 0.4, 0.22],
        [-0.12, 0.5, 0.66, 0.5],
    ];
    let outline = Stroke::new(OUTLINE, view.colors.ink);
    for stroke in [outline, Stroke::NONE] {
        for [left, top, width, height] in PARTS {
            let part =
                Rect::from_min_size(tip + vec2(left, top) * size, vec2(width, height) * size);
            let radius = part.size().min_elem() / 2.0;
            ui.painter().rect(part, radius, view.colors.card, stroke, StrokeKind::Outside);
        }
    }
}
