//! Where each stone and slider goes.

use eframe::egui::{Pos2, Rect, pos2, vec2};

use crate::gui::widgets::{column, slider};
use crate::rules::nim::Nim;

/// The room above the stones for their count, and below them for the heap's name.
pub const COUNT_HEIGHT: f32 = 28.0;
pub const NAME_HEIGHT: f32 = 30.0;
const WIDEST_COLUMN: f32 = 170.0;
const THICKEST_STONE: f32 = 30.0;
const THINNEST_CLEAR_STONE: f32 = 9.0;
/// A stone's width is at most this, plus a multiple of its thickness.
const STONE_BASE_WIDTH: f32 = 26.0;
const SMALLEST_KNOB: f32 = 6.0;
/// Between the stones and the slider's knob.
const KNOB_GAP: f32 = 2.0;
/// With this much spare width, the stones are centred in their column.
const SPARE_TO_CENTER: f32 = 20.0;

/// Where a table's stones go. It follows from the game's start, so nothing shifts as they leave.
#[derive(Clone, Copy)]
pub struct Scale {
    table: Rect,
    heaps: usize,
    /// The y of the ground that the heaps stand on.
    pub base: f32,
    /// From one stone to the next above it.
    pub pitch: f32,
    /// The space after every five stones.
    gap: f32,
}

impl Scale {
    pub fn new(rect: Rect, start: &Nim, coaching: bool) -> Self {
        let heaps = start.heaps().len();
        let tallest = start.heaps().iter().copied().max().unwrap_or(1).max(1);
        let width = rect.width().min(WIDEST_COLUMN * heaps as f32);
        // The coach draws its own groups, so it needs no gap after every five stones.
        let gap = if coaching { 0.0 } else { 0.5 };
        let room = (rect.height() - COUNT_HEIGHT - NAME_HEIGHT).max(1.0);
        let height_in_stones = f32::from(tallest) + f32::from((tallest - 1) / 5) * gap;
        let pitch =
            (room / height_in_stones).min(THICKEST_STONE).min(width / heaps as f32 * 0.24).max(0.1);
        let table = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
        Self {
            table,
            heaps,
            base: rect.bottom() - NAME_HEIGHT - (room - pitch * height_in_stones) / 2.0,
            pitch,
            gap: gap * pitch,
        }
    }

    /// Whether the stones are too thin to read as stones.
    pub fn is_cramped(self) -> bool {
        self.pitch < THINNEST_CLEAR_STONE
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
    /// The middle of the stones.
    pub x: f32,
    /// The width of the stones.
    pub width: f32,
    /// The x at which the slider runs.
    pub rail: f32,
    /// The radius of the slider's knob.
    pub knob: f32,
}

impl Place {
    pub fn new(scale: Scale, number: u8) -> Self {
        let column = column(scale.table, usize::from(number) - 1, scale.heaps);
        let knob = (column.width() * 0.12).clamp(SMALLEST_KNOB, slider::KNOB);
        let width = (column.width() * 0.56).min(scale.pitch * 2.6 + STONE_BASE_WIDTH);
        // In a narrow column, the stones move left to make room for the slider.
        let spare = (column.width() - 2.0 * width).clamp(0.0, SPARE_TO_CENTER);
        let full_shift = (knob + KNOB_GAP).min(column.width() * 0.13);
        let x = column.center().x - full_shift * (1.0 - spare / SPARE_TO_CENTER);
        let rail = x + width / 2.0 + knob + KNOB_GAP;
        Self { scale, column, x, width, rail, knob }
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
