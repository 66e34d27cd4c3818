//! Where each stone and slider goes.

use eframe::egui::{Pos2, Rect, pos2, vec2};

use crate::gui::widgets::{column, slider};
use crate::rules::nim::Nim;

/// The room above the stones for their count, and below them for the heap's name.
pub const COUNT: f32 = 28.0;
pub const NAME: f32 = 30.0;
const WIDEST_COLUMN: f32 = 170.0;
const THICKEST_STONE: f32 = 30.0;

/// Where a table's stones go. It follows from the game's start, so nothing shifts as they leave.
#[derive(Clone, Copy)]
pub struct Scale {
    table: Rect,
    heaps: usize,
    pub base: f32,
    pub pitch: f32,
    /// The space after every five stones.
    gap: f32,
}

impl Scale {
    pub fn new(rect: Rect, start: &Nim, coaching: bool) -> Self {
        let (heaps, tallest) =
            (start.heaps().len(), start.heaps().iter().copied().max().unwrap_or(1).max(1));
        let width = rect.width().min(WIDEST_COLUMN * heaps as f32);
        // The coach has its own groups.
        let gap = if coaching { 0.0 } else { 0.5 };
        let (room, units) = (
            (rect.height() - COUNT - NAME).max(1.0),
            f32::from(tallest) + f32::from((tallest - 1) / 5) * gap,
        );
        let pitch = (room / units).min(THICKEST_STONE).min(width / heaps as f32 * 0.24).max(0.1);
        let table = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
        Self {
            table,
            heaps,
            base: rect.bottom() - NAME - (room - pitch * units) / 2.0,
            pitch,
            gap: gap * pitch,
        }
    }

    /// Whether the stones are too thin to read as stones.
    pub fn is_cramped(self) -> bool {
        self.pitch < 9.0
    }

    /// The top of a heap of this many stones.
    pub fn top(self, stones: u8) -> f32 {
        self.base
            - f32::from(stones) * self.pitch
            - f32::from(stones.saturating_sub(1) / 5) * self.gap
    }
}

/// One heap's share of the table.
#[derive(Clone, Copy)]
pub struct Place {
    pub scale: Scale,
    pub column: Rect,
    /// The middle and width of the stones, and where the slider runs.
    pub x: f32,
    pub width: f32,
    pub rail: f32,
    pub knob: f32,
}

impl Place {
    pub fn new(scale: Scale, number: u8) -> Self {
        let column = column(scale.table, usize::from(number) - 1, scale.heaps);
        let knob = (column.width() * 0.12).clamp(6.0, slider::KNOB);
        let width = (column.width() * 0.56).min(scale.pitch * 2.6 + 26.0);
        let x = column.center().x
            - (knob + 2.0).min(column.width() * 0.13)
                * (1.0 - (column.width() - 2.0 * width).clamp(0.0, 20.0) / 20.0);
        Self { scale, column, x, width, rail: x + width / 2.0 + knob + 2.0, knob }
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
