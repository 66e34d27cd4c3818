//! The computer's faces, one for each level. They keep their own colours in every theme, and have an
//! outline, so that they show on any ground.

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

use crate::gui::kit::theme::Palette;
use crate::strategy::Level;

/// A point in a square from -1 to 1.
type Spot = (f32, f32);

/// A colour as `0xrrggbb`, and a shape.
enum Part {
    /// With its middle and its radii.
    Oval(u32, Spot, Spot),
    Triangle(u32, [Spot; 3]),
    Line(u32, &'static [Spot]),
}
use Part::{Line, Oval, Triangle};

/// Each part is also painted as in a mirror, so a face lists only its middle and its right half.
struct Face {
    outline: u32,
    /// What the outline goes around.
    head: &'static [Part],
    features: &'static [Part],
}

const DARK: u32 = 0x2a2320;
const WHITE: u32 = 0xffffff;
const PINK: u32 = 0xf2a3a8;
const BEAK: u32 = 0xe8701a;

const CHICK: Face = Face {
    outline: 0x9a6a08,
    head: &[
        Oval(0xf9cf45, (0.0, -0.7), (0.1, 0.25)),
        Oval(0xf9cf45, (0.19, -0.6), (0.1, 0.19)),
        Oval(0xf9cf45, (0.0, 0.17), (0.8, 0.75)),
    ],
    features: &[
        Oval(0xf7a660, (0.52, 0.34), (0.15, 0.11)),
        Oval(DARK, (0.31, 0.02), (0.1, 0.125)),
        Oval(WHITE, (0.29, -0.03), (0.035, 0.04)),
        Triangle(BEAK, [(-0.19, 0.23), (0.19, 0.23), (0.0, 0.52)]),
    ],
};

const RABBIT: Face = Face {
    outline: 0x6e665c,
    head: &[Oval(0xd9d2c7, (0.29, -0.46), (0.2, 0.51)), Oval(0xd9d2c7, (0.0, 0.37), (0.7, 0.57))],
    features: &[
        Oval(PINK, (0.29, -0.5), (0.085, 0.33)),
        Oval(WHITE, (0.12, 0.6), (0.19, 0.16)),
        Oval(DARK, (0.29, 0.24), (0.085, 0.105)),
        Oval(WHITE, (0.27, 0.2), (0.03, 0.035)),
        Triangle(0xd9677a, [(-0.11, 0.42), (0.11, 0.42), (0.0, 0.56)]),
        Line(0x6e665c, &[(0.0, 0.54), (0.04, 0.66), (0.12, 0.7), (0.2, 0.66)]),
    ],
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
        Oval(DARK, (0.32, 0.02), (0.085, 0.11)),
        Oval(WHITE, (0.3, -0.02), (0.03, 0.035)),
        Oval(DARK, (0.0, 0.72), (0.14, 0.11)),
    ],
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
        Oval(0xf3b62f, (0.34, 0.01), (0.22, 0.22)),
        Oval(DARK, (0.33, 0.01), (0.14, 0.14)),
        Oval(WHITE, (0.29, -0.04), (0.04, 0.04)),
        Triangle(BEAK, [(-0.13, 0.22), (0.13, 0.22), (0.0, 0.52)]),
    ],
};

const FROG: Face = Face {
    outline: 0x2f6b2a,
    head: &[Oval(0x74bf5a, (0.44, -0.4), (0.33, 0.34)), Oval(0x74bf5a, (0.0, 0.22), (0.92, 0.62))],
    features: &[
        Oval(WHITE, (0.44, -0.4), (0.22, 0.23)),
        Oval(DARK, (0.42, -0.38), (0.115, 0.13)),
        Oval(PINK, (0.68, 0.16), (0.12, 0.09)),
        Oval(0x2f6b2a, (0.11, 0.04), (0.035, 0.035)),
        Line(DARK, &[(-0.02, 0.5), (0.18, 0.48), (0.36, 0.41), (0.5, 0.3)]),
    ],
};

/// Of the radius.
const LINE_WIDTH: f32 = 0.06;
/// How far a face that is still to be won fades into its card.
const FADED: f32 = 0.62;

pub fn paint(
    painter: &Painter,
    colors: &Palette,
    level: Level,
    center: Pos2,
    radius: f32,
    is_faded: bool,
) {
    let face = match level {
        Level::Easy => CHICK,
        Level::Medium => RABBIT,
        Level::Hard => FOX,
        Level::Perfect => OWL,
        Level::Adaptive(_) => FROG,
    };
    let color = |hex: u32| {
        let [_, red, green, blue] = hex.to_be_bytes();
        Color32::from_rgb(red, green, blue)
            .lerp_to_gamma(colors.card, if is_faded { FADED } else { 0.0 })
    };
    let width = (LINE_WIDTH * radius).max(1.0);
    let paint_parts = |parts: &[Part], outline: Stroke| {
        for (part, side) in parts.iter().flat_map(|part| [(part, 1.0), (part, -1.0)]) {
            let at = |&(x, y): &Spot| center + vec2(x * side, y) * radius;
            let fill = |hex| if outline.is_empty() { color(hex) } else { outline.color };
            painter.add(match part {
                Oval(hex, middle, (across, down)) => {
                    let radii = vec2(*across, *down) * radius + vec2(0.5, 0.5) * outline.width;
                    Shape::ellipse_filled(at(middle), radii, fill(*hex))
                }
                Triangle(hex, corners) => {
                    Shape::convex_polygon(corners.iter().map(at).collect(), fill(*hex), outline)
                }
                Line(hex, spots) => {
                    Shape::line(spots.iter().map(at).collect(), (width, fill(*hex)))
                }
            });
        }
    };
    paint_parts(face.head, Stroke::new(2.0 * width, color(face.outline)));
    paint_parts(face.head, Stroke::NONE);
    paint_parts(face.features, Stroke::NONE);
}
