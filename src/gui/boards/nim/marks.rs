//! The coach's marks on the pieces: frames around groups, their sizes, and the values of moves.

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

/// A move's value on a disc, which stands out on any piece. A winning move's disc is filled.
pub fn value_disc(ui: &Ui, view: &View, center: Pos2, radius: f32, value: Value) {
    let (color, card) = (view.colors.value(value), view.colors.card);
    let (fill, ink) = if value == Value::Win { (color, card) } else { (card, color) };
    ui.painter().circle(center, radius - THIN_OUTLINE, fill, (THIN_OUTLINE, ink));
    // A triangle looks centred when it is a little towards its tip.
    let towards_tip = if value == Value::Win { -0.07 } else { 0.07 };
    Icon::Value(value).paint(
        ui.painter(),
        center + vec2(0.0, radius * towards_tip),
        radius * 0.56,
        ink,
    );
}
