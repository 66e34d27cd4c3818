//! Where each stone and slider goes.

use eframe::egui::{Pos2, Rect, pos2, vec2};

use super::growth::share;
use crate::gui::kit::slider;

/// The room above the stones for their count, and below them for the heap's name.
pub const COUNT_HEIGHT: f32 = 28.0;
pub const NAME_HEIGHT: f32 = 30.0;
/// A column's greatest width, for tall heaps and for the last stones.
const WIDEST_COLUMN: f32 = 170.0;
const WIDEST_LAST_COLUMN: f32 = 280.0;
/// The radii of the coach's mark on a winning move.
const SMALLEST_MARK: f32 = 7.5;
const LARGEST_MARK: f32 = 20.0;
/// A stone's width is at most this, plus a multiple of its thickness.
const STONE_BASE_WIDTH: f32 = 26.0;
const SMALLEST_KNOB: f32 = 6.0;
/// Between the stones and the slider's knob.
const KNOB_GAP: f32 = 2.0;
/// With this much spare width, the stones are centred in their column.
const SPARE_TO_CENTER: f32 = 20.0;

/// Where a table's stones go.
pub struct Scale<'a> {
    table: Rect,
    /// The stones that each heap has room for.
    rooms: &'a [f32],
    /// The width of a column that is not empty.
    column: f32,
    /// The y of the ground that the heaps stand on.
    pub base: f32,
    /// From one stone to the next above it.
    pub pitch: f32,
    /// The space after every five stones.
    gap: f32,
}

impl<'a> Scale<'a> {
    pub fn new(rect: Rect, rooms: &'a [f32], in_fives: bool) -> Self {
        let tallest = rooms.iter().copied().fold(1.0, f32::max);
        let gap = if in_fives { 0.5 } else { 0.0 };
        let height = (rect.height() - COUNT_HEIGHT - NAME_HEIGHT).max(1.0);
        // A gap opens little by little, with the first stone above it.
        let gaps = ((tallest - 1.0) / 5.0).floor() + ((tallest - 1.0) % 5.0 - 4.0).max(0.0);
        let height_in_stones = tallest + gaps * gap;
        let thickest = height / height_in_stones;
        let columns: f32 = rooms.iter().copied().map(share).sum();
        let widest = (thickest * 4.0).clamp(WIDEST_COLUMN, WIDEST_LAST_COLUMN);
        let column = (rect.width() / columns).min(widest);
        let pitch = thickest.min(column * 0.32).max(0.1);
        Self {
            table: Rect::from_center_size(rect.center(), vec2(column * columns, rect.height())),
            rooms,
            column,
            base: rect.bottom() - NAME_HEIGHT - (height - pitch * height_in_stones) / 2.0,
            pitch,
            gap: gap * pitch,
        }
    }

    /// The top of a heap of this many stones.
    pub fn top(&self, stones: u8) -> f32 {
        self.base
            - f32::from(stones) * self.pitch
            - f32::from(stones.saturating_sub(1) / 5) * self.gap
    }
}

/// One heap's share of the table.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub scale: &'a Scale<'a>,
    /// The stones that it has room for.
    room: f32,
    pub column: Rect,
    /// The middle of the stones.
    pub x: f32,
    /// The width of the stones.
    pub width: f32,
    /// The x at which the slider runs.
    pub rail: f32,
    /// The radius of the slider's knob.
    pub knob: f32,
    /// The radius of the coach's mark on a winning move.
    pub mark: f32,
}

impl<'a> Place<'a> {
    pub fn new(scale: &'a Scale, number: u8) -> Self {
        let at = usize::from(number) - 1;
        let room = scale.rooms[at];
        let before: f32 = scale.rooms[..at].iter().copied().map(share).sum();
        let left = scale.table.left() + before * scale.column;
        let column =
            Rect::from_x_y_ranges(left..=left + share(room) * scale.column, scale.table.y_range());
        let mark = (column.width() * 0.1).clamp(SMALLEST_MARK, LARGEST_MARK);
        let knob = (column.width() * 0.12).clamp(SMALLEST_KNOB, slider::KNOB);
        let width = (column.width() * 0.56).min(scale.pitch * 2.6 + STONE_BASE_WIDTH);
        // In a narrow column, the stones move left to make room for the slider.
        let spare = (column.width() - 2.0 * width).clamp(0.0, SPARE_TO_CENTER);
        let full_shift = (knob + KNOB_GAP).min(column.width() * 0.13);
        let x = column.center().x - full_shift * (1.0 - spare / SPARE_TO_CENTER);
        let rail = x + width / 2.0 + knob + KNOB_GAP;
        Self { scale, room, column, x, width, rail, knob, mark }
    }

    pub fn has_room_for(self, stones: u8) -> bool {
        f32::from(stones) <= self.room
    }

    /// The middle of stone number `level`, from 1 at the bottom.
    pub fn center(self, level: u8) -> Pos2 {
        pos2(self.x, self.scale.top(level) + self.scale.pitch / 2.0)
    }

    /// Around the stones above `below`, up to `top`.
    pub fn around(self, below: u8, top: u8) -> Rect {
        let y = self.scale.top(top)..=self.scale.top(below + 1) + self.scale.pitch;
        Rect::from_x_y_ranges(self.x - self.width * 0.52..=self.x + self.width * 0.52, y)
    }
}
