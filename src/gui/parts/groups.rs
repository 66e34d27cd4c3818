//! The picture that introduces Nim's groups, wherever a reason speaks of them to a player who has
//! not yet met them on the path.

use eframe::egui::{Rect, Ui, pos2, vec2};

use super::player;
use crate::gui::boards::nim::{Look, Piece, marks};
use crate::gui::kit::theme::{FIGURE_WIDTH, GAP, MARGIN, SMALL, Space};
use crate::gui::kit::{Block, Text, View, stack};
use crate::gui::shell::Frame;
use crate::strategy::nim::{GROUPS, Group, TableShape};
use crate::text::say;

/// 8 + 4 + 1 shows that a size may be skipped.
const STONES: u8 = 13;
const HEIGHT: f32 = FIGURE_WIDTH;
/// Between two groups, in stones.
const APART: f32 = 0.7;

/// For a reason that says this of a table.
pub fn introduction(frame: Frame, shape: TableShape) -> Option<Block<'static>> {
    let is_about_groups = matches!(shape, TableShape::Paired { .. } | TableShape::Unpaired { .. });
    if !is_about_groups || player::progress(frame.session).has_met_groups() {
        return None;
    }
    let (words, colors) = (frame.view.words, frame.view.colors);
    let caption = say!(words, "groups-introduction", sum = words.sum_of_groups(STONES));
    let picture = Block::painted(|ui, view, rect| paint(ui, view, rect)).height(HEIGHT);
    Some(stack![picture, Text::new(caption, SMALL, colors.ink)].gap(Space::Tight))
}

/// Each group is two stones high, under a tag with its size.
fn paint(ui: &Ui, view: &View, rect: Rect) {
    let sizes: Vec<u8> = GROUPS.into_iter().filter(|size| STONES & size != 0).collect();
    let columns = |size: u8| f32::from(size.div_ceil(2));
    let across = sizes.iter().map(|&size| columns(size) + APART).sum::<f32>() - APART;
    let pitch = (rect.width() / (across + APART)).min((rect.height() - MARGIN) / 2.0);
    let mut corner = pos2(rect.center().x - across * pitch / 2.0, rect.bottom() - 2.0 * pitch);
    for size in sizes {
        let frame = Rect::from_min_size(corner, vec2(columns(size), 2.0) * pitch);
        let group = Group { below: 0, size, bundle: false, unpaired: false };
        marks::group_frame(ui, view, frame.expand(GAP / 4.0), GAP, &group);
        for at in 0..size {
            let step = vec2(f32::from(at / 2), f32::from(1 - at % 2));
            let place = Rect::from_min_size(corner + step * pitch, vec2(pitch, pitch));
            Piece::Stone.paint(ui.painter(), view.colors, place, Look::Plain);
        }
        marks::group_tag(ui, view, frame.center_top() - vec2(0.0, MARGIN / 2.0), MARGIN, &group);
        corner.x += (columns(size) + APART) * pitch;
    }
}
