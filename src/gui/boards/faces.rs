//! The computer's faces, one for each level. They keep their own colours in every theme, and have an
//! outline, so that they show on any ground.

use std::f32::consts::PI;

use eframe::egui::{Color32, Id, Painter, Pos2, Rect, Shape, Stroke, Ui, lerp, vec2};

use crate::gui::kit::View;
use crate::gui::kit::theme::Palette;
use crate::strategy::Level;

/// A point in a square from -1 to 1.
type Spot = (f32, f32);

/// A colour as `0xrrggbb`, and a shape.
#[derive(Clone, Copy)]
enum Part {
    /// With its middle and its radii.
    Oval(u32, Spot, Spot),
    Triangle(u32, [Spot; 3]),
    Line(u32, [Spot; 4]),
}
use Part::{Line, Oval, Triangle};

/// Each part is also painted as in a mirror, so a face lists only its middle and its right half.
struct Face {
    outline: u32,
    /// What the outline goes around.
    head: &'static [Part],
    /// What no mood changes.
    features: &'static [Part],
    /// The middle of the right pupil, and its radius.
    eye: (Spot, f32),
    /// How far over the eye its brow is.
    brow: f32,
    /// The middle of the mouth, and half its width.
    mouth: (Spot, f32),
    /// A beak needs no mouth to wait or to think.
    has_beak: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Waits,
    Thinks,
    Cheers,
    Sulks,
}

const DARK: u32 = 0x2a2320;
const WHITE: u32 = 0xffffff;
const PINK: u32 = 0xf2a3a8;
const BEAK: u32 = 0xe8701a;
const TEAR: u32 = 0x4aa3e8;

const CHICK: Face = Face {
    outline: 0x9a6a08,
    head: &[
        Oval(0xf9cf45, (0.0, -0.7), (0.1, 0.25)),
        Oval(0xf9cf45, (0.19, -0.6), (0.1, 0.19)),
        Oval(0xf9cf45, (0.0, 0.17), (0.8, 0.75)),
    ],
    features: &[
        Oval(0xf7a660, (0.52, 0.34), (0.15, 0.11)),
        Triangle(BEAK, [(-0.17, 0.2), (0.17, 0.2), (0.0, 0.44)]),
    ],
    eye: ((0.31, 0.02), 0.1),
    brow: 0.24,
    mouth: ((0.0, 0.56), 0.22),
    has_beak: true,
};

const RABBIT: Face = Face {
    outline: 0x6e665c,
    head: &[Oval(0xd9d2c7, (0.29, -0.46), (0.2, 0.51)), Oval(0xd9d2c7, (0.0, 0.37), (0.7, 0.57))],
    features: &[
        Oval(PINK, (0.29, -0.5), (0.085, 0.33)),
        Oval(WHITE, (0.12, 0.6), (0.19, 0.16)),
        Triangle(0xd9677a, [(-0.11, 0.42), (0.11, 0.42), (0.0, 0.56)]),
    ],
    eye: ((0.29, 0.24), 0.085),
    brow: 0.2,
    mouth: ((0.0, 0.66), 0.19),
    has_beak: false,
};

const FOX: Face = Face {
    outline: 0x8a3c0e,
    head: &[
        Triangle(0xe87f2e, [(0.12, -0.45), (0.76, -0.9), (0.78, -0.05)]),
        Oval(0xe87f2e, (0.0, 0.0), (0.78, 0.58)),
        Triangle(0xe87f2e, [(-0.92, 0.24), (0.92, 0.24), (0.0, 0.88)]),
    ],
    features: &[
        Triangle(0x6b2e10, [(0.42, -0.48), (0.67, -0.68), (0.67, -0.3)]),
        Triangle(0xfff6ea, [(0.92, 0.24), (0.0, 0.88), (0.24, 0.22)]),
        Triangle(0xfff6ea, [(0.0, 0.3), (0.0, 0.88), (0.4, 0.4)]),
        Oval(DARK, (0.0, 0.33), (0.12, 0.09)),
    ],
    eye: ((0.32, 0.0), 0.085),
    brow: 0.22,
    mouth: ((0.0, 0.53), 0.19),
    has_beak: false,
};

