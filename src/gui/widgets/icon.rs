//! Marks and icons, painted so that they need no font and stay sharp at any size.

use std::f32::consts::{FRAC_PI_2, TAU};

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::rules::Seat;
use crate::strategy::Value;

/// A line with round ends. The colour must be opaque, since the ends overlap the line.
pub fn round_line(painter: &Painter, ends: [Pos2; 2], stroke: Stroke) {
    painter.line_segment(ends, stroke);
    for end in ends {
        painter.circle_filled(end, stroke.width / 2.0, stroke.color);
    }
}

/// A seat's X or O, `drawn` of the way from 0 to 1.
pub fn mark(painter: &Painter, seat: Seat, center: Pos2, radius: f32, color: Color32, drawn: f32) {
    let stroke = Stroke::new((radius * 0.3).max(2.0), color);
    match seat {
        Seat::First => {
            for (start, corner) in [(0.0, vec2(-1.0, -1.0)), (1.0, vec2(1.0, -1.0))] {
                let (reach, part) = (corner * radius * 0.84, (2.0 * drawn - start).min(1.0));
                if part > 0.0 {
                    round_line(
                        painter,
                        [center + reach, center + reach * (1.0 - 2.0 * part)],
                        stroke,
                    );
                }
            }
        }
        // egui strokes a circle outside its radius.
        Seat::Second if drawn >= 1.0 => {
            _ = painter.circle_stroke(center, radius * 0.92 - stroke.width / 2.0, stroke)
        }
        Seat::Second => {
            let at = |step: u8| {
                center
                    + Vec2::angled(TAU * drawn * f32::from(step) / 48.0 - FRAC_PI_2) * radius * 0.92
            };
            painter.line((0..=48).map(at).collect(), stroke);
            for end in [0, 48] {
                painter.circle_filled(at(end), stroke.width / 2.0, color);
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    More,
    Down,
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
    /// Up for a win, level for a draw, down for a loss.
    Value(Value),
}

impl Icon {
    pub fn paint(self, painter: &Painter, center: Pos2, radius: f32, color: Color32) {
        let flip = if self == Self::Redo { -1.0 } else { 1.0 };
        let at = |&(x, y): &(f32, f32)| center + vec2(x * flip, y) * radius;
        let strokes: &[&[(f32, f32)]] = match self {
            Self::Mark(seat) => return mark(painter, seat, center, radius, color, 1.0),
            Self::More => {
                for x in [-1.0, 0.0, 1.0] {
                    painter.circle_filled(at(&(x, 0.0)), radius * 0.28, color);
                }
                return;
            }
            Self::Value(value) => {
                let shapes: &[&[(f32, f32)]] = match value {
                    Value::Win => &[&[(0.0, -0.9), (1.0, 0.8), (-1.0, 0.8)]],
                    Value::Loss => &[&[(-1.0, -0.8), (1.0, -0.8), (0.0, 0.9)]],
                    Value::Draw => &[
                        &[(-0.9, -0.6), (0.9, -0.6), (0.9, -0.18), (-0.9, -0.18)],
                        &[(-0.9, 0.18), (0.9, 0.18), (0.9, 0.6), (-0.9, 0.6)],
                    ],
                };
                for corners in shapes {
                    painter.add(Shape::convex_polygon(
                        corners.iter().map(at).collect(),
                        color,
                        Stroke::NONE,
                    ));
                }
                return;
            }
            Self::Down => &[&[(-0.55, -0.22), (0.0, 0.33), (0.55, -0.22)]],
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
        };
        for points in strokes {
            painter.line(points.iter().map(at).collect(), Stroke::new(1.6, color));
        }
    }
}
