//! The coach's marks on the pieces: frames around groups, their sizes, and the winning moves.

use eframe::egui::{Pos2, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::gui::kit::theme::{HAIRLINE, OUTLINE, THIN_OUTLINE};
use crate::gui::kit::{Icon, Text, View};
use crate::strategy::Value;
use crate::strategy::nim::Group;

pub fn group_frame(ui: &Ui, view: &View, frame: Rect, radius: f32, group: &Group) {
    let colors = view.colors;
    let (fill, edge) = if group.unpaired {
        (colors.caution_ground, Stroke::new(OUTLINE, colors.caution))
    } else {
        (colors.card, Stroke::new(HAIRLINE, colors.stones[1]))
    };
    ui.painter().rect(frame, radius, fill, edge, StrokeKind::Inside);
}

/// The group's size, on a tag of this height.
pub fn group_tag(ui: &Ui, view: &View, center: Pos2, height: f32, group: &Group) {
    let colors = view.colors;
    let (fill, edge, ink) = if group.unpaired {
        (colors.caution, colors.caution, colors.card)
    } else {
        (colors.card, colors.stones[1], colors.ink)
    };
    let tag = Rect::from_center_size(center, vec2(height * 1.4, height));
    ui.painter().rect(tag, height / 2.0, fill, (HAIRLINE, edge), StrokeKind::Inside);
    Text::new(group.size.to_string(), height * 0.8, ink).bold().paint(ui, tag);
}

/// The sign of a winning move, on a disc that stands out on any piece.
pub fn winning_disc(ui: &Ui, view: &View, center: Pos2, radius: f32) {
    let (color, card) = (view.colors.value(Value::Win), view.colors.card);
    ui.painter().circle(center, radius - THIN_OUTLINE, color, (THIN_OUTLINE, card));
    // A triangle looks centred when it is a little towards its tip.
    let middle = center - vec2(0.0, radius * 0.07);
    Icon::Value(Value::Win).paint(ui.painter(), middle, radius * 0.56, card);
}
