//! Controls and layout. A page describes itself as a tree of [`Block`]s, and each control carries its
//! role and name for screen readers. Nothing here knows of the shell, a page or the session.

mod action;
mod arrange;
pub mod bidi;
mod block;
mod button;
mod dialog;
pub mod digits;
mod field;
pub mod fonts;
pub mod form;
mod icon;
mod input_method;
pub mod keys;
mod layout;
mod list;
pub mod pointer;
mod qr;
pub mod signs;
pub mod slider;
mod text;
pub mod theme;
mod view;

use eframe::egui::{Color32, Pos2, Rect, Ui, Vec2, pos2};

pub use action::{AnyAction, Handled};
pub use block::Block;
pub(crate) use block::{row, stack};
pub(crate) use button::button;
pub use button::{Button, Kind};
pub use dialog::{Dialog, raised};
pub use field::{Field, FieldRequest};
pub use icon::{Icon, mark, round_line};
pub use input_method::InputMethod;
pub use layout::{BoardPage, columns, plain_page};
pub use list::List;
pub use qr::qr_code;
pub use slider::Slider;
pub use text::Text;
pub use view::View;

/// Lays a screen out by cutting strips off a rectangle.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let (strip, rest) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        *self = rest;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let (rest, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        *self = rest;
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let (strip, rest) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        *self = rest;
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let (rest, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        *self = rest;
        strip
    }
}

/// One of `count` equal columns.
pub fn column(rect: Rect, at: usize, count: usize) -> Rect {
    let x = |at: usize| rect.left() + rect.width() * at as f32 / count as f32;
    Rect::from_min_max(pos2(x(at), rect.top()), pos2(x(at + 1), rect.bottom()))
}

/// A number on a coloured disc.
pub fn badge(ui: &Ui, view: &View, center: Pos2, radius: f32, mark: impl ToString, color: Color32) {
    ui.painter().circle_filled(center, radius, color);
    let place = Rect::from_center_size(center, Vec2::splat(2.0 * radius));
    Text::new(mark.to_string(), radius * 1.1, view.colors.card).bold().paint(ui, place);
}

/// A bar that is filled for `share` of its width, from 0 to 1.
pub fn meter<'a>(share: f32) -> Block<'a> {
    Block::painted(move |ui, view, rect| {
        let radius = rect.height() / 2.0;
        // In high contrast a line is as strong as ink, and a bar of that colour would look full.
        view.surface(ui, rect, radius, view.colors.muted.gamma_multiply(0.18));
        if share > 0.0 {
            let width = (rect.width() * share).max(rect.height());
            let filled = rect.with_max_x(rect.left() + width);
            ui.painter().rect_filled(filled, radius, view.colors.players[1]);
        }
    })
}
