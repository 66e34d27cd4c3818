//! Naming a class: a new one, or another name for one that exists.

use eframe::egui::{Id, Ui};

use super::TeacherAction;
use crate::gui::kit::{AnyAction, Block, Dialog, Field, button, stack};
use crate::gui::shell::{Frame, Outline, Page, Request, Shell, dialogs};
use crate::play::Session;
use crate::rules::PlayerName;
use crate::text::say;

pub struct ClassNameForm {
    /// Who will be in it.
    pupils: Vec<PlayerName>,
    typed: String,
}

#[derive(Clone)]
enum NameAction {
    Type(String),
    Confirm,
}

fn field_id() -> Id {
    Id::unique("name of the class")
}

impl ClassNameForm {
    pub fn new(pupils: Vec<PlayerName>) -> Self {
        Self { pupils, typed: String::new() }
    }
}

impl Page for ClassNameForm {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words, class) = (frame.view, frame.view.words, self.typed.parse::<PlayerName>());
        let field = Field {
            placeholder: say!(words, "list-class-example"),
            ..Field::new(view, field_id(), say!(words, "list-class"))
        };
        let field = field.on(view, &self.typed, NameAction::Type, Some(NameAction::Confirm));
        let why =
            class.as_ref().err().filter(|_| !self.typed.is_empty()).map(|&why| words.bad_name(why));
        let why = view.aside(why.unwrap_or_default()).color(view.colors.caution).lines(1);
        let confirm = button!(words, "machine-apply").primary().enabled(class.is_ok());
        Dialog::new(say!(words, "class-name-title"), stack![field, why])
            .button(dialogs::cancel(words))
            .with_main(view, confirm.on(NameAction::Confirm))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        match (action.get(), self.typed.parse::<PlayerName>()) {
            (Some(NameAction::Type(typed)), _) => self.typed = typed,
            (Some(NameAction::Confirm), Ok(class)) => {
                shell.send(Request::CloseDialog);
                shell.send(TeacherAction::Move(self.pupils.clone(), Some(class.clone())));
                shell.send(TeacherAction::ChooseClass(Some(class)));
            }
            (Some(NameAction::Confirm), Err(why)) => shell.announce(shell.words.bad_name(why)),
            (None, _) => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(field_id());
    }
}
