//! How a bead looks, in a cup or on a cell.

use eframe::egui::{Color32, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use crate::gui::kit::theme::{HAIRLINE, LIGHT, Palette, THIN_OUTLINE};
use crate::gui::kit::{Text, View};

/// One kind of bead in a cup.
#[derive(Clone, Copy)]
pub struct BeadPile {
    pub take: u8,
    pub count: u32,
    pub is_wrong: bool,
}

impl BeadPile {
    pub fn one(take: u8) -> Self {
        Self { take, count: 1, is_wrong: false }
    }

    /// Colours come round again. The number tells the beads apart.
    pub fn color(self, colors: &Palette) -> Color32 {
        let all = [colors.muted, colors.players[0], colors.advice, colors.token, colors.players[1]];
        all[usize::from(self.take) % all.len()]
    }

    /// The colour of its number.
    pub fn ink(self, colors: &Palette) -> Color32 {
        match self.color(colors).intensity() {
            _ if self.is_wrong => colors.ink,
            0.55.. => LIGHT.ink,
            _ => LIGHT.card,
        }
    }

    pub fn paint_bead(self, ui: &Ui, view: &View, center: Pos2, radius: f32) {
        let color = self.color(view.colors);
        paint(ui, view, center, radius, color, self.is_wrong);
        let ink = self.ink(view.colors);
        let size = radius * if self.take < 10 { 1.35 } else { 1.15 };
        let place = Rect::from_center_size(center, vec2(4.0 * radius, size));
        Text::new(self.take.to_string(), size, ink).bold().paint(ui, place);
    }
}

/// A wrong bead is hollow, and crossed out.
pub fn paint(ui: &Ui, view: &View, center: Pos2, radius: f32, color: Color32, is_wrong: bool) {
    if !is_wrong {
        ui.painter().circle_filled(center, radius, color);
        return;
    }
    let stroke = Stroke::new(THIN_OUTLINE, color);
    ui.painter().circle(center, radius - THIN_OUTLINE, view.colors.card, stroke);
    let slant = Vec2::new(0.85, -0.85) * radius;
    ui.painter().line_segment(
        [center - slant, center + slant],
        (stroke.width.min(radius / 9.0).max(HAIRLINE), color),
    );
}

/// `+3` or `−1`.
pub fn change(view: &View, change: i32, size: f32) -> Text {
    let (sign, color) =
        if change > 0 { ('+', view.colors.players[1]) } else { ('−', view.colors.players[0]) };
    Text::new(format!("{sign}{}", change.abs()), size, color).bold()
}
