//! A test on paper: versions A and B, then the key to each. The pupil's pages name no chapter, since
//! a chapter's name can be its method.

use super::grid::PrintedGrid;
use super::nim::NimSolution;
use super::xo::XoSolution;
use super::{
    GAP, NUMBER_SIDE, SMALL, TITLE, draw_card, draw_number, headed_page, write_answer,
    write_with_blanks,
};
use crate::learn::puzzles::quiz::{self, QuizQuestion};
use crate::learn::puzzles::{Chapter, Puzzle};
use crate::print::pdf::{self, Area, PdfPage, PdfText, Pen, TextAnchor};
use crate::rules::Game;
use crate::strategy::StopFlag;
use crate::strategy::nim::TableShape;
use crate::strategy::xo::threats;
use crate::text::{Words, say};

const ROW_TO_FILL_IN: f32 = 21.0;
const BOX_TO_TICK: f32 = 9.0;
const KEY_PICTURE_WIDTH: f32 = 150.0;

pub struct Quiz {
    chapter: Chapter,
    seed: u64,
    versions: [Vec<Answered>; 2],
}

struct Answered {
    question: QuizQuestion,
    /// For a position of X-O that is not lost.
    solution: Option<XoSolution>,
}

impl Answered {
    /// "Yes" with the right moves, or "No"; and why.
    fn answer(&self, words: &Words) -> (String, Vec<String>) {
        let yes = |moves: String| say!(words, "quiz-yes", moves = moves);
        let no = say!(words, "quiz-no");
        match (self.question.position, &self.solution) {
            (Puzzle::Xo(_), Some(solution)) => (yes(solution.moves(words)), solution.reason(words)),
            (Puzzle::Xo(board), None) => {
                let other = board.turn().other();
                let (mark, count) = (words.mark(other), threats(&board, other).len());
                (no, vec![say!(words, "quiz-lost-xo", other = mark, threats = count)])
            }
            (Puzzle::Nim(nim), _) if self.question.is_lost => {
                let shape = words.table_shape(TableShape::of(&nim));
                (no, vec![say!(words, "quiz-lost-nim", shape = shape)])
            }
            (Puzzle::Nim(nim), _) => {
                let solution = NimSolution::of(nim);
                (yes(solution.moves(words)), vec![solution.reason_without_a_picture(words)])
            }
        }
    }
}

impl Quiz {
    /// `None` if it is stopped.
    pub fn of(chapter: Chapter, seed: u64, stop: &StopFlag) -> Option<Self> {
        let answered = |question: QuizQuestion| match question.position {
            Puzzle::Xo(board) if !question.is_lost => {
                Some(Answered { question, solution: Some(XoSolution::of(board, stop)?) })
            }
            _ => Some(Answered { question, solution: None }),
        };
        let [a, b] = quiz::versions(chapter, seed, stop)?
            .map(|it| it.into_iter().map(answered).collect::<Option<_>>());
        Some(Self { chapter, seed, versions: [a?, b?] })
    }

    pub fn pdf(&self, words: &Words) -> Vec<u8> {
        pdf::document(&say!(words, "quiz-title"), words.language(), self.pages(words))
    }

    pub(super) fn pages(&self, words: &Words) -> Vec<PdfPage> {
        let versions = || ["A", "B"].into_iter().zip(&self.versions);
        let tests = versions().map(|(version, questions)| self.test(words, version, questions));
        tests
            .chain(versions().map(|(version, questions)| self.key(words, version, questions)))
            .collect()
    }

    fn source(&self, words: &Words) -> String {
        say!(words, "sheet-source-seeded", seed = self.seed.to_string())
    }

