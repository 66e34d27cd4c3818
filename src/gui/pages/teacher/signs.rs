//! A result by its shape as well as its colour.

use std::f32::consts::PI;

use eframe::egui::{Pos2, Shape, Stroke, Ui, Vec2};

use crate::gui::kit::theme::{OUTLINE, SMALL, SMALL_ICON, Space, THIN_OUTLINE};
use crate::gui::kit::{Block, Icon, Text, View, row};
use crate::store::PuzzleResult;

const HALF_DISC_STEPS: u8 = 8;

/// A disc, a half disc, a ring, a cross, a tick or a dot.
pub fn paint(ui: &Ui, view: &View, center: Pos2, result: Option<PuzzleResult>) {
    let (painter, colors) = (ui.painter(), view.colors);
    let ring =
        |width: f32, color| painter.circle_stroke(center, SMALL_ICON - width, (width, color));
    match result {
        Some(PuzzleResult::First) => {
            _ = painter.circle_filled(center, SMALL_ICON, colors.players[1])
        }
        Some(PuzzleResult::Retried) => {
            ring(THIN_OUTLINE, colors.advice);
            let angle = |step: u8| PI * (0.5 + f32::from(step) / f32::from(HALF_DISC_STEPS));
            let half = (0..=HALF_DISC_STEPS)
                .map(|step| center + Vec2::angled(angle(step)) * (SMALL_ICON - 1.0));
            painter.add(Shape::convex_polygon(half.collect(), colors.advice, Stroke::NONE));
        }
        Some(PuzzleResult::Hinted) => _ = ring(OUTLINE, colors.caution),
        Some(PuzzleResult::Failed) => {
            Icon::Close.paint(painter, center, SMALL_ICON, colors.players[0])
        }
        Some(PuzzleResult::Solved) => Icon::Check.paint(painter, center, SMALL_ICON, colors.ink),
        None => _ = painter.circle_filled(center, THIN_OUTLINE, colors.muted),
    }
}

/// Each sign with its meaning.
pub fn key(view: &View, meanings: Vec<(Option<PuzzleResult>, String)>) -> Block<'static> {
    let entry = |(result, meaning)| {
        let sign = Block::painted(move |ui, view, rect| paint(ui, view, rect.center(), result));
        let meaning = Text::new(meaning, SMALL - 1.0, view.colors.muted).unspoken();
        row![sign.width(3.0 * SMALL_ICON), meaning, Block::empty()].gap(Space::Tight)
    };
    Block::row(meanings.into_iter().map(entry)).wrapping().gap(Space::None)
}