const OWL: Face = Face {
    outline: 0x4d3826,
    head: &[
        Triangle(0x9a7551, [(0.15, -0.55), (0.76, -0.88), (0.76, -0.1)]),
        Oval(0x9a7551, (0.0, 0.14), (0.82, 0.78)),
    ],
    features: &[
        Oval(0xd9bd96, (0.0, 0.65), (0.42, 0.25)),
        Oval(0xfff6ea, (0.35, 0.0), (0.35, 0.35)),
        Triangle(BEAK, [(-0.13, 0.22), (0.13, 0.22), (0.0, 0.48)]),
    ],
    eye: ((0.34, 0.01), 0.16),
    brow: 0.38,
    mouth: ((0.0, 0.6), 0.22),
    has_beak: true,
};

const FROG: Face = Face {
    outline: 0x2f6b2a,
    head: &[Oval(0x74bf5a, (0.44, -0.4), (0.33, 0.34)), Oval(0x74bf5a, (0.0, 0.22), (0.92, 0.62))],
    features: &[
        Oval(WHITE, (0.44, -0.4), (0.22, 0.23)),
        Oval(PINK, (0.68, 0.16), (0.12, 0.09)),
        Oval(0x2f6b2a, (0.11, 0.04), (0.035, 0.035)),
    ],
    eye: ((0.43, -0.38), 0.115),
    brow: 0.26,
    mouth: ((0.0, 0.36), 0.46),
    has_beak: false,
};

/// Of the radius.
const LINE_WIDTH: f32 = 0.06;
/// How far a face that is still to be won fades into its card.
const FADED: f32 = 0.62;

/// How high a face hops when its mood changes, in radii.
const HOP: f32 = 0.2;

impl Face {
    fn of(level: Level) -> Self {
        match level {
            Level::Easy => CHICK,
            Level::Medium => RABBIT,
            Level::Hard => FOX,
            Level::Perfect => OWL,
            Level::Adaptive(_) => FROG,
        }
    }

    /// What shows a mood on one side of the face: 1 for the right, and -1 for the left.
    fn expression(&self, mood: Mood, side: f32) -> Vec<Part> {
        let (((x, y), pupil), ((_, lips), half)) = (self.eye, self.mouth);
        // A line over `width` whose middle is `bend` lower than its ends.
        let arc = |(x, y): Spot, width: f32, bend: f32| {
            let [near, far] = [0.4 * width, width];
            Line(DARK, [(x - far, y), (x - near, y + bend), (x + near, y + bend), (x + far, y)])
        };
        let eye = |x: f32, y: f32| {
            let glint = (x - 0.25 * pupil * side, y - 0.4 * pupil);
            [
                Oval(DARK, (x, y), (pupil, 1.2 * pupil)),
                Oval(WHITE, glint, (0.33 * pupil, 0.36 * pupil)),
            ]
        };
        let brow = |inner: f32, outer: f32| {
            let point =
                |along: f32| (x - 0.15 + 0.32 * along, y - self.brow + lerp(inner..=outer, along));
            Line(DARK, [0.0, 0.3, 0.7, 1.0].map(point))
        };
        let mut parts = Vec::new();
        match mood {
            Mood::Waits => {
                parts.extend(eye(x, y));
                parts.extend((!self.has_beak).then(|| arc((0.0, lips), half, 0.3 * half)));
            }
            Mood::Thinks => {
                parts.extend(eye(x + 0.55 * pupil * side, y - 0.5 * pupil));
                parts.push(if side > 0.0 { brow(-0.04, -0.1) } else { brow(0.02, 0.02) });
                parts.extend((!self.has_beak).then(|| arc((0.0, lips + 0.05), 0.6 * half, 0.0)));
            }
            Mood::Cheers => {
                parts.push(arc((x, y + 0.05), pupil + 0.05, -0.12));
                parts.push(Oval(DARK, (0.0, lips + 0.05), (half, 0.16)));
                parts.push(Oval(PINK, (0.0, lips + 0.12), (0.6 * half, 0.07)));
            }
            Mood::Sulks => {
                parts.extend(eye(x, y + 0.3 * pupil));
                parts.push(brow(-0.05, 0.12));
                parts.push(arc((0.0, lips + 0.13), 0.85 * half, -0.11));
                parts.push(Oval(TEAR, (x + pupil, y + pupil + 0.2), (0.07, 0.12)));
            }
        }
        parts
    }
}

