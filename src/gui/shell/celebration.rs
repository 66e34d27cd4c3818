//! Confetti for a win and stars for a personal best. They fly over the page, and take no input.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, lerp, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::gui::kit::theme::Palette;
use crate::gui::kit::{View, signs};

/// How soon the air stops a piece: the larger, the sooner.
const DRAG: f32 = 5.5;
/// How far a piece has sunk by the end, as a share of the window's height.
const FALL: f32 = 0.3;
/// The last share of its flight, over which a piece shrinks to nothing.
const VANISHING: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Celebration {
    /// Confetti.
    Win,
    /// Stars. They join the confetti of the win, if that is still in the air.
    Best,
}

impl Celebration {
    fn seconds(self) -> f32 {
        match self {
            Self::Win => 1.2,
            Self::Best => 1.6,
        }
    }

    fn pieces(self) -> usize {
        match self {
            Self::Win => 110,
            Self::Best => 44,
        }
    }
}

/// The latest celebration of each kind, and when it began.
#[derive(Default)]
pub struct Celebrations(Vec<(Celebration, f64)>);

impl Celebrations {
    pub fn begin(&mut self, celebration: Celebration, now: f64) {
        self.0.retain(|(other, _)| *other != celebration);
        self.0.push((celebration, now));
    }

    pub fn latest(&self) -> Option<Celebration> {
        self.0.last().map(|&(celebration, _)| celebration)
    }

    /// Frames are drawn until the last piece has gone.
    pub fn paint(&self, ui: &Ui, view: &View, rect: Rect) {
        for &(celebration, began) in &self.0 {
            let progress = (ui.time() - began) as f32 / celebration.seconds();
            if view.motion && progress < 1.0 {
                paint_burst(ui.painter(), view.colors, rect, celebration, progress);
                ui.request_repaint();
            }
        }
    }
}

/// Pieces are thrown up from the two lower corners in turn.
fn paint_burst(painter: &Painter, colors: &Palette, rect: Rect, kind: Celebration, progress: f32) {
    // The same seed in each frame gives each piece the same flight.
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(kind as u64);
    let gold = colors.unpaired_stone;
    let inks = [colors.players[0], colors.players[1], colors.advice, gold];
    let thrown = 1.0 - (-DRAG * progress).exp();
    let sunk = vec2(0.0, FALL * progress * progress);
    let left_of_it = ((1.0 - progress) / VANISHING).min(1.0);
    for at in 0..kind.pieces() {
        let mut between = |low: f32, high: f32| lerp(low..=high, dice.random::<f32>());
        let (corner, inwards) =
            if at % 2 == 0 { (rect.left_bottom(), 1.0) } else { (rect.right_bottom(), -1.0) };
        let height = between(0.1, 1.0).sqrt();
        let furthest = match kind {
            // The higher it goes, the further it may stray from the side: little meets the board.
            Celebration::Win => 0.48 * height * height,
            Celebration::Best => 0.9,
        };
        let throw = vec2(inwards * between(0.01, furthest), -height);
        let center = corner + (throw * thrown + sunk) * rect.size();
        let angle = between(0.0, TAU) + between(-TAU, TAU) * progress;
        let size = between(0.7, 1.0) * left_of_it;
        let flutter = (between(0.0, TAU) + between(6.0, 14.0) * progress).cos();
        match kind {
            Celebration::Win => {
                let half = vec2(7.5, 1.0 + 3.5 * flutter.abs()) * size;
                paint_paper(painter, center, half, angle, inks[at / 2 % inks.len()]);
            }
            Celebration::Best => signs::turned_star(painter, center, 17.0 * size, angle, gold),
        }
    }
}

fn paint_paper(painter: &Painter, center: Pos2, half: Vec2, angle: f32, color: Color32) {
    let along = Vec2::angled(angle) * half.x;
    let across = Vec2::angled(angle).rot90() * half.y;
    let corners = [along + across, along - across, -along - across, -along + across];
    painter.add(Shape::convex_polygon(corners.map(|it| center + it).into(), color, Stroke::NONE));
}
