//! A player's card: their mark, name and record. It is outlined on their turn.

use eframe::egui::{Rect, Stroke, StrokeKind, Ui, vec2};

use super::View;
use super::{Cut, Icon, Text};
use crate::gui::theme::{BODY, CARD_RADIUS, SMALL};
use crate::rules::Seat;

pub struct Card {
    pub seat: Seat,
    pub name: String,
    pub detail: String,
    pub active: bool,
}

impl Card {
    pub fn paint(&self, ui: &Ui, view: &View, rect: Rect) {
        let (colors, color) = (view.colors, view.colors.player(self.seat));
        let outline = if self.active { Stroke::new(2.5, color) } else { Stroke::NONE };
        ui.painter().rect(rect, CARD_RADIUS, colors.card, outline, StrokeKind::Inside);
        let mut inside = Rect::from_center_size(rect.center(), vec2(rect.width() - 12.0, 46.0));
        inside.cut_right(5.0);
        let badge = inside.cut_left((rect.width() * 0.4 - 36.0).clamp(28.0, 44.0));
        Icon::Mark(self.seat).paint(ui.painter(), badge.center(), badge.width() * 0.28, color);
        let name = Text::new(&self.name, BODY + 1.0, colors.ink).bold().left();
        // A long name gets the room for two small lines.
        if name.measure(ui, f32::INFINITY).x < 1.25 * inside.width() {
            inside = inside.shrink2(vec2(0.0, 4.0));
        }
        Text::new(&self.detail, SMALL, colors.muted).left().paint(ui, inside.cut_bottom(17.0));
        name.paint(ui, inside);
    }
}
