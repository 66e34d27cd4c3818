//! A chapter of puzzles on paper: a page to fill in, then a page of answers.
//!
//! Paper has nothing to point with, so cells are named as in battleships, and heaps by letters.

mod grid;
mod heaps;
mod nim;
mod quiz;
mod strip;
#[cfg(test)]
mod tests;
mod xo;

pub use quiz::Quiz;
pub use strip::strip_pdf;

use super::pdf::{self, A4, Area, PdfPage, PdfText, Pen, TextAnchor};
use crate::learn::puzzles::{Chapter, Puzzle, PuzzleSet};
use crate::play::Pieces;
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
        Self::pdf_of_all(std::slice::from_ref(self), words)
    }

    /// Every sheet's puzzles, then every sheet's answers, so that the first half can be handed out.
    pub fn pdf_of_all(sheets: &[Self], words: &Words) -> Vec<u8> {
        let chapter = sheets.first().map(|sheet| words.chapter(sheet.chapter)).unwrap_or_default();
        let puzzles = sheets.iter().map(|sheet| sheet.puzzles(words));
        let pages = puzzles.chain(sheets.iter().map(|sheet| sheet.answers(words))).collect();
        pdf::document(&say!(words, "sheet-title", chapter = chapter), words.language(), pages)
    }

    fn puzzles(&self, words: &Words) -> PdfPage {
        let (mut page, mut room) =
            headed_page(words, self.source(words), words.chapter(self.chapter));
        let pieces =
            if self.chapter == Chapter::NimOneHeap { Pieces::Tokens } else { Pieces::Stones };
        let idea = match self.chapter {
            Chapter::NimPairs => say!(words, "sheet-idea-pairs"),
            chapter => words.about(pieces).chapter_idea(chapter),
        };
        page.write_on(PdfText::new(idea, BODY), &mut room);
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
        let (mut page, mut room) = page_with_source(self.source(words));
        let title = say!(words, "sheet-answers", chapter = words.chapter(self.chapter));
        page.write(
            PdfText::new(title, TITLE).bold().at(TextAnchor::Left),
            room.cut_top(1.6 * TITLE),
        );
        let key = match self.solved.first() {
            Some(Solution::Nim(first)) => first.how_to_read_the_key(words),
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

    /// Which set it is from.
    fn source(&self, words: &Words) -> String {
        match self.seed {
            // As text, since Fluent would round a large number.
            Some(seed) => say!(words, "sheet-source-seeded", seed = seed.to_string()),
            None => say!(words, "sheet-source"),
        }
    }
}

/// A page that says where it is from, and the room left on it.
fn page_with_source(source: String) -> (PdfPage, Area) {
    let mut page = PdfPage::blank();
    let mut room = A4.shrink(MARGIN);
    page.write_on(PdfText::new(source, SMALL), &mut room);
    (page, room)
}

/// As [`page_with_source`], with a title and a line for the pupil's name.
fn headed_page(words: &Words, source: String, title: String) -> (PdfPage, Area) {
    let (mut page, mut room) = page_with_source(source);
    let mut heading = room.cut_top(1.6 * TITLE);
    let name = heading.cut_right(0.42 * heading.width);
    page.write(PdfText::new(title, TITLE).bold().at(TextAnchor::Left), heading);
    write_with_blanks(&mut page, &[say!(words, "sheet-name")], BODY, name);
    (page, room)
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
