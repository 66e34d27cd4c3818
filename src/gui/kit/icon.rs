//! Marks and icons, painted so that they need no font and stay sharp at any size.
//!
//! ```text
//! Button::new("done", "").named(spoken_name).icon(Icon::Check)
//! Icon::Check.block(radius, view.colors.advice)
//! ```

use std::f32::consts::{FRAC_PI_2, TAU};

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::Block;
use crate::gui::kit::theme::OUTLINE;
use crate::rules::Seat;
use crate::strategy::Value;

const ICON_LINE: f32 = 1.6;
/// The straight pieces in an O that is still being drawn.
const ARC_STEPS: u8 = 48;

/// Points in a square from -1 to 1.
type Points = &'static [(f32, f32)];

/// A line with round ends. The colour must be opaque, since the ends overlap the line.
pub fn round_line(painter: &Painter, ends: [Pos2; 2], stroke: Stroke) {
    painter.line_segment(ends, stroke);
    for end in ends {
        painter.circle_filled(end, stroke.width / 2.0, stroke.color);
    }
}

/// A seat's X or O, `drawn` of the way from 0 to 1.
pub fn mark(painter: &Painter, seat: Seat, center: Pos2, radius: f32, color: Color32, drawn: f32) {
    let stroke = Stroke::new((radius * 0.3).max(OUTLINE), color);
    match seat {
        Seat::First => cross(painter, center, radius, stroke, drawn),
        Seat::Second => ring(painter, center, radius, stroke, drawn),
    }
}

/// One diagonal is drawn in the first half of the animation, and the other in the second.
fn cross(painter: &Painter, center: Pos2, radius: f32, stroke: Stroke, drawn: f32) {
    for (start, corner) in [(0.0, vec2(-1.0, -1.0)), (1.0, vec2(1.0, -1.0))] {
        let reach = corner * radius * 0.84;
        let part = (2.0 * drawn - start).min(1.0);
        if part > 0.0 {
            round_line(painter, [center + reach, center + reach * (1.0 - 2.0 * part)], stroke);
        }
    }
}