    fn test(&self, words: &Words, version: &str, questions: &[Answered]) -> PdfPage {
        let (mut page, room) =
            headed_page(words, self.source(words), say!(words, "quiz-version", version = version));
        for ((answered, card), number) in questions.iter().zip(room.tiles(2, 3, GAP)).zip(1..) {
            let mut inside = draw_card(&mut page, card);
            let mut header = inside.cut_top(4.0 * SMALL);
            draw_number(&mut page, number, header.cut_left(NUMBER_SIDE).cut_top(NUMBER_SIDE));
            header.cut_left(GAP);
            let asked = self.asked(words, answered.question.position).join("\n");
            page.write(PdfText::new(asked, SMALL), header);

            let mut blanks = inside.cut_bottom(4.0 * ROW_TO_FILL_IN);
            draw_position(&mut page, answered.question.position, inside.shrink(2.0));
            let yes = match answered.question.position {
                Puzzle::Xo(_) => vec![say!(words, "quiz-yes-xo")],
                Puzzle::Nim(nim) if nim.heaps().len() == 1 => vec![say!(words, "quiz-yes-nim")],
                Puzzle::Nim(_) => vec![say!(words, "quiz-yes-nim"), say!(words, "sheet-from-heap")],
            };
            let after_yes = draw_box(&mut page, blanks.cut_top(ROW_TO_FILL_IN));
            write_with_blanks(&mut page, &yes, SMALL, after_yes);
            let after_no = draw_box(&mut page, blanks.cut_top(ROW_TO_FILL_IN));
            page.write(PdfText::new(say!(words, "quiz-no"), SMALL).at(TextAnchor::Left), after_no);
            write_with_blanks(
                &mut page,
                &[say!(words, "quiz-because")],
                SMALL,
                blanks.cut_top(ROW_TO_FILL_IN),
            );
            write_with_blanks(&mut page, &[String::new()], SMALL, blanks);
        }
        page
    }

    /// The rule, then the question.
    fn asked(&self, words: &Words, position: Puzzle) -> [String; 2] {
        let words = &words.about(position.pieces());
        let question = match position {
            Puzzle::Nim(_) => say!(words, "quiz-ask-nim"),
            Puzzle::Xo(board) if matches!(self.chapter, Chapter::XoBlock | Chapter::XoDefend) => {
                say!(words, "quiz-ask-hold", who = words.mark(board.turn()))
            }
            Puzzle::Xo(board) => say!(words, "quiz-ask-win", who = words.mark(board.turn())),
        };
        [words.puzzle_rule_in_full(position), question]
    }

    fn key(&self, words: &Words, version: &str, questions: &[Answered]) -> PdfPage {
        let (mut page, mut room) = super::page_with_source(self.source(words));
        let title =
            say!(words, "quiz-key", version = version, chapter = words.chapter(self.chapter));
        page.write(
            PdfText::new(title, TITLE).bold().at(TextAnchor::Left),
            room.cut_top(1.6 * TITLE),
        );
        room.cut_top(GAP);
        for ((answered, card), number) in
            questions.iter().zip(room.tiles(1, questions.len(), GAP)).zip(1..)
        {
            let position = answered.question.position;
            let words = &words.about(position.pieces());
            let mut inside = draw_card(&mut page, card);
            draw_number(&mut page, number, inside.cut_left(NUMBER_SIDE).cut_top(NUMBER_SIDE));
            draw_position(
                &mut page,
                position,
                inside.cut_left(KEY_PICTURE_WIDTH).shrink(GAP / 2.0),
            );
            page.write_on(PdfText::new(self.asked(words, position).join(" "), SMALL), &mut inside);
            inside.cut_top(GAP / 2.0);
            let (answer, reason) = answered.answer(words);
            write_answer(&mut page, answer, &reason, inside);
        }
        page
    }
}

fn draw_position(page: &mut PdfPage, position: Puzzle, room: Area) {
    match position {
        Puzzle::Xo(board) => _ = PrintedGrid::draw(page, &board, room),
        Puzzle::Nim(nim) => NimSolution::of(nim).draw_table(page, room),
    }
}

/// Draws a box to tick at the start of a row, and gives the rest of the row.
fn draw_box(page: &mut PdfPage, mut row: Area) -> Area {
    let place = row.cut_left(BOX_TO_TICK + GAP);
    let [_, y] = place.center();
    page.rounded(
        Area::around([place.left + BOX_TO_TICK / 2.0, y], BOX_TO_TICK, BOX_TO_TICK),
        1.0,
        Pen::Black(0.9),
    );
    row
}
