//! A player's stars: those of a chapter as they fill, and how many they have in all.

use crate::gui::kit::theme::{BADGE, LARGE, Space, TINY_PICTURE};
use crate::gui::kit::{Block, Text, View, column, row, signs};
use crate::learn::progress::stars_filling;
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER};
use crate::store::Record;
use crate::text::say;

/// All 12 in a row. Those that a run of new puzzles is winning are partly filled.
pub fn row_of(record: &Record, chapter: Chapter) -> Block<'static> {
    let filled = stars_filling(record, chapter);
    let row = Block::painted(move |ui, view, rect| {
        for at in 0..IN_A_CHAPTER {
            let place = column(rect, at, IN_A_CHAPTER);
            let (radius, share) =
                (place.size().min_elem() / 2.0, (filled - at as f32).clamp(0.0, 1.0));
            signs::filling_star(ui.painter(), view.colors, place.center(), radius, share);
        }
    });
    row.height(TINY_PICTURE)
}

/// As [`row_of`], with its number for a screen reader.
pub fn of_chapter(view: &View, record: &Record, chapter: Chapter) -> Block<'static> {
    let spoken = say!(view.words, "stars", count = record.chapter(chapter).stars);
    row_of(record, chapter).spoken("stars of the chapter", spoken)
}

pub fn total(view: &View, count: usize) -> Block<'static> {
    let star = Block::painted(|ui, view, rect| {
        signs::filling_star(ui.painter(), view.colors, rect.center(), BADGE, 1.0);
    });
    let number = Text::new(count.to_string(), LARGE, view.colors.ink).bold().unspoken();
    let total = row![star.width(TINY_PICTURE), number].gap(Space::Tight).rigid();
    total.spoken("stars in all", say!(view.words, "stars", count = count))
}
