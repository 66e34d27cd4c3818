//! A row of places for pieces. A long row may go on over several lines, as text does.

use std::ops::Range;

use eframe::egui::{Pos2, Rect, Vec2, vec2};

use super::Piece;

/// The largest place for a round piece, and for a long one.
const LARGEST_ROUND: f32 = 190.0;
const LARGEST_LONG: Vec2 = vec2(120.0, 340.0);
/// A long piece's place is at most this many times as high as it is wide.
const SLIMMEST: f32 = 8.0;
/// A row of up to this many pieces is never broken.
const LONGEST_UNBROKEN: u8 = 9;

/// Places are counted from 0, in reading order.
#[derive(Clone, Copy, Debug)]
pub struct Places {
    corner: Pos2,
    size: Vec2,
    per_line: u8,
}

impl Places {
    /// `count` places on one line, in the middle of `rect` and as large as it allows. The count
    /// may have a fraction, so that a row can grow smoothly as it loses places.
    pub fn in_line(rect: Rect, piece: Piece, count: f32) -> Self {
        Self::in_lines(rect, piece, count, u8::MAX)
    }

    /// As [`Places::in_line`], with a new line after every `per_line` places.
    pub fn in_lines(rect: Rect, piece: Piece, count: f32, per_line: u8) -> Self {
        let per_line = per_line.max(1);
        let (count, full) = (count.max(1.0), f32::from(per_line));
        let grid = vec2(count.min(full), (count / full).floor() + (count % full).min(1.0));
        let room = rect.size().max(Vec2::ZERO) / grid;
        let size = if piece.is_round() {
            Vec2::splat(room.min_elem().min(LARGEST_ROUND))
        } else {
            room.min(LARGEST_LONG).min(vec2(room.y * 0.8, room.x * SLIMMEST))
        };
        Self { corner: rect.center() - size * grid / 2.0, size, per_line }
    }

    /// The length of line that makes `count` pieces largest in `rect`. Lines hold whole bundles if
    /// there are any, and otherwise ten pieces, or with `fives` five, so that they can be counted.
    pub fn best_per_line(
        rect: Rect,
        piece: Piece,
        count: u8,
        bundle: Option<u8>,
        fives: bool,
    ) -> u8 {
        if count <= LONGEST_UNBROKEN {
            return count;
        }
        let lengths: Vec<u8> = match bundle {
            Some(bundle) => {
                (6..count).filter(|it| it.is_multiple_of(bundle)).chain([count]).collect()
            }
            None if fives => vec![5, 10],
            None => vec![10],
        };
        let size = |per_line| {
            let size = Self::in_lines(rect, piece, count.into(), per_line).size;
            if piece.is_round() { size.x } else { size.y.min(size.x * SLIMMEST / 2.0) }
        };
        lengths.into_iter().rev().max_by(|&a, &b| size(a).total_cmp(&size(b))).unwrap_or(count)
    }

    pub fn place(self, at: u8) -> Rect {
        let cell = vec2((at % self.per_line).into(), (at / self.per_line).into());
        Rect::from_min_size(self.corner + cell * self.size, self.size)
    }

    /// A rectangle around these places, on each line that they are on.
    pub fn around(self, places: Range<u8>) -> Vec<Rect> {
        let mut lines: Vec<Rect> = Vec::new();
        for at in places {
            match lines.last_mut() {
                Some(line) if !at.is_multiple_of(self.per_line) => *line |= self.place(at),
                _ => lines.push(self.place(at)),
            }
        }
        lines
    }

    /// One rectangle around the first `count` places, or around the first if there are none.
    pub fn bounds(self, count: u8) -> Rect {
        self.around(0..count).into_iter().fold(self.place(0), Rect::union)
    }

    /// The place that is nearest to a point, among the first `count`.
    pub fn nearest(self, point: Pos2, count: u8) -> u8 {
        let distance = |at: &u8| self.place(*at).distance_sq_to_pos(point);
        (0..count).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: Rect = Rect::from_min_max(Pos2::new(16.0, 130.0), Pos2::new(884.0, 430.0));

    #[test]
    fn every_place_is_inside_and_is_found_from_its_middle() {
        for piece in [Piece::Stick, Piece::Token] {
            for count in 1..=31 {
                let per_line = Places::best_per_line(TABLE, piece, count, None, true);
                let places = Places::in_lines(TABLE, piece, count.into(), per_line);
                for at in 0..count {
                    assert!(TABLE.expand(0.01).contains_rect(places.place(at)), "{at} of {count}");
                    assert_eq!(places.nearest(places.place(at).center(), count), at);
                }
            }
        }
    }

    #[test]
    fn lines_hold_whole_bundles_or_else_can_be_counted() {
        for piece in [Piece::Stick, Piece::Token] {
            for count in 10..=31 {
                let plain = Places::best_per_line(TABLE, piece, count, None, true);
                assert!([5, 10].contains(&plain), "{plain} of {count}");
                let bundled = Places::best_per_line(TABLE, piece, count, Some(4), true);
                assert!(bundled == count || bundled.is_multiple_of(4), "{bundled} of {count}");
            }
        }
    }
}
