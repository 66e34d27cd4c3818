//! Naming a class: a new one, or another name for one that exists.

use eframe::egui::{Id, Ui};

use super::{TeacherAction, questions};
use crate::gui::kit::{AnyAction, Block, Dialog, Field, Handled, button, stack};
use crate::gui::shell::{Frame, Outline, Page, Shell, dialogs};
use crate::play::Session;
use crate::rules::PlayerName;
use crate::store::{Edit, PlayerId};
use crate::text::say;

pub enum Naming {
    /// A class for this pupil.
    ClassOf(PlayerId),
    /// The class of this name.
    Again(PlayerName),
}

pub struct ClassNameForm {
    naming: Naming,
    typed: String,
}

#[derive(Clone)]
enum NameAction {
    Type(String),
    Confirm,
}

impl Handled for NameAction {}

fn field_id() -> Id {
    Id::unique("name of the class")
}

impl ClassNameForm {
    pub fn new(naming: Naming) -> Self {
        Self { naming, typed: String::new() }
    }

    fn confirm(&self, class: PlayerName, shell: &mut Shell) {
        let roster = shell.session.roster();
        match &self.naming {
            Naming::ClassOf(pupil) => {
                shell.send(TeacherAction::Edit(Edit::Move(*pupil, Some(class.clone()))));
                shell.send(TeacherAction::ChooseClass(Some(class)));
            }
            Naming::Again(from) if *from != class && roster.classes().contains(&class) => {
                let into = roster.spelling_of_class(class);
                shell.open(questions::before_joining_classes(
                    shell.words,
                    roster,
                    from.clone(),
                    into,
                ));
            }
            Naming::Again(from) => shell.send(TeacherAction::RenameClass(from.clone(), class)),
        }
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
        let confirm = button!(words, "apply").primary().enabled(class.is_ok());
        Dialog::new(say!(words, "class-name-title"), stack![field, why])
            .button(dialogs::cancel(words))
            .with_main(view, confirm.on(NameAction::Confirm))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        match (action.get(), self.typed.parse::<PlayerName>()) {
            (Some(NameAction::Type(typed)), _) => self.typed = typed,
            (Some(NameAction::Confirm), Ok(class)) => self.confirm(class, shell),
            (Some(NameAction::Confirm), Err(why)) => shell.announce(shell.words.bad_name(why)),
            (None, _) => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(field_id());
    }
}
