//! A scrolling list that draws only the rows in view.
//!
//! ```text
//! List { name: "pupils", rows: names.len(), row_height, scroll_to: None }
//!     .of(|view, row| view.paragraph(&names[row]).into())
//! ```

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Rect, Ui, vec2};

use super::arrange::scroll_area;
use super::{Block, View};

pub struct List {
    /// Tells it from any other list on screen.
    pub name: &'static str,
    pub rows: usize,
    pub row_height: f32,
    /// A row to scroll to, each time that it is another one.
    pub scroll_to: Option<usize>,
}

impl List {
    /// As a block with no height of its own. `row` makes a row from its number, when it is in view.
    pub fn of<'a>(self, mut row: impl FnMut(&View, usize) -> Block<'a> + 'a) -> Block<'a> {
        let list = Block::painted(move |ui, view, rect| {
            self.show(ui, rect, |ui, at, place| row(view, at).show(ui, view, place));
        });
        list.elastic()
    }

    /// `show_row` is given the number of a row, from 0, and its place.
    pub fn show(&self, ui: &mut Ui, rect: Rect, show_row: impl FnMut(&mut Ui, usize, Rect)) {
        self.show_at(ui, rect, None, show_row);
    }

    /// As [`List::show`], scrolled to the row `jump` if there is one.
    pub fn show_at(
        &self,
        ui: &mut Ui,
        rect: Rect,
        mut jump: Option<usize>,
        mut show_row: impl FnMut(&mut Ui, usize, Rect),
    ) {
        scroll_area(ui, Id::unique(self.name), rect, Role::List, |ui, mut area| {
            let id = ui.unique_id();
            let furthest = self.rows as f32 * self.row_height - rect.height();
            let furthest_before = ui.data(|data| data.get_temp::<f32>(id));
            ui.data_mut(|data| data.insert_temp(id, furthest));
            if self.scroll_to.is_some()
                && furthest_before.is_some_and(|before| furthest > before.max(0.0))
            {
                // egui springs back from an offset past the end that it last saw, so it must first
                // see the new end.
                ui.data_mut(|data| data.remove::<usize>(id));
                ui.request_discard("a list has grown");
                ui.request_repaint();
            } else if let Some(row) = self.scroll_to
                && ui.data(|data| data.get_temp(id)) != Some(row)
            {
                ui.data_mut(|data| data.insert_temp(id, row));
                jump = Some(row);
            }
            if let Some(row) = jump {
                let centred = (row as f32 + 0.5) * self.row_height - rect.height() / 2.0;
                area = area.vertical_scroll_offset(centred.min(furthest).max(0.0));
            }
            area.show_rows(ui, self.row_height, self.rows, |ui, in_view| {
                for at in in_view {
                    let (_, row) = ui.allocate_space(vec2(rect.width(), self.row_height));
                    show_row(ui, at, row);
                }
            })
        });
    }
}
