//! The window's own controls. Each is painted in a rectangle that its screen chooses, and carries
//! its role and name for screen readers.

pub mod bidi;
mod button;
mod card;
mod field;
mod icon;
pub mod slider;
mod text;

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Pos2, Rect, Response, ScrollArea, Ui, UiBuilder, pos2, vec2};

pub use button::{Button, Kind, row, segments};
pub use card::Card;
pub use field::Field;
pub use icon::{Icon, mark, round_line};
pub use text::Text;

/// In seconds.
const DOUBLE_CLICK: f64 = 0.4;

/// Lays a screen out by cutting strips off a rectangle.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        strip
    }
}

/// One of `count` equal columns.
pub fn column(rect: Rect, at: usize, count: usize) -> Rect {
    let x = |at: usize| rect.left() + rect.width() * at as f32 / count as f32;
    Rect::from_min_max(pos2(x(at), rect.top()), pos2(x(at + 1), rect.bottom()))
}

/// A scrolling list that draws only the rows in view. `reveal` scrolls to a row.
pub fn list(
    ui: &mut Ui,
    (name, rect): (&'static str, Rect),
    (rows, height): (usize, f32),
    reveal: Option<usize>,
    mut show: impl FnMut(&Ui, usize, Rect),
) {
    let mut ui =
        ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).accessibility_role(Role::List));
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_clips_children());
    let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if let Some(at) = reveal {
        let centred = (at as f32 + 0.5) * height - rect.height() / 2.0;
        area =
            area.vertical_scroll_offset(centred.min(rows as f32 * height - rect.height()).max(0.0));
    }
    area.show_rows(&mut ui, height, rows, |ui, in_view| {
        for at in in_view {
            let (_, row) = ui.allocate_space(vec2(rect.width(), height));
            show(ui, at, row);
        }
    });
}

/// Whether a control was clicked on purpose. The second half of a double-click is not meant for a
/// control that the first half has just put under the pointer.
pub fn meant(ui: &Ui, response: &Response) -> bool {
    let Some(at) = response.interact_pointer_pos().filter(|_| response.clicked()) else {
        return response.clicked();
    };
    let (key, click) = (Id::unique("last click"), (response.id, at, ui.time()));
    let last: Option<(Id, Pos2, f64)> = ui.data(|data| data.get_temp(key));
    ui.data_mut(|data| data.insert_temp(key, click));
    !last.is_some_and(|(id, before, when)| {
        id != click.0 && before.distance(at) < 8.0 && click.2 - when < DOUBLE_CLICK
    })
}
