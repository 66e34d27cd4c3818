//! Where each number of the strip goes: in a line under its piece, or folded into rows.

use eframe::egui::{Rect, Vec2, vec2};

use crate::gui::kit::theme::{DENSE_ROW, MEDIUM_PICTURE, PANEL_HEIGHT};
use crate::learn::trick::Strip;
use crate::play::Pieces;
use crate::text::StripNumbering;

/// A longer strip takes two lines, however wide the window.
const MOST_ON_A_LINE: u8 = 21;
const MOST_FOLDED_ROWS: u8 = 7;
const WIDEST_CELL: f32 = 84.0;
const LARGEST_FOLDED_CELL: Vec2 = vec2(150.0, 80.0);
/// Of a line's height, the rest being for the pieces.
const CELL_SHARE: f32 = 0.34;
/// The least room above a cell, for its piece.
const LOWEST_PIECE: f32 = DENSE_ROW;
/// For pieces that do not grow with the room above the strip.
const TALLEST_LOW_LINE: f32 = 230.0;

const LOWEST_LARGE_LINE: f32 = 130.0;
const LARGEST_LARGE_PLACE: Vec2 = vec2(130.0, 220.0);
const LARGE_CELL_SHARE: f32 = 0.62;

/// All that a strip's layout depends on, besides its room.
#[derive(Clone, Copy)]
pub struct StripPlan {
    count: u8,
    /// There is none unless the strip shows its pattern repeat.
    period: Option<u8>,
    pieces: Pieces,
    /// The least size of a cell, each way.
    finger: f32,
    /// During the reveal, which a class reads from afar, the numbers matter more than the pieces.
    is_large: bool,
}

impl StripPlan {
    pub fn new(strip: &Strip, pieces: Pieces, finger: f32, is_large: bool) -> Self {
        let period = strip.repeating().map(|pattern| pattern.period);
        Self { count: strip.last() + 1, period, pieces, finger, is_large }
    }

    pub fn least_height_in_lines(self, width: f32) -> f32 {
        f32::from(self.lines(self.per_line(width))) * (self.finger + LOWEST_PIECE)
    }

    pub fn least_height_folded(self, width: f32) -> f32 {
        f32::from(self.lines(self.per_row(vec2(width, 0.0)))) * self.finger
    }

    pub fn in_lines(self, room: Rect) -> StripLayout {
        let per_line = self.per_line(room.width());
        let in_two_lines = self.count.div_ceil(2).max(MOST_ON_A_LINE / 2).min(self.count);
        if self.is_large && in_two_lines <= per_line && room.height() >= 2.0 * LOWEST_LARGE_LINE {
            let layout = self.grid(room, in_two_lines, LARGEST_LARGE_PLACE);
            return StripLayout { cell_height: layout.first.height() * LARGE_CELL_SHARE, ..layout };
        }
        let is_tall = matches!(self.pieces, Pieces::Sticks | Pieces::Matches);
        let tallest = if is_tall { PANEL_HEIGHT } else { TALLEST_LOW_LINE };
        let layout = self.grid(room, per_line, vec2(WIDEST_CELL, tallest));
        let cell_height = (layout.first.height() * CELL_SHARE).clamp(self.finger, MEDIUM_PICTURE);
        StripLayout { cell_height, ..layout }
    }

    pub fn folded(self, room: Rect) -> StripLayout {
        self.grid(room, self.per_row(room.size()), LARGEST_FOLDED_CELL)
    }

    fn lines(self, per_line: u8) -> u8 {
        self.count.div_ceil(per_line)
    }

    fn most_across(self, width: f32) -> u8 {
        ((width / self.finger) as u8).clamp(1, MOST_ON_A_LINE)
    }

    /// As few lines as there can be, of about one length.
    fn per_line(self, width: f32) -> u8 {
        self.count.div_ceil(self.lines(self.most_across(width)))
    }

    /// The fewest whole periods whose rows fit the room, or else the most that fit across. A strip
    /// keeps its lines where not even one period does.
    fn per_row(self, room: Vec2) -> u8 {
        let most_rows = ((room.y / self.finger) as u8).min(MOST_FOLDED_ROWS);
        let is_whole = |length: &u8| self.period.is_some_and(|it| length.is_multiple_of(it));
        let lengths = || (1..=self.most_across(room.x)).filter(is_whole);
        let fitting = lengths().find(|&length| self.lines(length) <= most_rows);
        fitting.or(lengths().next_back()).unwrap_or(self.per_line(room.x))
    }

    /// Places with no room above their cells, centred in `room`.
    fn grid(self, room: Rect, per_line: u8, largest: Vec2) -> StripLayout {
        let places = vec2(per_line.into(), self.lines(per_line).into());
        let size = (room.size() / places).min(largest);
        let first = Rect::from_min_size(room.center() - size * places / 2.0, size);
        let numbering = StripNumbering::of(self.pieces);
        StripLayout { first, cell_height: size.y, per_line, numbering }
    }
}

#[derive(Clone, Copy)]
pub struct StripLayout {
    /// The first number's cell, with the room above it.
    first: Rect,
    cell_height: f32,
    pub per_line: u8,
    numbering: StripNumbering,
}

impl StripLayout {
    pub fn cell(&self, number: u8) -> Rect {
        let place = self.place(number);
        place.with_min_y(place.bottom() - self.cell_height)
    }

    /// The room above a number's cell.
    pub fn above(&self, number: u8) -> Rect {
        let place = self.place(number);
        place.with_max_y(place.bottom() - self.cell_height)
    }

    /// Where a number's cell would be if the first line went on for ever.
    pub fn unwrapped_cell(&self, number: u8) -> Rect {
        self.cell(number).translate(-self.shift_to_line(self.line_of(number)))
    }

    /// Each line from that of one number to that of another, with the shift that brings its part of
    /// the unwrapped strip onto it.
    pub fn lines_between(&self, one: u8, other: u8) -> impl Iterator<Item = (Rect, Vec2)> {
        let (one, other) = (self.line_of(one), self.line_of(other));
        let size = vec2(self.per_line.into(), 1.0) * self.first.size();
        (one.min(other)..=one.max(other)).map(move |line| {
            let shift = self.shift_to_line(line);
            (Rect::from_min_size(self.first.min + vec2(0.0, shift.y), size), shift)
        })
    }

    fn line_of(&self, number: u8) -> u8 {
        self.numbering.number(number) / self.per_line
    }

    fn shift_to_line(&self, line: u8) -> Vec2 {
        vec2(-f32::from(self.per_line), 1.0) * self.first.size() * f32::from(line)
    }

    /// A number's cell, with the room above it.
    pub fn place(&self, number: u8) -> Rect {
        let at = self.numbering.number(number);
        let steps = vec2((at % self.per_line).into(), (at / self.per_line).into());
        self.first.translate(steps * self.first.size())
    }
}
