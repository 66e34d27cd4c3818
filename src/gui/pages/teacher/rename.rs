//! Renaming a player, which merges two when the new name is taken.

use eframe::egui::{Context, Id, Ui};

use super::TeacherAction;
use crate::gui::kit::{AnyAction, Block, Dialog, Field, bidi, button, stack};
use crate::gui::shell::{Frame, Outline, Page, Request, Shell, dialogs};
use crate::play::Session;
use crate::rules::PlayerName;
use crate::store::Edit;
use crate::text::say;

#[derive(Clone)]
enum RenameAction {
    Type(String),
    Confirm,
}

pub struct RenameForm {
    from: PlayerName,
    typed: String,
}

fn field_id() -> Id {
    Id::unique("new name")
}

impl RenameForm {
    pub fn new(ctx: &Context, from: PlayerName) -> Self {
        Field::select_all(ctx, field_id(), from.as_str());
        Self { typed: from.to_string(), from }
    }
}

impl Page for RenameForm {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let to = self.typed.parse::<PlayerName>();
        let merges_with = match (&to, frame.session.scores().ready()) {
            (Ok(to), Some(scores)) if *to != self.from => scores.board.player(to),
            _ => None,
        };
        let (note, color) = match (&to, merges_with) {
            (Err(why), _) => (words.bad_name(*why), view.colors.caution),
            (_, Some(other)) => {
                (say!(words, "rename-merges", name = bidi::name(other.name())), view.colors.caution)
            }
            _ => (say!(words, "rename-why"), view.colors.muted),
        };
        let field = Field {
            description: Some(note.clone()),
            ..Field::new(view, field_id(), say!(words, "rename-field"))
        };
        let field = field.on(view, &self.typed, RenameAction::Type, Some(RenameAction::Confirm));
        let yes = match merges_with {
            Some(_) => button!(words, "rename-merge"),
            None => button!(words, "rename-yes"),
        };
        let title = say!(words, "rename-title", name = bidi::name(&self.from));
        Dialog::new(title, stack![field, view.aside(note).color(color).lines(3)])
            .button(dialogs::cancel(words))
            .with_main(view, yes.primary().enabled(to.is_ok()).on(RenameAction::Confirm))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        match action.get() {
            Some(RenameAction::Type(text)) => self.typed = text,
            Some(RenameAction::Confirm) => match self.typed.parse::<PlayerName>() {
                Ok(to) if to.as_str() == self.from.as_str() => shell.send(Request::CloseDialog),
                Ok(to) => {
                    shell.send(TeacherAction::Edit(Edit::Rename { from: self.from.clone(), to }))
                }
                Err(why) => shell.announce(shell.words.bad_name(why)),
            },
            None => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(field_id());
    }
}
