//! Where each number of the strip goes: in a line under its piece, or folded into rows.

use eframe::egui::{Rect, Vec2, vec2};

use crate::gui::kit::theme::{CONTROL, GAP};
use crate::learn::trick::Strip;
use crate::play::Pieces;
use crate::text::Reading;

/// A longer strip takes two lines.
const MOST_ON_A_LINE: u8 = 21;
const MOST_FOLDED_ROWS: u8 = 7;
const WIDEST_CELL: f32 = 84.0;
const TALLEST_CELL: f32 = 80.0;
const LARGEST_FOLDED_CELL: Vec2 = vec2(112.0, 72.0);
/// Of a line's height, the rest being for the pieces.
const CELL_SHARE: f32 = 0.3;
const TALLEST_LINE: f32 = 340.0;
/// For pieces that do not grow with the room above the strip.
const TALLEST_LOW_LINE: f32 = 230.0;

#[derive(Clone, Copy)]
pub struct Layout {
    /// The first number's cell, with the room above it.
    first: Rect,
    cell_height: f32,
    pub per_line: u8,
    count: u8,
    reading: Reading,
}

impl Layout {
    pub fn in_lines(room: Rect, strip: &Strip, pieces: Pieces) -> Self {
        let count = strip.last() + 1;
        let per_line = count.div_ceil(count.div_ceil(MOST_ON_A_LINE));
        let is_tall = matches!(pieces, Pieces::Sticks | Pieces::Matches);
        let tallest = if is_tall { TALLEST_LINE } else { TALLEST_LOW_LINE };
        let first = first_place(room, count, per_line, vec2(WIDEST_CELL, tallest));
        let cell_height =
            (first.height() * CELL_SHARE).clamp(CONTROL + GAP, TALLEST_CELL).min(first.height());
        Self { first, cell_height, per_line, count, reading: Reading::of(pieces) }
    }

    /// In rows of one period, or of a few if that would make too many. A strip that does not show
    /// its pattern repeat keeps its lines.
    pub fn folded(room: Rect, strip: &Strip, pieces: Pieces) -> Self {
        let count = strip.last() + 1;
        let per_line = strip
            .repeating()
            .map(|pattern| count.div_ceil(MOST_FOLDED_ROWS).next_multiple_of(pattern.period))
            .filter(|&per_line| per_line <= MOST_ON_A_LINE)
            .unwrap_or(Self::in_lines(room, strip, pieces).per_line);
        let first = first_place(room, count, per_line, LARGEST_FOLDED_CELL);
        Self { first, cell_height: first.height(), per_line, count, reading: Reading::of(pieces) }
    }

    pub fn is_one_line(&self) -> bool {
        self.count <= self.per_line
    }

    pub fn cell(&self, number: u8) -> Rect {
        let place = self.place(number);
        place.with_min_y(place.bottom() - self.cell_height)
    }

    /// The room above a number's cell.
    pub fn above(&self, number: u8) -> Rect {
        let place = self.place(number);
        place.with_max_y(place.bottom() - self.cell_height)
    }

    fn place(&self, number: u8) -> Rect {
        let at = self.reading.number(number);
        let steps = vec2((at % self.per_line).into(), (at / self.per_line).into());
        self.first.translate(steps * self.first.size())
    }
}

/// The top left place of a grid that is centred in `room`.
fn first_place(room: Rect, count: u8, per_line: u8, largest: Vec2) -> Rect {
    let grid = vec2(per_line.into(), count.div_ceil(per_line).into());
    let size = (room.size() / grid).min(largest);
    let corner = room.center() - size * grid / 2.0;
    Rect::from_min_size(corner, size)
}