/// A face as it is to be painted.
#[derive(Clone, Copy)]
pub struct Portrait {
    pub level: Level,
    pub mood: Mood,
    pub is_faded: bool,
}

impl Portrait {
    pub fn of(level: Level, mood: Mood) -> Self {
        Self { level, mood, is_faded: false }
    }

    /// The opponent of a game in view. It hops once each time that its mood changes.
    pub fn paint_alive(self, ui: &Ui, view: &View, place: Rect) {
        let since = ui.data(|data| data.get_temp::<(Mood, Option<f64>)>(Id::unique("mood")));
        let since = match since {
            Some((mood, since)) if mood == self.mood => since,
            Some(_) => Some(ui.time()),
            None => None,
        };
        ui.data_mut(|data| data.insert_temp(Id::unique("mood"), (self.mood, since)));
        let radius = place.size().min_elem() / 2.0;
        let hop = (view.progress(ui, since) * PI).sin().max(0.0) * HOP * radius;
        self.paint(ui.painter(), view.colors, place.center() - vec2(0.0, hop), radius);
    }

    pub fn paint(self, painter: &Painter, colors: &Palette, center: Pos2, radius: f32) {
        let face = Face::of(self.level);
        let color = |hex: u32| {
            let [_, red, green, blue] = hex.to_be_bytes();
            Color32::from_rgb(red, green, blue)
                .lerp_to_gamma(colors.card, if self.is_faded { FADED } else { 0.0 })
        };
        let width = (LINE_WIDTH * radius).max(1.0);
        let paint_part = |part: Part, side: f32, outline: Stroke| {
            let at = |(x, y): Spot| center + vec2(x * side, y) * radius;
            let fill = |hex| if outline.is_empty() { color(hex) } else { outline.color };
            painter.add(match part {
                Oval(hex, middle, (across, down)) => {
                    let radii = vec2(across, down) * radius + vec2(0.5, 0.5) * outline.width;
                    Shape::ellipse_filled(at(middle), radii, fill(hex))
                }
                Triangle(hex, corners) => {
                    Shape::convex_polygon(corners.map(at).into(), fill(hex), outline)
                }
                Line(hex, spots) => Shape::line(spots.map(at).into(), (width, fill(hex))),
            });
        };
        let outline = Stroke::new(2.0 * width, color(face.outline));
        for (parts, outline) in
            [(face.head, outline), (face.head, Stroke::NONE), (face.features, Stroke::NONE)]
        {
            for &part in parts {
                paint_part(part, 1.0, outline);
                paint_part(part, -1.0, outline);
            }
        }
        for side in [1.0, -1.0] {
            for part in face.expression(self.mood, side) {
                paint_part(part, side, Stroke::NONE);
            }
        }
        if self.mood == Mood::Thinks {
            for (x, y, size) in [(0.92, -0.42, 0.05), (1.03, -0.62, 0.08), (1.1, -0.9, 0.12)] {
                painter.circle_filled(center + vec2(x, y) * radius, size * radius, colors.muted);
            }
        }
    }
}
