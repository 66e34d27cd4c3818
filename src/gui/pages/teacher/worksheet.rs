//! Saving a chapter's worksheet, and opening it to be printed.

use eframe::egui::{Id, Ui};

use crate::gui::kit::theme::Shape;
use crate::gui::kit::{Block, Button, Dialog, View, row, stack};
use crate::gui::shell::{FileToSave, Frame, Outline, Page, Request, dialogs};
use crate::learn::puzzles::Chapter;
use crate::play::Session;
use crate::print::Worksheet;
use crate::strategy::StopFlag;
use crate::text::{Words, say};

/// In a low window the chapters go in lines, which need this width.
const LOW_WIDTH: f32 = 680.0;
const NARROWEST_CHAPTER: f32 = 150.0;

fn file(words: &Words, chapter: Chapter) -> FileToSave {
    let name = format!("{}-{}.pdf", say!(words, "worksheet-file"), chapter.code());
    FileToSave::worksheet(say!(words, "worksheet-save"), name, move |words| {
        Some(Worksheet::of(chapter, None, &StopFlag::never())?.pdf(words))
    })
}

/// Asks which chapter to print, among those of each game.
pub struct ChapterChooser;

fn chapter_id(chapter: Chapter) -> Id {
    Id::unique(("worksheet", chapter))
}

impl Page for ChapterChooser {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let xo = chapters(view, say!(words, "tab-xo"), true);
        let nim = chapters(view, say!(words, "tab-nim"), false);
        let title = say!(words, "worksheet-choose");
        let dialog = match view.shape {
            Shape::Low => Dialog::new(title, stack![xo, nim]).width(LOW_WIDTH),
            _ => Dialog::new(title, row![xo.grow(), nim.grow()]),
        };
        dialog.with_main(view, dialogs::cancel(words))
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(chapter_id(Chapter::ALL[0]));
    }
}

/// A button for each chapter of one game, under the game's name.
fn chapters(view: &View, game: String, is_xo: bool) -> Block<'static> {
    let chapters = Chapter::ALL.into_iter().filter(|chapter| chapter.is_xo() == is_xo);
    let buttons = chapters.map(|chapter| {
        let button = Button::with_id(chapter_id(chapter), view.words.chapter(chapter));
        button.wrapping().then(move |view| {
            view.send(Request::CloseDialog);
            view.send(Request::Save(file(view.words, chapter)));
        })
    });
    let buttons = match view.shape {
        Shape::Low => Block::tiles(NARROWEST_CHAPTER, buttons),
        _ => Block::stack(buttons),
    };
    stack![view.aside(game).semibold(), buttons]
}
