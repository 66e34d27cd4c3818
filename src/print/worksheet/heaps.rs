//! A table of Nim on paper: heaps side by side, each with its count on top and its letter below.

use std::f32::consts::TAU;

use super::{THIN_LINE, letter};
use crate::play::Pieces;
use crate::print::pdf::{Area, PagePoint, PdfPage, PdfText, Pen, TextAnchor};
use crate::rules::nim::{LastStone, Nim, Take};

const LARGEST_PITCH: f32 = 19.0;
const LABEL: f32 = 8.5;
const LABEL_ROOM: f32 = 11.0;
/// The gap between two heaps, as a share of the distance between two stones.
const HEAP_GAP: f32 = 0.8;

pub struct PrintedHeaps<'a> {
    pub nim: &'a Nim,
    /// How many stones a heap has side by side.
    pub across: u8,
    /// The answer to show: the stones that it takes are crosses, and the others are black.
    /// With none, all are hollow, for a pencil to cross.
    pub take: Option<Take>,
    /// For each heap, the sizes of the groups to ring, from the bottom. Each is whole rows of
    /// stones, or the start of one.
    pub rings: Vec<Vec<u8>>,
}

impl PrintedHeaps<'_> {
    pub fn draw(&self, page: &mut PdfPage, room: Area) {
        let heaps = self.nim.heaps();
        let letters_height = if heaps.len() > 1 { LABEL_ROOM } else { 0.0 };
        let labels_height = LABEL_ROOM + letters_height;
        let rows = |stones: u8| f32::from(stones.div_ceil(self.across));
        let most_rows = rows(heaps.iter().copied().max().unwrap_or(1));
        let heap_pitches = f32::from(self.across) + HEAP_GAP;
        let all_pitches = heaps.len() as f32 * heap_pitches;
        let pitch = (room.width / all_pitches)
            .min((room.height - labels_height) / most_rows)
            .min(LARGEST_PITCH);
        let height = most_rows * pitch + labels_height;
        let mut table = Area::around(room.center(), all_pitches * pitch, height);

        for (at, &stones) in (0..).zip(heaps) {
            let mut column = table.cut_left(heap_pitches * pitch);
            let name = column.cut_bottom(letters_height);
            let mut pile = column.cut_bottom(rows(stones) * pitch);
            pile.cut_left((heap_pitches - f32::from(stones.min(self.across))) * pitch / 2.0);
            let taken = self.take.filter(|take| take.heap() == at + 1).map_or(0, Take::count);
            let count = PdfText::new(stones - taken, LABEL).bold().at(TextAnchor::Center);
            page.write(count, column.cut_bottom(LABEL_ROOM));
            if heaps.len() > 1 {
                page.write(PdfText::new(letter(at), LABEL).at(TextAnchor::Center), name);
            }
            for stone in 0..stones {
                let place = self.place(pile, pitch, stone, 1);
                let has_sign = stone == 0 && heaps.len() == 1 && self.take.is_none();
                // A stick is too thin to carry the sign.
                if !(has_sign && Pieces::of(self.nim) == Pieces::Sticks) {
                    self.draw_stone(page, place, stone >= stones - taken);
                }
                if has_sign {
                    draw_sign(page, place.center(), 0.3 * pitch, self.nim.variant().last_stone());
                }
            }
            let mut below = 0;
            for &size in self.rings.get(usize::from(at)).into_iter().flatten() {
                let ring = self.place(pile, pitch, below, size).shrink(0.06 * pitch);
                page.rounded(ring, 0.4 * pitch, Pen::Black(THIN_LINE));
                below += size;
            }
        }
    }

    /// Draws a ring around `count` stones of a pile, which have this many `below` them.
    fn place(&self, pile: Area, pitch: f32, below: u8, count: u8) -> Area {
        let rows = count.div_ceil(self.across);
        Area {
            left: pile.left + pitch * f32::from(below % self.across),
            top: pile.bottom() - pitch * f32::from(below / self.across + rows),
            width: pitch * f32::from(count.min(self.across)),
            height: pitch * f32::from(rows),
        }
    }

    fn draw_stone(&self, page: &mut PdfPage, place: Area, is_taken: bool) {
        let (center, pitch) = (place.center(), place.width);
        let (radius, pen) = if self.take.is_none() {
            (0.4 * pitch, Pen::Black(0.9))
        } else {
            (0.26 * pitch, Pen::Filled)
        };
        if is_taken {
            page.cross(center, 0.27 * pitch, Pen::Black(0.9));
        } else if Pieces::of(self.nim) == Pieces::Sticks {
            page.rounded(Area::around(center, 0.7 * radius, 2.2 * radius), 0.35 * radius, pen);
        } else {
            page.circle(center, radius, pen);
        }
    }
}

/// The sign that the last stone has on screen: a star where it wins, and a bomb where it loses.
pub fn draw_sign(page: &mut PdfPage, [x, y]: PagePoint, radius: f32, rule: LastStone) {
    let at = |across: f32, down: f32| [x + across * radius, y + down * radius];
    let pen = Pen::Black(0.2 * radius);
    match rule {
        LastStone::Wins => {
            let point = |number: u8| {
                let (across, up) = (TAU * f32::from(number) / 5.0).sin_cos();
                at(across, -up)
            };
            (0..5).for_each(|from| page.line(point(from), point(from + 2), pen));
            page.circle([x, y], 0.45 * radius, Pen::Filled);
        }
        LastStone::Loses => {
            page.circle(at(-0.15, 0.2), 0.65 * radius, Pen::Filled);
            page.line(at(0.0, 0.0), at(0.6, -0.7), pen);
            page.cross(at(0.6, -0.7), 0.2 * radius, Pen::Black(0.1 * radius));
        }
    }
}
