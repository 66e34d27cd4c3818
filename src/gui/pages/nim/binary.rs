//! The coach's panel for older pupils: each heap in binary, and each column's total.

use eframe::egui::{Rect, Ui, vec2};

use crate::gui::kit::theme::{BODY, GAP, HAIRLINE, SMALL};
use crate::gui::kit::{Cut, Text, View, column};
use crate::rules::nim::Nim;
use crate::strategy::nim::{GROUPS, Pairing};
use crate::text::{listed, say};

/// The sizes of the groups, and the totals.
pub const OTHER_ROWS: usize = 2;
const DIGIT_WIDTH: f32 = 20.0;

/// Where the table has bundles, it is the stones outside them that are written out.
pub fn show(ui: &Ui, view: &View, mut rect: Rect, nim: &Nim) {
    let (words, colors) = (view.words, view.colors);
    let pairing = Pairing::of(nim);
    let pitch = rect.height() / (nim.heaps().len() + OTHER_ROWS) as f32;
    let size = BODY.min(pitch * 0.85);
    let digits = rect.cut_right(GROUPS.len() as f32 * DIGIT_WIDTH);
    let slot = |at: usize, row: Rect| {
        Rect::from_x_y_ranges(column(digits, at, GROUPS.len()).x_range(), row.y_range())
    };
    let ink = |group: u8| if pairing.unpaired & group == 0 { colors.ink } else { colors.caution };

    let heading = rect.cut_top(pitch);
    for (at, group) in GROUPS.into_iter().enumerate() {
        if pairing.unpaired & group != 0 {
            let stripe = column(digits, at, GROUPS.len()).shrink2(vec2(HAIRLINE, 0.0));
            ui.painter().rect_filled(stripe, GAP, colors.caution_ground);
        }
        Text::new(group.to_string(), size.min(SMALL), colors.muted).paint(ui, slot(at, heading));
    }

    let overs: Vec<u8> = nim.heaps().iter().map(|&stones| pairing.left_over(stones)).collect();
    for (&over, heap) in overs.iter().zip(1_u8..) {
        let row = rect.cut_top(pitch);
        let sum = words.sum_of_groups(over);
        Text::describe(ui, ("binary row", heap), row.with_max_x(digits.right()), || {
            say!(words, "binary-row", heap = heap, sum = &sum, digits = format!("{over:b}"))
        });
        Text::new(&sum, size.min(SMALL), colors.ink).left().paint(ui, row);
        // No zeros in front, as a number is written.
        for (at, group) in GROUPS.into_iter().enumerate().filter(|&(_, group)| group <= over.max(1))
        {
            let digit = if over & group == 0 { "0" } else { "1" };
            Text::new(digit, size, colors.ink).paint(ui, slot(at, row));
        }
    }

    let totals = GROUPS.map(|group| overs.iter().filter(|&&over| over & group != 0).count());
    ui.painter().hline(digits.x_range(), rect.top(), (HAIRLINE, colors.muted));
    Text::describe(ui, "binary totals", rect.with_max_x(digits.right()), || {
        say!(words, "binary-totals-spoken", totals = listed(totals))
    });
    Text::new(say!(words, "binary-totals"), size.min(SMALL), colors.muted).left().paint(ui, rect);
    for (at, total) in totals.into_iter().enumerate() {
        Text::new(total.to_string(), size, ink(GROUPS[at])).bold().paint(ui, slot(at, rect));
    }
}
