//! Saving a chapter's worksheet, and opening it to be printed.

use std::path::PathBuf;

use eframe::egui::{Id, Ui, vec2};

use super::Command;
use crate::gui::file_dialog::{FileAnswer, FileQuestion};
use crate::gui::kit::theme::{BODY, CONTROL, GAP};
use crate::gui::kit::{Button, Cut, Sheet, Text, button, column};
use crate::gui::shell::Message;
use crate::gui::shell::{CutDialog, Frame, Request, Shell};
use crate::gui::viewer::viewer;
use crate::learn::puzzles::Chapter;
use crate::platform::desktop::save_as;
use crate::play::Task;
use crate::print::Worksheet;
use crate::store::NotSaved;
use crate::strategy::StopFlag;
use crate::text::{Words, say};

const CHOOSER_WIDTH: f32 = 460.0;
const GAME_NAME_HEIGHT: f32 = 26.0;

#[derive(Clone)]
enum Outcome {
    Opened,
    NoViewer(PathBuf),
    NotSaved(PathBuf, NotSaved),
}

/// One worksheet on its way to the system's viewer.
#[derive(Default)]
pub struct Printing(Option<Task<FileAnswer<Option<Outcome>>>>);

impl Printing {
    /// Asks where to save, unless it is asking already. The rest is done on another thread.
    pub fn start(&mut self, shell: &mut Shell, chapter: Chapter, seed: Option<u64>) {
        if self.0.is_some() {
            return;
        }
        let words = shell.words;
        let set = seed.map_or_else(String::new, |seed| format!("-{seed}"));
        let question = FileQuestion {
            title: say!(words, "worksheet-save"),
            kinds: vec![("PDF".into(), &["pdf"][..])],
            save_as: Some(format!("{}-{}{set}.pdf", say!(words, "worksheet-file"), chapter.code())),
        };
        let (language, open) = (words.language(), viewer(shell.ctx));
        self.0 = Some(question.ask(shell.ctx, shell.session.runner(), move |path| {
            let pdf = Worksheet::of(chapter, seed, &StopFlag::never())?.pdf(&Words::new(language));
            Some(match save_as(&path, &pdf) {
                Err(why) => Outcome::NotSaved(path, why),
                Ok(()) if open(&path) => Outcome::Opened,
                Ok(()) => Outcome::NoViewer(path),
            })
        }));
    }

    /// Tells the outcome, once there is one.
    pub fn follow(&mut self, shell: &mut Shell) {
        let Some(answer) = Task::take_value(&mut self.0) else { return };
        let words = shell.words;
        let failed = |text| Message { title: say!(words, "worksheet-failed"), text };
        match answer {
            FileAnswer::Cancelled | FileAnswer::Chosen(None) => {}
            FileAnswer::NoDialog => shell.open(failed(say!(words, "no-file-dialog"))),
            FileAnswer::Chosen(Some(Outcome::NotSaved(path, why))) => {
                shell.open(failed(words.not_saved(&path, &why)));
            }
            FileAnswer::Chosen(Some(Outcome::NoViewer(path))) => shell.open(Message {
                title: say!(words, "worksheet-saved"),
                text: say!(words, "worksheet-where", path = words.path(&path)),
            }),
            FileAnswer::Chosen(Some(Outcome::Opened)) => {
                shell.announce(say!(words, "worksheet-opened"));
            }
        }
    }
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
