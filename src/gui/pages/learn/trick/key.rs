//! The key to the strip's signs, which says which numbers to aim for on this table.

use eframe::egui::{Rect, Ui};

use super::Trick;
use super::cells::paint_wrong_badge;
use crate::gui::kit::theme::{GAP, SMALLEST};
use crate::gui::kit::{Cut, Icon, Text, View};
use crate::strategy::Value;
use crate::text::say;

/// An entry's room before its words, for the sign, and after them, in font sizes.
const SIGN_ROOM: f32 = 1.9;
const END_ROOM: f32 = 0.7;

impl Trick {
    /// At `size`, or smaller until it fits. Each value has the colours of its settled cells.
    pub(super) fn show_key(&self, ui: &Ui, view: &View, rect: Rect, mut size: f32) {
        let (words, colors) = (view.words, view.colors);
        let mut entries = vec![
            (Some(Value::Win), say!(words, "trick-key-winning")),
            (Some(Value::Loss), say!(words, "trick-key-losing")),
        ];
        let strip = self.inquiry.strip();
        if strip.numbers().any(|it| self.inquiry.is_settled(it) && strip.is_marked_wrongly(it)) {
            entries.push((None, say!(words, "trick-key-wrong")));
        }
        let width_of = |label: &str, size: f32| {
            let text = Text::new(label, size, colors.ink).semibold();
            text.measure(ui, f32::INFINITY).x + (SIGN_ROOM + END_ROOM) * size
        };
        let whole_width =
            |size| entries.iter().map(|(_, label)| width_of(label, size) + GAP).sum::<f32>() - GAP;
        while size > SMALLEST && whole_width(size) > rect.width() {
            size -= 1.0;
        }

        let aim = words.reading().value(Value::Loss);
        let mut rest = rect.with_min_x(rect.center().x - whole_width(size) / 2.0);
        for (at, (value, label)) in entries.iter().enumerate() {
            let pill = rest.cut_left(width_of(label, size));
            rest.cut_left(GAP);
            let mut place = pill;
            let sign = place.cut_left(SIGN_ROOM * size).center();
            let mut ink = colors.ink;
            if let Some(value) = *value {
                let color = colors.value(value);
                let fill = if value == aim { color } else { colors.tint(color) };
                ink = if value == aim { colors.card } else { color };
                view.surface(ui, pill, pill.height() / 2.0, fill);
                Icon::Value(value).paint(ui.painter(), sign, size * 0.42, ink);
            } else {
                paint_wrong_badge(ui, view, sign, size * 0.55);
            }
            Text::new(label, size, ink).semibold().left().show(ui, ("key", at), place);
        }
    }
}