/// The ring is drawn clockwise from the top.
fn ring(painter: &Painter, center: Pos2, radius: f32, stroke: Stroke, drawn: f32) {
    if drawn >= 1.0 {
        // egui strokes a circle outside its radius.
        painter.circle_stroke(center, radius * 0.92 - stroke.width / 2.0, stroke);
        return;
    }
    let point = |step: u8| {
        let angle = TAU * drawn * f32::from(step) / f32::from(ARC_STEPS) - FRAC_PI_2;
        center + Vec2::angled(angle) * radius * 0.92
    };
    painter.line((0..=ARC_STEPS).map(point).collect(), stroke);
    for end in [0, ARC_STEPS] {
        painter.circle_filled(point(end), stroke.width / 2.0, stroke.color);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    More,
    Down,
    Left,
    Right,
    Undo,
    Redo,
    Check,
    Close,
    Plus,
    Minus,
    Pencil,
    Bin,
    Copy,
    Mark(Seat),
    /// A seat's colour, in a game with no marks.
    Dot,
    /// A warning sign, on a move that was a mistake.
    Mistake,
    /// Up for a win, level for a draw, down for a loss.
    Value(Value),
}

impl Icon {
    /// As a block of its own width.
    pub fn block<'a>(self, radius: f32, color: Color32) -> Block<'a> {
        let block = Block::painted(move |ui, _, rect| {
            self.paint(ui.painter(), rect.center(), radius, color)
        });
        block.measured(move |_, _, _| Vec2::splat(2.0 * radius)).rigid()
    }

    pub fn paint(self, painter: &Painter, center: Pos2, radius: f32, color: Color32) {
        let flip = if self == Self::Redo { -1.0 } else { 1.0 };
        let at = |&(x, y): &(f32, f32)| center + vec2(x * flip, y) * radius;
        match self {
            Self::Mark(seat) => mark(painter, seat, center, radius, color, 1.0),
            Self::Mistake => {
                let corners = [(0.0, -0.9), (1.0, 0.85), (-1.0, 0.85)].iter().map(at).collect();
                let stroke = Stroke::new((0.18 * radius).max(ICON_LINE), color);
                painter.add(Shape::closed_line(corners, stroke));
                painter.line_segment([at(&(0.0, -0.25)), at(&(0.0, 0.25))], stroke);
                painter.circle_filled(at(&(0.0, 0.52)), 0.6 * stroke.width, color);
            }
            Self::Dot => _ = painter.circle_filled(center, radius, color),
            Self::More => {
                for x in [-1.0, 0.0, 1.0] {
                    painter.circle_filled(at(&(x, 0.0)), radius * 0.28, color);
                }
            }
            Self::Value(value) => {
                for corners in value_polygons(value) {
                    let corners = corners.iter().map(at).collect();
                    painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
                }
            }
            _ => {
                for points in self.lines() {
                    painter.line(points.iter().map(at).collect(), Stroke::new(ICON_LINE, color));
                }
            }
        }
    }

    /// The lines of an icon that is made of lines. Redo has those of Undo, and is painted flipped.
    fn lines(self) -> &'static [Points] {
        match self {
            Self::Mark(_) | Self::Dot | Self::Mistake | Self::More | Self::Value(_) => &[],
            Self::Down => &[&[(-0.55, -0.22), (0.0, 0.33), (0.55, -0.22)]],
            Self::Left => &[&[(0.35, -0.75), (-0.4, 0.0), (0.35, 0.75)]],
            Self::Right => &[&[(-0.35, -0.75), (0.4, 0.0), (-0.35, 0.75)]],
            Self::Undo | Self::Redo => &[
                &[(-0.4, -0.95), (-0.95, -0.4), (-0.4, 0.15)],
                &[
                    (-0.9, -0.4),
                    (0.3, -0.4),
                    (0.63, -0.31),
                    (0.86, -0.08),
                    (0.95, 0.25),
                    (0.86, 0.58),
                    (0.63, 0.81),
                    (0.3, 0.9),
                    (-0.2, 0.9),
                ],
            ],
            Self::Check => &[&[(-0.75, 0.05), (-0.25, 0.55), (0.75, -0.55)]],
            Self::Close => &[&[(-0.65, -0.65), (0.65, 0.65)], &[(0.65, -0.65), (-0.65, 0.65)]],
            Self::Plus => &[&[(-0.75, 0.0), (0.75, 0.0)], &[(0.0, -0.75), (0.0, 0.75)]],
            Self::Minus => &[&[(-0.75, 0.0), (0.75, 0.0)]],
            Self::Pencil => &[&[
                (-0.85, 0.85),
                (-0.72, 0.25),
                (0.42, -0.9),
                (0.9, -0.42),
                (-0.25, 0.72),
                (-0.85, 0.85),
            ]],
            Self::Bin => &[
                &[(-0.85, -0.55), (0.85, -0.55)],
                &[(-0.3, -0.55), (-0.3, -0.92), (0.3, -0.92), (0.3, -0.55)],
                &[(-0.62, -0.55), (-0.5, 0.92), (0.5, 0.92), (0.62, -0.55)],
            ],
            Self::Copy => &[
                &[(-0.85, -0.4), (0.4, -0.4), (0.4, 0.85), (-0.85, 0.85), (-0.85, -0.4)],
                &[(-0.35, -0.85), (0.85, -0.85), (0.85, 0.35)],
            ],
        }
    }
}

fn value_polygons(value: Value) -> &'static [Points] {
    match value {
        Value::Win => &[&[(0.0, -0.9), (1.0, 0.8), (-1.0, 0.8)]],
        Value::Loss => &[&[(-1.0, -0.8), (1.0, -0.8), (0.0, 0.9)]],
        Value::Draw => &[
            &[(-0.9, -0.6), (0.9, -0.6), (0.9, -0.18), (-0.9, -0.18)],
            &[(-0.9, 0.18), (0.9, 0.18), (0.9, 0.6), (-0.9, 0.6)],
        ],
    }
}
