//! A player's card: their mark, name and record. It is outlined on their turn.

use eframe::egui::{Rect, Stroke, StrokeKind, Ui, vec2};

use super::{Cut, Icon, Text, View};
use crate::gui::kit::theme::{BODY, CARD_RADIUS, GAP, SMALL, STRONG_OUTLINE};
use crate::rules::Seat;

const PADDING: f32 = 0.75 * GAP;
/// Added to the padding on the right, where the text ends.
const TEXT_END_GAP: f32 = 5.0;
const CONTENT_HEIGHT: f32 = 46.0;
const DETAIL_HEIGHT: f32 = 17.0;
const NARROWEST_BADGE: f32 = 28.0;
const WIDEST_BADGE: f32 = 44.0;

pub struct Card {
    pub seat: Seat,
    pub name: String,
    pub detail: String,
    pub active: bool,
}

impl Card {
    pub fn paint(&self, ui: &Ui, view: &View, rect: Rect) {
        let colors = view.colors;
        let color = colors.player(self.seat);
        let outline = if self.active { Stroke::new(STRONG_OUTLINE, color) } else { Stroke::NONE };
        view.surface(ui, rect, CARD_RADIUS, colors.card);
        ui.painter().rect_stroke(rect, CARD_RADIUS, outline, StrokeKind::Inside);
        let content = vec2(rect.width() - 2.0 * PADDING, CONTENT_HEIGHT);
        let mut inside = Rect::from_center_size(rect.center(), content);
        inside.cut_right(TEXT_END_GAP);
        let badge =
            inside.cut_left((rect.width() * 0.4 - 36.0).clamp(NARROWEST_BADGE, WIDEST_BADGE));
        Icon::Mark(self.seat).paint(ui.painter(), badge.center(), badge.width() * 0.28, color);
        let name = Text::new(&self.name, BODY + 1.0, colors.ink).bold().left();
        // A short name sits closer to the detail. A long one keeps the height for two small lines.
        if name.measure(ui, f32::INFINITY).x < 1.25 * inside.width() {
            inside = inside.shrink2(vec2(0.0, 0.5 * GAP));
        }
        Text::new(&self.detail, SMALL, colors.muted)
            .left()
            .paint(ui, inside.cut_bottom(DETAIL_HEIGHT));
        name.paint(ui, inside);
    }
}
