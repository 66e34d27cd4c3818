//! Giving a chapter as work: what the pupils need in order to open it.

use eframe::egui::Ui;

use crate::gui::kit::theme::{BODY, RADIUS, Space};
use crate::gui::kit::{
    AnyAction, Block, Button, Dialog, Icon, Kind, Text, View, button, form, row, stack,
};
use crate::gui::shell::{Frame, Page, Request, Shell, dialogs};
use crate::learn::puzzles::Chapter;
use crate::text::{Words, say};

const WIDTH: f32 = 620.0;

pub struct GiveDialog {
    chapter: Chapter,
    has_coach: bool,
}

#[derive(Clone)]
struct SetCoach(bool);

impl GiveDialog {
    pub fn new(chapter: Chapter) -> Self {
        Self { chapter, has_coach: true }
    }

    fn command(&self, words: &Words) -> String {
        let coach = if self.has_coach { "" } else { " --no-coach" };
        format!(
            "xo-nim --chapter {}{coach} --lang {}",
            self.chapter.code(),
            words.language().code()
        )
    }
}

/// A text beside the button that copies it.
fn to_copy(view: &View, copy: Button, text: String) -> Block<'static> {
    let shown = Text::new(&text, BODY, view.colors.ink).semibold().left().lines(2);
    let copy = copy.kind(Kind::Quiet).icon(Icon::Copy).on(Request::Copy(text));
    row![Block::empty(), shown.grow(), copy].padded(Space::Tight).filled(RADIUS, view.colors.page)
}

impl Page for GiveDialog {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let coach = button!(words, "give-coach").kind(Kind::Switch(self.has_coach));
        let command = to_copy(view, button!(words, "give-copy-command"), self.command(words));
        let body = stack![
            coach.on(SetCoach(!self.has_coach)),
            form::labelled(view, say!(words, "give-command"), command),
            view.aside(say!(words, "give-then")),
        ];
        Dialog::new(say!(words, "give-title", chapter = words.chapter(self.chapter)), body)
            .width(WIDTH)
            .with_main(view, dialogs::leave(button!(words, "close").primary()))
    }

    fn apply(&mut self, action: &AnyAction, _: &mut Shell) {
        if let Some(SetCoach(has_coach)) = action.get() {
            self.has_coach = has_coach;
        }
    }
}
