//! The coach's panel: the groups in each heap, or a lone heap's division into bundles.

use eframe::egui::{Rect, Ui, vec2};

use crate::gui::screens::game::page;
use crate::gui::theme::{BODY, GAP, LARGE, PANEL_RADIUS, SMALL};
use crate::gui::widgets::View;
use crate::gui::widgets::{Cut, Text, column};
use crate::rules::nim::{Nim, Take};
use crate::strategy::Value;
use crate::strategy::nim::{Division, GROUPS, Pairing};
use crate::text::say;

const ROW: f32 = 26.0;

pub fn height(table: &Nim) -> f32 {
    (table.heaps().len() + 3) as f32 * ROW + 2.0 * GAP
}

/// `table` is what would be left after `chosen`.
pub fn show(ui: &Ui, view: &View, rect: Rect, table: &Nim, chosen: Option<Take>) {
    let (words, colors) = (view.words, view.colors);
    ui.painter().rect_filled(rect, PANEL_RADIUS, colors.card);
    let mut inside = rect.shrink2(vec2(2.0 * GAP, GAP));
    let pitch = inside.height() / (table.heaps().len() + 3) as f32;
    let title = chosen.map_or_else(
        || say!(words, "coach-now"),
        |take| say!(words, "coach-after", take = take.to_string()),
    );
    Text::new(title, BODY.min(pitch), colors.ink).bold().left().show(
        ui,
        "coach title",
        inside.cut_top(pitch),
    );

    page::legend(
        ui,
        view,
        inside.cut_bottom(pitch),
        &[Value::Win, Value::Loss],
        SMALL.min(pitch * 0.8),
    );
    match Division::of(table) {
        Some(sum) => division(ui, view, inside, sum),
        None => pairs(ui, view, inside, table),
    }
}

fn division(ui: &Ui, view: &View, mut rect: Rect, sum: Division) {
    let (words, colors, Division { stones, bundle, bundles, over, .. }) =
        (view.words, view.colors, sum);
    let sum = say!(
        words,
        "coach-division",
        stones = stones,
        bundle = bundle,
        bundles = bundles,
        over = over
    );
    let told = say!(words, "coach-division-told", bundle = bundle, bundles = bundles, over = over);
    let above = rect.cut_top(rect.height() * 0.55);
    Text::new(sum, LARGE, colors.ink).bold().show(ui, "division", above);
    Text::new(told, SMALL, colors.muted).show(ui, "division told", rect);
}

/// A row for each heap, a column for each size of group.
fn pairs(ui: &Ui, view: &View, mut inside: Rect, table: &Nim) {
    let (words, colors, pairing) = (view.words, view.colors, Pairing::of(table));
    let pitch = inside.height() / (table.heaps().len() + 1) as f32;
    let (mut names, text_size) = (inside.cut_left(inside.width() * 0.3), SMALL.min(pitch * 0.9));
    names.cut_top(pitch);
    let sizes: Vec<u8> = GROUPS
        .into_iter()
        .filter(|&size| pairing.bundle.is_none_or(|bundle| size < bundle))
        .collect();
    let slot = |at: usize| column(inside, at, sizes.len());
    // For each size, the group that waits for a partner further down.
    let mut single = [None; GROUPS.len()];
    let ink = |size: u8| if pairing.unpaired & size == 0 { colors.muted } else { colors.caution };
    for (at, size) in sizes.iter().copied().enumerate() {
        if pairing.unpaired & size != 0 {
            ui.painter().rect_filled(slot(at).shrink2(vec2(1.0, 0.0)), GAP, colors.caution_ground);
        }
        Text::new(size.to_string(), text_size, ink(size)).bold().paint(ui, slot(at).cut_top(pitch));
    }
    for (number, stones) in table.numbered() {
        let (name, over) = (names.cut_top(pitch), pairing.left_over(stones));
        Text::new(say!(words, "nim-heap", heap = number), text_size, colors.muted)
            .left()
            .paint(ui, name);
        Text::describe(ui, ("coach row", number), name.with_max_x(inside.right()), || {
            say!(words, "coach-heap-row", heap = number, groups = words.groups(over))
        });
        for (at, size) in sizes.iter().copied().enumerate().filter(|(_, size)| over & size != 0) {
            let (center, radius) =
                ((slot(at).center().x, name.center().y).into(), (pitch * 0.3).min(6.0));
            // Partners are joined and the odd one is hollow, so that colour is not the only sign.
            if pairing.odd_groups(table, number) & size != 0 {
                ui.painter().circle(center, radius - 1.0, colors.card, (2.0, colors.caution));
                continue;
            }
            ui.painter().circle_filled(center, radius, colors.stones[0]);
            match single[at].take() {
                Some(partner) => {
                    _ = ui.painter().line_segment([partner, center], (2.0, colors.stones[0]))
                }
                None => single[at] = Some(center),
            }
        }
    }
}
