//! The dialogs that any page may open, and the buttons that all dialogs share.

use eframe::egui::{Id, Ui};

use super::{Frame, Moment, Outline, Page, Request, Shell};
use crate::gui::kit::{AnyAction, Block, Button, Dialog, Field, Handled, button, stack};
use crate::play::Session;
use crate::text::{Words, say};

/// The button that leaves a dialog and changes nothing. A dialog opens with the focus there, unless
/// it names another home.
pub fn leave_id() -> Id {
    Id::unique("leave dialog")
}

pub fn leave(button: Button) -> Block<'static> {
    button.id(leave_id()).on(Request::CloseDialog)
}

pub fn cancel(words: &Words) -> Block<'static> {
    leave(button!(words, "cancel"))
}

/// A question asked before something is lost.
pub struct Question {
    pub title: String,
    pub why: String,
    pub yes: Answer,
    /// Another way forward, if there is one.
    pub otherwise: Option<Answer>,
    /// The label of the button that only closes it.
    pub no: String,
}

/// A button that closes every dialog, then sends its action.
pub struct Answer {
    pub label: String,
    pub action: AnyAction,
}

impl Question {
    /// A question whose only other answer is `Cancel`.
    pub fn new(words: &Words, title: String, why: String, yes: Answer) -> Self {
        Self { title, why, yes, otherwise: None, no: say!(words, "cancel") }
    }
}

impl Answer {
    pub fn new(label: String, action: impl Handled) -> Self {
        Self { label, action: AnyAction::new(action) }
    }

    fn block(&self, button: Button) -> Block<'_> {
        button.then(|view| {
            view.send(Request::CloseAllDialogs);
            view.send(self.action.clone());
        })
    }
}

impl Page for Question {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let other = |it: &'a Answer| it.block(Button::new("other answer", &it.label));
        Dialog::message(frame.view, &self.title, &self.why)
            .button(leave(Button::new("no", &self.no)))
            .button(self.otherwise.as_ref().map(other))
            .with_main(frame.view, self.yes.block(Button::new("yes", &self.yes.label).primary()))
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            shell.announce(format!("{} {}", self.title, self.why));
        }
    }
}

/// A dialog that only tells something.
pub struct Message {
    pub title: String,
    pub text: String,
}

impl Page for Message {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let close = leave(button!(frame.view.words, "close").primary());
        Dialog::message(frame.view, &self.title, &self.text).with_main(frame.view, close)
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            shell.announce(format!("{}. {}", self.title, self.text));
        }
    }
}

/// A text that the user has to copy by hand, selected in a field.
pub struct TextToCopy {
    pub title: String,
    pub why: String,
    pub text: String,
}

impl TextToCopy {
    fn field_id() -> Id {
        Id::unique("text to copy")
    }
}

impl Page for TextToCopy {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let view = frame.view;
        let field = Field::new(view, Self::field_id(), &self.title);
        let field = field.on(view, &self.text, |_| Request::FocusHome, None);
        Dialog::new(self.title.clone(), stack![view.paragraph(&self.why), field])
            .with_main(view, leave(button!(view.words, "close").primary()))
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            Field::select_all(shell.ctx, Self::field_id(), &self.text);
            shell.announce(format!("{}. {}", self.title, self.why));
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(Self::field_id());
    }
}
