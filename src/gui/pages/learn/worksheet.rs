//! Saving a chapter's worksheet, and opening it to be printed.

use eframe::egui::{Id, Ui, vec2};

use super::Command;
use crate::gui::kit::theme::{BODY, CONTROL, GAP};
use crate::gui::kit::{Button, Cut, Sheet, Text, button, column};
use crate::gui::shell::{CutDialog, FileToSave, Frame, Request};
use crate::learn::puzzles::Chapter;
use crate::print::Worksheet;
use crate::strategy::StopFlag;
use crate::text::{Words, say};

const CHOOSER_WIDTH: f32 = 460.0;
const GAME_NAME_HEIGHT: f32 = 26.0;

/// A chapter's own puzzles or, with a seed, others.
pub fn file(words: &Words, chapter: Chapter, seed: Option<u64>) -> FileToSave {
    let set = seed.map_or_else(String::new, |seed| format!("-{seed}"));
    let name = format!("{}-{}{set}.pdf", say!(words, "worksheet-file"), chapter.code());
    FileToSave::worksheet(say!(words, "worksheet-save"), name, move |words| {
        Some(Worksheet::of(chapter, seed, &StopFlag::never())?.pdf(words))
    })
}

/// Asks which chapter to print, with a column for each game.
pub struct ChapterChooser;

fn chapter_id(chapter: Chapter) -> Id {
    Id::unique(("worksheet", chapter))
}

impl CutDialog for ChapterChooser {
    fn first_focus(&self) -> Id {
        chapter_id(Chapter::ALL[0])
    }

    fn show(&mut self, ui: &mut Ui, frame: Frame) {
        let (view, words) = (frame.view, frame.view.words);
        let (xo, nim): (Vec<_>, Vec<_>) =
            Chapter::ALL.into_iter().partition(|chapter| chapter.code().starts_with("xo"));
        let height = GAME_NAME_HEIGHT + xo.len().max(nim.len()) as f32 * (CONTROL + GAP);
        let title = say!(words, "worksheet-choose");
        let sheet = Sheet::new(ui, view, &title, vec2(CHOOSER_WIDTH, height));
        let games = [(say!(words, "tab-xo"), xo), (say!(words, "tab-nim"), nim)];
        let half_gap = vec2(GAP / 2.0, 0.0);
        for (at, (game, chapters)) in games.into_iter().enumerate() {
            let mut room = column(sheet.body.expand2(half_gap), at, 2).shrink2(half_gap);
            let name = Text::new(game, BODY, view.colors.muted).semibold().left();
            name.show(&sheet.ui, ("game", at), room.cut_top(GAME_NAME_HEIGHT));
            for chapter in chapters {
                let button = Button::with_id(chapter_id(chapter), words.chapter(chapter));
                if button.show(&sheet.ui, view, room.cut_top(CONTROL + GAP).cut_top(CONTROL)) {
                    frame.send(Request::CloseDialog);
                    frame.send(Command::Worksheet(chapter, None));
                }
            }
        }
        let cancel = button!(words, "cancel").id(Sheet::leave_id());
        if !sheet.buttons(view, Vec::new(), (cancel, ())).is_empty() {
            frame.send(Request::CloseDialog);
        }
    }
}
