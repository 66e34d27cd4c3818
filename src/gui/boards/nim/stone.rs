//! One pebble.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use eframe::egui::emath::Rot2;
use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::gui::kit::theme::HAIRLINE;

const CORNERS: usize = 56;
/// A stone is thin when half its thickness is under this many pixels.
const THIN_PIXELS: f32 = 5.0;
/// Under this many, half its corners are enough.
const LARGE_PIXELS: f32 = 24.0;

/// Between an ellipse and a rounded slab, in a square from -1 to 1.
static UNIT_OUTLINE: LazyLock<[Vec2; CORNERS]> = LazyLock::new(|| {
    std::array::from_fn(|at| {
        let round = Vec2::angled(TAU * at as f32 / CORNERS as f32);
        vec2(
            round.x.signum() * round.x.abs().powf(0.8),
            round.y.signum() * round.y.abs().powf(0.62),
        )
    })
});

/// A stone's shape follows from its place, so it keeps it from frame to frame.
pub struct Stone {
    center: Pos2,
    half: Vec2,
    tilt: Rot2,
    /// How much thicker one end is.
    taper: f32,
}

impl Stone {
    pub fn new(heap: u8, level: u8, center: Pos2, size: Vec2) -> Self {
        // Scrambles the place into four numbers from -1 to 1 that look random.
        let mixed = (u32::from(heap) * 37 + u32::from(level)).wrapping_mul(0x9e37_79b9);
        let bytes = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b).to_le_bytes();
        let [shift, width, tilt, taper] = bytes.map(|byte| f32::from(byte) / 127.5 - 1.0);
        Self {
            center: center + vec2(shift * size.x * 0.06, 0.0),
            half: vec2(size.x * (0.41 + 0.04 * width), size.y * 0.5),
            tilt: Rot2::from_angle(tilt * 0.12 * size.y / size.x.max(size.y)),
            taper: taper * 0.14,
        }
    }

    pub fn paint(&self, painter: &Painter, color: Color32) {
        // A thin stone looks no different with no highlight.
        let is_thin = self.half.y * painter.pixels_per_point() < THIN_PIXELS;
        let step = self.step(painter);
        let body = self.outline(Vec2::ZERO, vec2(1.0, 1.0), step);
        painter.add(Shape::convex_polygon(body, color, Stroke::NONE));
        if !is_thin {
            let highlight = self.outline(vec2(-0.08, -0.32), vec2(0.76, 0.46), 2 * step);
            let light = Color32::from_white_alpha(color.a() / 8);
            painter.add(Shape::convex_polygon(highlight, light, Stroke::NONE));
        }
    }

    /// The trace of a stone that has been taken.
    pub fn trace(&self, painter: &Painter, color: Color32) {
        let outline = self.outline(Vec2::ZERO, vec2(1.0, 0.86), self.step(painter));
        painter.add(Shape::closed_line(outline, Stroke::new(HAIRLINE, color)));
    }

    /// The smaller a stone is, the fewer corners it needs.
    fn step(&self, painter: &Painter) -> usize {
        match self.half.y * painter.pixels_per_point() {
            ..THIN_PIXELS => 4,
            THIN_PIXELS..LARGE_PIXELS => 2,
            _ => 1,
        }
    }

    /// With a `step` of 2, every other corner is left out.
    fn outline(&self, offset: Vec2, scale: Vec2, step: usize) -> Vec<Pos2> {
        let place = |&corner: &Vec2| {
            let corner = corner * scale + offset;
            let tapered = vec2(corner.x, corner.y * (1.0 + self.taper * corner.x));
            self.center + self.tilt * (tapered * self.half)
        };
        UNIT_OUTLINE.iter().step_by(step).map(place).collect()
    }
}
