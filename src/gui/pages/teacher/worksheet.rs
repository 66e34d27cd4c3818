//! Saving something to print on a chapter, and opening it.

use eframe::egui::{Id, Ui};

use crate::gui::kit::theme::Space;
use crate::gui::kit::{
    AnyAction, Block, Button, Dialog, Handled, Slider, button, form, row, stack,
};
use crate::gui::shell::{FileToSave, Frame, Outline, Page, Request, Shell, dialogs};
use crate::learn::puzzles::Chapter;
use crate::play::Session;
use crate::print::{Quiz, Worksheet, strip_pdf};
use crate::strategy::StopFlag;
use crate::text::{Words, say};

/// In one file: one for each pupil of a large class.
const MOST_SHEETS: u8 = 40;
/// A set's number is printed, and can be typed after `--seed`.
const SETS: u64 = 100_000;

pub struct PrintDialog {
    chapter: Chapter,
    new_sheets: u8,
}

#[derive(Clone, Copy)]
enum Paper {
    Usual,
    New,
    Quiz,
    Strip,
}

impl Handled for Paper {}

#[derive(Clone)]
struct SetSheets(u8);

impl Handled for SetSheets {}

fn first_id() -> Id {
    Id::unique("first paper")
}

impl PrintDialog {
    pub fn new(chapter: Chapter) -> Self {
        Self { chapter, new_sheets: 1 }
    }

    fn file(&self, words: &Words, paper: Paper, seed: u64) -> FileToSave {
        let (chapter, count) = (self.chapter, u64::from(self.new_sheets));
        let (sheet, code) = (say!(words, "worksheet-file"), chapter.code());
        let name = match paper {
            Paper::Usual => format!("{sheet}-{code}.pdf"),
            Paper::New => format!("{sheet}-{code}-{seed}.pdf"),
            Paper::Quiz => format!("{}-{code}-{seed}.pdf", say!(words, "quiz-file")),
            Paper::Strip => format!("{sheet}-0-20.pdf"),
        };
        FileToSave::worksheet(say!(words, "worksheet-save"), name, move |words, stop: &StopFlag| {
            match paper {
                Paper::Usual => Some(Worksheet::of(chapter, None, stop)?.pdf(words)),
                Paper::New => {
                    let sheets =
                        (seed..seed + count).map(|seed| Worksheet::of(chapter, Some(seed), stop));
                    Some(Worksheet::pdf_of_all(&sheets.collect::<Option<Vec<_>>>()?, words))
                }
                Paper::Quiz => Some(Quiz::of(chapter, seed, stop)?.pdf(words)),
                Paper::Strip => Some(strip_pdf(words)),
            }
        })
    }
}

impl Page for PrintDialog {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let count = Slider::new(
            Id::unique("new sheets"),
            say!(words, "print-how-many"),
            1..=MOST_SHEETS,
            self.new_sheets,
        );
        let new =
            Button::new("new sheets to print", say!(words, "print-new", count = self.new_sheets));
        let body = stack![
            button!(words, "print-usual").id(first_id()).wrapping().on(Paper::Usual),
            row![
                new.wrapping().on(Paper::New).grow(),
                form::stepper(view, count, SetSheets).gap(Space::None).grow()
            ],
            button!(words, "print-quiz").wrapping().on(Paper::Quiz),
            button!(words, "print-strip").wrapping().on(Paper::Strip),
        ];
        Dialog::new(say!(words, "print-title", chapter = words.chapter(self.chapter)), body)
            .with_main(view, dialogs::cancel(words))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(SetSheets(count)) = action.get() {
            self.new_sheets = count;
        } else if let Some(paper) = action.get() {
            let seed = shell.session.entropy()() % SETS;
            shell.send(Request::CloseDialog);
            shell.send(Request::Save(self.file(shell.words, paper, seed)));
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(first_id());
    }
}
