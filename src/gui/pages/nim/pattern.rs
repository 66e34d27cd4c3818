//! The coach's picture of a set of takes: the numbers in rows, so that the losing ones line up.

use eframe::egui::{Rect, StrokeKind, Ui, vec2};

use crate::gui::kit::theme::{GAP, HAIRLINE, LARGE, OUTLINE};
use crate::gui::kit::{Block, Cut, Icon, Text, View};
use crate::rules::nim::MOST_STONES;
use crate::strategy::Value;
use crate::strategy::nim::Pattern;
use crate::text::{listed, say};

const HEIGHT: f32 = 150.0;
const FEWEST_COLUMNS: u8 = 5;
const MOST_COLUMNS: u8 = 11;
/// For a period too long to make a row.
const PLAIN_COLUMNS: u8 = 8;

/// `stones` is outlined.
pub fn numbers(view: &View, pattern: Pattern, stones: u8) -> Block<'static> {
    let losing =
        say!(view.words, "pattern-losing", numbers = listed(pattern.losing_up_to(MOST_STONES)));
    let numbers = Block::painted(move |ui, view, rect| paint(ui, view, rect, &pattern, stones));
    numbers.height(HEIGHT).spoken("losing numbers", losing)
}

fn paint(ui: &Ui, view: &View, rect: Rect, pattern: &Pattern, stones: u8) {
    let colors = view.colors;
    let columns = match FEWEST_COLUMNS.next_multiple_of(pattern.period) {
        whole_periods @ ..=MOST_COLUMNS => whole_periods,
        _ => PLAIN_COLUMNS,
    };
    let rows = (MOST_STONES + 1).div_ceil(columns);
    let size = rect.size() / vec2(columns.into(), rows.into());
    for number in 0..=MOST_STONES {
        let at = vec2((number % columns).into(), (number / columns).into());
        let mut cell = Rect::from_min_size(rect.min + at * size, size).shrink(HAIRLINE);
        let is_losing = pattern.value(number) == Value::Loss;
        if is_losing {
            ui.painter().rect_filled(cell, GAP / 2.0, colors.caution_ground);
        }
        if number == stones {
            ui.painter().rect_stroke(cell, GAP / 2.0, (OUTLINE, colors.ink), StrokeKind::Middle);
        }
        let foot = cell.cut_bottom(cell.height() * 0.35);
        let text_size = LARGE.min(cell.height()).min(cell.width() * 0.55);
        if is_losing {
            let radius = foot.height() * 0.36;
            Icon::Value(Value::Loss).paint(ui.painter(), foot.center(), radius, colors.caution);
            Text::new(number.to_string(), text_size, colors.caution).bold().paint(ui, cell);
        } else {
            Text::new(number.to_string(), text_size, colors.muted).paint(ui, cell);
        }
    }
}
