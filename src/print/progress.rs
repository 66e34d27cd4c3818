//! Who has solved what, for a spreadsheet.

use super::{Csv, CsvCell};
use crate::learn::progress::solved_in;
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER};
use crate::rules::PlayerName;
use crate::store::Progress;
use crate::text::{Words, say};

/// A row for each of `players`: how many puzzles they have solved in all and in each chapter, then
/// a column for each puzzle, with 1 if it is solved.
pub fn progress_csv(words: &Words, progress: &Progress, players: &[Option<PlayerName>]) -> String {
    let numbers = || 1..=IN_A_CHAPTER as u8;
    let chapters = Chapter::ALL.map(|chapter| words.chapter(chapter));
    let mut headings = vec![say!(words, "column-name"), say!(words, "class-total")];
    headings.extend(chapters.clone());
    for chapter in &chapters {
        headings.extend(numbers().map(|number| format!("{chapter} {number}")));
    }
    let guest = say!(words, "guest");
    let mut csv = Csv::new(words.language(), &headings);
    for player in players.iter().map(Option::as_ref) {
        let solved = Chapter::ALL.map(|chapter| solved_in(progress, player, chapter));
        let counts = solved.iter().map(|numbers| numbers.len() as u64);
        let mut cells = vec![CsvCell::Text(player.map_or(&guest, PlayerName::as_str))];
        cells.push(CsvCell::Number(counts.clone().sum()));
        cells.extend(counts.map(CsvCell::Number));
        for chapter in &solved {
            let tick = |number| {
                if chapter.contains(&number) { CsvCell::Number(1) } else { CsvCell::Empty }
            };
            cells.extend(numbers().map(tick));
        }
        csv.row(cells);
    }
    csv.finish()
}
