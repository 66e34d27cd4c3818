//! Stands between Quit and a result that is not on disk yet.

use eframe::egui::{Id, Ui};

use super::{Frame, Moment, Outline, Page, Request, Shell};
use crate::gui::kit::{Block, Dialog, button};
use crate::play::Session;
use crate::store::SaveStatus;
use crate::text::{Words, say};

/// While the result is being saved it says so, and quits once that is done. If saving fails, it
/// asks whether to quit and lose the result.
pub struct QuitDialog {
    failed: bool,
}

impl QuitDialog {
    pub fn new(status: SaveStatus) -> Self {
        Self { failed: status == SaveStatus::AtRisk }
    }

    pub fn stay_id() -> Id {
        Id::unique("stay")
    }

    /// The title, and the text under it.
    fn wording(&self, words: &Words) -> [String; 2] {
        if self.failed {
            [say!(words, "ask-quit"), say!(words, "ask-quit-why")]
        } else {
            [say!(words, "quit-saving"), say!(words, "quit-saving-why")]
        }
    }
}

impl Page for QuitDialog {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let [title, why] = self.wording(words);
        let stay = button!(words, "ask-quit-no").id(Self::stay_id()).primary();
        Dialog::message(view, &title, &why)
            .button(button!(words, "ask-quit-yes").on(Request::QuitNow))
            .with_main(view, stay.on(Request::CloseDialog))
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            return shell.announce(self.wording(shell.words).join(" "));
        }
        match shell.session.unsaved_result() {
            // The user was asked a question and has not answered it, so the window stays.
            None if self.failed => shell.send(Request::CloseDialog),
            None => {
                shell.send(Request::CloseDialog);
                shell.send(Request::QuitNow);
            }
            Some(SaveStatus::AtRisk) if !self.failed => {
                self.failed = true;
                shell.announce(self.wording(shell.words).join(" "));
            }
            Some(_) => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(Self::stay_id());
    }
}
