//! A question asked before something is lost.

use eframe::egui::{Id, Ui};

use super::{Dialog, Frame, Request};
use crate::gui::kit::{Button, Sheet};
use crate::text::Words;

/// It opens with the focus on `no`, which only closes it.
pub struct Question<C> {
    pub title: String,
    pub why: String,
    pub yes: Answer<C>,
    /// Another way forward, if there is one.
    pub otherwise: Option<Answer<C>>,
    pub no: String,
}

/// A button that closes every dialog, then sends its command.
pub struct Answer<C> {
    pub label: String,
    pub command: C,
}

impl<C: Clone> Dialog<C> for Question<C> {
    fn first_focus(&self) -> Id {
        Sheet::leave_id()
    }

    fn announcement(&self, _: &Words) -> Option<String> {
        Some(format!("{} {}", self.title, self.why))
    }

    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<C>) {
        let mut others = vec![(Button::with_id(Sheet::leave_id(), &self.no), None)];
        if let Some(answer) = &self.otherwise {
            others.push((Button::new("other answer", &answer.label), Some(&answer.command)));
        }
        let yes = (Button::new("yes", &self.yes.label), Some(&self.yes.command));
        let sheet = Sheet::message(ui, frame.view, &self.title, &self.why, others.len() + 1);
        match sheet.buttons(frame.view, others, yes).first() {
            Some(Some(command)) => {
                frame.request(Request::CloseAllDialogs);
                frame.command((*command).clone());
            }
            Some(None) => frame.request(Request::CloseDialog),
            None => {}
        }
    }
}
