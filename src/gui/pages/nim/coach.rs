//! The coach's panel: the groups in each heap, a lone heap's division into bundles, or the
//! pattern of a set of takes.

use eframe::egui::{Pos2, Rect, Ui, pos2, vec2};

use super::{binary, pattern};
use crate::gui::boards::nim::Scene;
use crate::gui::kit::theme::{
    DENSE_ROW, GAP, HAIRLINE, LARGE, OUTLINE, SMALL, SMALL_ICON, SMALLEST,
};
use crate::gui::kit::{Block, Cut, Text, View, column, stack};
use crate::gui::parts::game::page;
use crate::rules::nim::Nim;
use crate::strategy::Value;
use crate::strategy::nim::{Division, GROUPS, Pairing, Pattern};
use crate::text::say;

/// Wide enough for `31 = 16 + 8 + 4 + 2 + 1` beside five digits.
pub const BINARY_WIDTH: f32 = 270.0;

/// The panel explains what the scene's chosen move would leave.
pub fn panel(view: &View, scene: &Scene, is_binary: bool) -> Block<'static> {
    let (words, colors) = (view.words, view.colors);
    let nim = scene.preview();
    let title =
        if scene.chosen.is_some() { say!(words, "coach-after") } else { say!(words, "coach-now") };
    let title = view.paragraph(title).bold();
    let diagram = |rows: usize, paint: fn(&Ui, &View, Rect, &Nim)| {
        Block::painted(move |ui, view, rect| paint(ui, view, rect, &nim))
            .height(rows as f32 * DENSE_ROW)
    };
    if let Some(repeating) = Pattern::needed_for(&nim) {
        let repeats = Text::new(words.repeats(&repeating), SMALL, colors.muted);
        // Here ▼ marks a number to leave, where on the table it marks a move to avoid.
        let legend = Text::new(say!(words, "pattern-legend"), SMALL, colors.caution).semibold();
        let numbers = pattern::numbers(view, repeating, nim.heaps()[0]);
        return stack![title, numbers, repeats, legend.unspoken()].card();
    }
    let body = match Division::of(&nim) {
        _ if is_binary => diagram(nim.heaps().len() + binary::OTHER_ROWS, binary::show),
        Some(division) => {
            let [sum, told] = words.division(division);
            stack![Text::new(sum, LARGE, colors.ink).bold(), Text::new(told, SMALL, colors.muted)]
        }
        None => diagram(nim.heaps().len() + 1, show_pairs),
    };
    stack![title, body, page::legend(view, &[Value::Win], false)].card()
}

/// A row for each heap, a column for each size of group.
fn show_pairs(ui: &Ui, view: &View, mut inside: Rect, nim: &Nim) {
    let pairing = Pairing::of(nim);
    let pitch = inside.height() / (nim.heaps().len() + 1) as f32;
    let text_size = SMALL.min(pitch * 0.9);
    let name = |number: u8, size| {
        Text::new(say!(view.words, "nim-heap", heap = number), size, view.colors.muted).left()
    };
    let mut names = inside.cut_left(inside.width() * 0.38);
    // The names share one size, so the widest decides.
    let all_fit = nim
        .numbered()
        .all(|(number, _)| name(number, text_size).measure(ui, f32::INFINITY).x <= names.width());
    let name_size = if all_fit { text_size } else { text_size.min(SMALLEST) };
    names.cut_top(pitch);
    let mut columns = group_columns(inside, pairing);
    for column in &columns {
        column.paint_heading(ui, view, pitch, text_size);
    }
    for (number, stones) in nim.numbered() {
        let row = names.cut_top(pitch);
        let over = pairing.left_over(stones);
        name(number, name_size).paint(ui, row);
        Text::describe(ui, ("coach row", number), row.with_max_x(inside.right()), || {
            say!(view.words, "coach-heap-row", heap = number, groups = view.words.groups(over))
        });
        let odd = pairing.odd_groups(nim, number);
        let radius = (pitch * 0.3).min(SMALL_ICON);
        for column in &mut columns {
            if over & column.size != 0 {
                column.paint_dot(ui, view, row.center().y, radius, odd & column.size != 0);
            }
        }
    }
}

/// The column for one size of group.
struct GroupColumn {
    size: u8,
    rect: Rect,
    unpaired: bool,
    /// The dot that waits for a partner further down.
    waiting: Option<Pos2>,
}

fn group_columns(rect: Rect, pairing: Pairing) -> Vec<GroupColumn> {
    let mut sizes = GROUPS.to_vec();
    if let Some(bundle) = pairing.bundle {
        sizes.retain(|&size| size < bundle);
    }
    let mut columns = Vec::new();
    for (at, &size) in sizes.iter().enumerate() {
        columns.push(GroupColumn {
            size,
            rect: column(rect, at, sizes.len()),
            unpaired: pairing.unpaired & size != 0,
            waiting: None,
        });
    }
    columns
}

impl GroupColumn {
    /// Also tints the whole column if one of its groups has no partner.
    fn paint_heading(&self, ui: &Ui, view: &View, height: f32, text_size: f32) {
        let colors = view.colors;
        let mut rect = self.rect;
        if self.unpaired {
            ui.painter().rect_filled(rect.shrink2(vec2(HAIRLINE, 0.0)), GAP, colors.caution_ground);
        }
        let ink = if self.unpaired { colors.caution } else { colors.muted };
        Text::new(self.size.to_string(), text_size, ink).bold().paint(ui, rect.cut_top(height));
    }

    /// Partners are joined and the odd one is hollow, so that colour is not the only sign.
    fn paint_dot(&mut self, ui: &Ui, view: &View, y: f32, radius: f32, is_odd: bool) {
        let colors = view.colors;
        let center = pos2(self.rect.center().x, y);
        if is_odd {
            let outline = (OUTLINE, colors.caution);
            ui.painter().circle(center, radius - OUTLINE / 2.0, colors.card, outline);
            return;
        }
        ui.painter().circle_filled(center, radius, colors.stones[0]);
        if let Some(partner) = self.waiting.take() {
            ui.painter().line_segment([partner, center], (OUTLINE, colors.stones[0]));
        } else {
            self.waiting = Some(center);
        }
    }
}
