//! Stands between Quit and a result that is not on disk yet.

use eframe::egui::{Id, Key, Ui};

use super::{Dialog, Frame, Request};
use crate::gui::kit::{Sheet, button, keys};
use crate::store::ResultStatus;
use crate::text::{Words, say};

/// While the result is being saved it says so, and quits once that is done. If saving fails, it
/// asks whether to quit and lose the result.
pub struct QuitDialog {
    failed: bool,
}

impl QuitDialog {
    pub fn new(status: ResultStatus) -> Self {
        Self { failed: status == ResultStatus::AtRisk }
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

impl<C> Dialog<C> for QuitDialog {
    fn first_focus(&self) -> Id {
        Self::stay_id()
    }

    fn announcement(&self, words: &Words) -> Option<String> {
        Some(self.wording(words).join(" "))
    }

    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<C>) {
        let words = frame.view.words;
        let [title, why] = self.wording(words);
        let stay = (button!(words, "ask-quit-no").id(Self::stay_id()), Request::CloseDialog);
        let quit = (button!(words, "ask-quit-yes"), Request::QuitNow);
        let sheet = Sheet::message(ui, frame.view, &title, &why, 2);
        // The user's answer goes before any news from the disk in the same frame.
        if let Some(answer) = sheet.buttons(frame.view, vec![quit], stay).pop() {
            return frame.request(answer);
        }
        if keys::pressed(ui, Key::Escape) {
            return frame.request(Request::CloseDialog);
        }
        match frame.session.unsafe_result() {
            // The user was asked a question and has not answered it, so the window stays.
            None if self.failed => frame.request(Request::CloseDialog),
            None => frame.requests.extend([Request::CloseDialog, Request::QuitNow]),
            Some(ResultStatus::AtRisk) if !self.failed => {
                self.failed = true;
                frame.request(Request::Announce(self.wording(words).join(" ")));
            }
            Some(_) => {}
        }
    }
}
