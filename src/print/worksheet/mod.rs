//! A chapter of puzzles on paper: a page to fill in, then a page of answers.
//!
//! Paper has nothing to point with, so cells are named as in battleships, and heaps by letters.

mod grid;
mod heaps;
mod nim;
#[cfg(test)]
mod tests;
mod xo;

use super::pdf::{self, A4, Area, PdfPage, PdfText, Pen, TextAnchor};
use crate::learn::puzzles::{Chapter, Puzzle, PuzzleSet};
use crate::strategy::StopFlag;
use crate::text::{Words, say};

/// The page's margin, wider than the edge that printers and photocopiers leave blank.
const MARGIN: f32 = 36.0;
const GAP: f32 = 7.0;
const THIN_LINE: f32 = 0.6;
const TITLE: f32 = 21.0;
const BODY: f32 = 10.5;
const SMALL: f32 = 9.0;
/// The width of a puzzle's number, and the height of its ring.
const NUMBER_SIDE: f32 = 19.0;

pub struct Worksheet {
    chapter: Chapter,
    seed: Option<u64>,
    solved: Vec<Solution>,
}

enum Solution {
    Xo(xo::XoSolution),
    Nim(nim::NimSolution),
}

/// The places of one puzzle: beside its number, and under it.
struct PuzzleAreas {
    header: Area,
    room: Area,
}

impl Worksheet {
    /// The chapter's own puzzles or, with a seed, others. `None` if it is stopped.
    pub fn of(chapter: Chapter, seed: Option<u64>, stop: &StopFlag) -> Option<Self> {
        let solve = |puzzle| match puzzle {
            Puzzle::Xo(board) => xo::XoSolution::of(board, stop).map(Solution::Xo),
            Puzzle::Nim(table) => Some(Solution::Nim(nim::NimSolution::of(table))),
        };
        let puzzles = PuzzleSet::of(chapter, seed, stop)?.puzzles;
        Some(Self { chapter, seed, solved: puzzles.into_iter().map(solve).collect::<Option<_>>()? })
    }

    pub fn pdf(&self, words: &Words) -> Vec<u8> {
        let title = say!(words, "sheet-title", chapter = words.chapter(self.chapter));
        pdf::document(&title, words.language(), vec![self.puzzles(words), self.answers(words)])
    }

    fn puzzles(&self, words: &Words) -> PdfPage {
        let (mut page, mut room) = self.page_with_source(words);
        let mut heading = room.cut_top(1.6 * TITLE);
        let name = heading.cut_right(0.42 * heading.width);
        page.write(
            PdfText::new(words.chapter(self.chapter), TITLE).bold().at(TextAnchor::Left),
            heading,
        );
        write_with_blanks(&mut page, &[say!(words, "sheet-name")], BODY, name);
        page.write_on(PdfText::new(words.chapter_idea(self.chapter), BODY), &mut room);
        room.cut_top(GAP / 2.0);
        let how = match self.solved.first() {
            Some(Solution::Nim(first)) => first.how_to_answer(words),
            _ => say!(words, "sheet-how-xo"),
        };
        page.write_on(PdfText::new(how, BODY).bold(), &mut room);
        room.cut_top(GAP);

        for ((solution, card), number) in self.solved.iter().zip(room.tiles(3, 4, GAP)).zip(1..) {
            let mut inside = draw_card(&mut page, card);
            let mut header = inside.cut_top(2.6 * SMALL);
            draw_number(&mut page, number, header.cut_left(NUMBER_SIDE));
            header.cut_left(GAP);
            let card = PuzzleAreas { header, room: inside };
            match solution {
                Solution::Xo(solution) => {
                    solution.draw_puzzle(&mut page, words, self.chapter, card)
                }
                Solution::Nim(solution) => solution.draw_puzzle(&mut page, words, card),
            }
        }
        page
    }

    fn answers(&self, words: &Words) -> PdfPage {
        let (mut page, mut room) = self.page_with_source(words);
        let title = say!(words, "sheet-answers", chapter = words.chapter(self.chapter));
        page.write(
            PdfText::new(title, TITLE).bold().at(TextAnchor::Left),
            room.cut_top(1.6 * TITLE),
        );
        let key = match self.solved.first() {
            Some(Solution::Nim(_)) => say!(words, "sheet-key-nim"),
            _ => say!(words, "sheet-key-xo"),
        };
        page.write_on(PdfText::new(key, SMALL), &mut room);
        room.cut_top(GAP);

        for ((solution, card), number) in self.solved.iter().zip(room.tiles(2, 6, GAP)).zip(1..) {
            let mut inside = draw_card(&mut page, card);
            draw_number(&mut page, number, inside.cut_left(NUMBER_SIDE).cut_top(NUMBER_SIDE));
            inside.cut_left(GAP / 2.0);
            match solution {
                Solution::Xo(solution) => solution.draw_answer(&mut page, words, inside),
                Solution::Nim(solution) => solution.draw_answer(&mut page, words, inside),
            }
        }
        page
    }

    /// A page that says which set it is from, and the room left on it.
    fn page_with_source(&self, words: &Words) -> (PdfPage, Area) {
        let mut page = PdfPage::blank();
        let mut room = A4.shrink(MARGIN);
        let source = match self.seed {
            // As text, since Fluent would round a large number.
            Some(seed) => say!(words, "sheet-source-seeded", seed = seed.to_string()),
            None => say!(words, "sheet-source"),
        };
        page.write_on(PdfText::new(source, SMALL), &mut room);
        (page, room)
    }
}

/// Draws a card's outline, and returns the room inside it.
fn draw_card(page: &mut PdfPage, card: Area) -> Area {
    page.rounded(card, GAP, Pen::Black(THIN_LINE));
    card.shrink(GAP - 1.0)
}

fn draw_number(page: &mut PdfPage, number: u8, place: Area) {
    page.circle(place.center(), NUMBER_SIDE / 2.0, Pen::Black(1.2));
    page.write(PdfText::new(number, BODY).bold().at(TextAnchor::Center), place);
}

/// Writes a row of labels, each followed by a dotted line to write on.
fn write_with_blanks(page: &mut PdfPage, labels: &[String], size: f32, mut row: Area) {
    let texts: Vec<PdfText> =
        labels.iter().map(|it| PdfText::new(it, size).at(TextAnchor::Left)).collect();
    let blank = (row.width - texts.iter().map(PdfText::width).sum::<f32>()) / texts.len() as f32;
    let baseline = row.center()[1] + 0.45 * size;
    for text in texts {
        let place = row.cut_left(text.width());
        page.write(text, place);
        let line = row.cut_left(blank).shrink(GAP / 2.0);
        page.line([line.left, baseline], [line.right(), baseline], Pen::Dotted(0.9));
    }
}

/// The right moves in bold, and why they are right: a sentence to a line, if there is room.
fn write_answer(page: &mut PdfPage, moves: String, sentences: &[String], mut room: Area) {
    page.write_on(PdfText::new(moves, BODY).bold(), &mut room);
    room.cut_top(GAP / 3.0);
    let [apart, run_on] = ["\n", " "].map(|between| PdfText::new(sentences.join(between), SMALL));
    page.write(if apart.height(room.width) <= room.height { apart } else { run_on }, room);
}

/// The letter that names a column or a heap: `A` for the first.
fn letter(at: u8) -> char {
    char::from(b'A' + at)
}
