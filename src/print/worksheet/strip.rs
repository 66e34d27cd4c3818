//! A page for a lesson with real tokens: the strip from 0 to 20, and room for the class's own rule.

use super::{BODY, GAP, TITLE, draw_card, headed_page, write_with_blanks};
use crate::play::Pieces;
use crate::print::pdf::{self, PdfPage, PdfText, Pen, TextAnchor};
use crate::rules::nim::{LastStone, Nim};
use crate::text::{Words, say};

const ACROSS: usize = 7;
const STRIP_HEIGHT: f32 = 400.0;
/// A counter of 2 cm fits in it.
const TOKEN_RADIUS: f32 = 29.0;
const LINE_TO_WRITE_ON: f32 = 32.0;
const LINES_FOR_EACH: usize = 4;

pub fn strip_pdf(words: &Words) -> Vec<u8> {
    pdf::document(&say!(words, "learn-trick"), words.language(), vec![strip_page(words)])
}

pub(super) fn strip_page(words: &Words) -> PdfPage {
    let (words, table) = (&words.about(Pieces::Tokens), Nim::twenty(LastStone::Wins));
    let (mut page, mut room) =
        headed_page(words, say!(words, "app-title"), say!(words, "learn-trick"));
    page.write_on(PdfText::new(words.nim_rule(table.variant()), BODY).bold(), &mut room);
    page.write_on(PdfText::new(say!(words, "strip-how"), BODY), &mut room);
    room.cut_top(GAP);
    let numbers = usize::from(table.heaps()[0]) + 1;
    for (number, cell) in
        room.cut_top(STRIP_HEIGHT).tiles(ACROSS, numbers / ACROSS, GAP / 2.0).enumerate()
    {
        let mut inside = draw_card(&mut page, cell);
        page.write(
            PdfText::new(number, TITLE).bold().at(TextAnchor::Center),
            inside.cut_top(1.4 * TITLE),
        );
        let marks = inside.cut_bottom(2.0 * BODY);
        page.write(PdfText::new(say!(words, "strip-marks"), BODY).at(TextAnchor::Center), marks);
        if number > 0 {
            page.circle(inside.center(), TOKEN_RADIUS, Pen::Dotted(0.9));
        }
    }
    room.cut_top(GAP);
    for label in [say!(words, "strip-rule"), say!(words, "quiz-because")] {
        write_with_blanks(&mut page, &[label], BODY, room.cut_top(LINE_TO_WRITE_ON));
        for _ in 1..LINES_FOR_EACH {
            write_with_blanks(&mut page, &[String::new()], BODY, room.cut_top(LINE_TO_WRITE_ON));
        }
    }
    page
}
