//! Renaming a player, which offers to merge two when the new name is taken.

use std::sync::Arc;

use eframe::egui::{Context, Id, Ui};

use super::{TeacherAction, questions};
use crate::gui::kit::{AnyAction, Block, Dialog, Field, Handled, bidi, button, stack};
use crate::gui::shell::{Frame, Outline, Page, Request, Shell, dialogs};
use crate::play::Session;
use crate::rules::PlayerName;
use crate::store::{Edit, Player};
use crate::text::say;

#[derive(Clone)]
enum RenameAction {
    Type(String),
    Confirm,
}

impl Handled for RenameAction {}

pub struct RenameForm {
    player: Arc<Player>,
    typed: String,
}

fn field_id() -> Id {
    Id::unique("new name")
}

impl RenameForm {
    pub fn new(ctx: &Context, player: Arc<Player>) -> Self {
        Field::select_all(ctx, field_id(), player.name.as_str());
        Self { typed: player.name.to_string(), player }
    }

    fn other_named<'a>(&self, name: &PlayerName, session: &'a Session) -> Option<&'a Arc<Player>> {
        session.roster().named(name).filter(|other| other.id != self.player.id)
    }
}

impl Page for RenameForm {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let to = self.typed.parse::<PlayerName>();
        let merges_with = to.as_ref().ok().and_then(|to| self.other_named(to, frame.session));
        let (note, color) = match (&to, merges_with) {
            (Err(why), _) => (words.bad_name(*why), view.colors.caution),
            (_, Some(other)) => {
                (say!(words, "rename-merges", name = bidi::name(&other.name)), view.colors.caution)
            }
            _ => (say!(words, "rename-why"), view.colors.muted),
        };
        let field = Field {
            description: Some(note.clone()),
            ..Field::new(view, field_id(), say!(words, "rename-field"))
        };
        let field = field.on(view, &self.typed, RenameAction::Type, Some(RenameAction::Confirm));
        let yes = match merges_with {
            Some(_) => button!(words, "merge-yes"),
            None => button!(words, "rename-yes"),
        };
        let title = say!(words, "rename-title", name = bidi::name(&self.player.name));
        Dialog::new(title, stack![field, view.aside(note).color(color).lines(3)])
            .button(dialogs::cancel(words))
            .with_main(view, yes.primary().enabled(to.is_ok()).on(RenameAction::Confirm))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        match action.get() {
            Some(RenameAction::Type(text)) => self.typed = text,
            Some(RenameAction::Confirm) => match self.typed.parse::<PlayerName>() {
                Ok(to) if to.as_str() == self.player.name.as_str() => {
                    shell.send(Request::CloseDialog)
                }
                Ok(to) => match self.other_named(&to, shell.session) {
                    Some(other) => {
                        shell.open(questions::before_joining(shell.words, &self.player, other))
                    }
                    None => shell.send(TeacherAction::Edit(Edit::Rename(self.player.id, to))),
                },
                Err(why) => shell.announce(shell.words.bad_name(why)),
            },
            None => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(field_id());
    }
}
