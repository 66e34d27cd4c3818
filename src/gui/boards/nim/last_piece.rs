//! The sign of the piece that ends the game: a star where it wins, and a bomb where it loses.

use eframe::egui::{Painter, Pos2, Stroke, vec2};

use crate::gui::kit::theme::Palette;
use crate::gui::kit::{Block, signs};
use crate::rules::nim::LastStone;

/// Below this radius, the two could not be told apart.
const SMALLEST: f32 = 8.0;
/// Beside a sentence that gives the rule.
const IN_TEXT: f32 = 10.0;

/// The sign, to stand beside the rule in words.
pub fn block(rule: LastStone) -> Block<'static> {
    let sign = Block::painted(move |ui, view, rect| {
        paint(ui.painter(), view.colors, rect.center(), IN_TEXT, rule);
    });
    sign.width(2.0 * IN_TEXT).height(2.0 * IN_TEXT).rigid()
}

/// The sign is on a disc, which stands out on any piece.
pub fn paint(painter: &Painter, colors: &Palette, center: Pos2, radius: f32, rule: LastStone) {
    let radius = radius.max(SMALLEST);
    match rule {
        LastStone::Wins => {
            painter.circle_filled(center, radius, colors.advice);
            signs::star(painter, center, 0.78 * radius, colors.card);
        }
        LastStone::Loses => bomb(painter, colors, center, radius),
    }
}

fn bomb(painter: &Painter, colors: &Palette, center: Pos2, radius: f32) {
    let at = |x: f32, y: f32| center + vec2(x, y) * radius;
    let edge = Stroke::new(0.1 * radius, colors.caution);
    painter.circle(center, radius - edge.width, colors.caution_ground, edge);
    painter.line_segment([at(0.0, 0.0), at(0.3, -0.34)], (0.3 * radius, colors.ink));
    painter.circle_filled(at(-0.12, 0.14), 0.5 * radius, colors.ink);
    painter.circle_filled(at(-0.3, -0.02), 0.1 * radius, colors.caution_ground);
    painter.circle_filled(at(0.44, -0.5), 0.19 * radius, colors.players[0]);
}
