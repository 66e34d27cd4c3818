//! Renaming a player, which merges two when the new name is taken.

use eframe::egui::{Context, Id, Ui};

use super::{Sheet, cancel};
use crate::gui::command::Command;
use crate::gui::theme::{CONTROL, SMALL};
use crate::gui::view::View;
use crate::gui::widgets::{Button, Cut, Field, Text, bidi};
use crate::play::Session;
use crate::rules::PlayerName;
use crate::store::Edit;
use crate::text::say;

pub struct RenameForm {
    from: PlayerName,
    typed: String,
}

pub fn field_id() -> Id {
    Id::unique("new name")
}

impl RenameForm {
    pub fn new(ctx: &Context, from: PlayerName) -> Self {
        Field::select(ctx, field_id(), 0, from.as_str());
        Self { typed: from.to_string(), from }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View, session: &Session) {
        let (words, colors) = (view.words, view.colors);
        let title = say!(words, "rename-title", name = bidi::name(&self.from));
        let mut sheet = Sheet::new(ui, view, &title, 400.0, CONTROL + 62.0);
        let (name, place) = (say!(words, "rename-field"), sheet.body.cut_top(CONTROL));
        let (response, entered) =
            Field::new(view, field_id(), &name).show(&mut sheet.ui, view, place, &mut self.typed);

        let to = self.typed.parse::<PlayerName>();
        let merged = to
            .iter()
            .filter(|&to| *to != self.from)
            .find_map(|to| session.scores().board.player(to));
        let (note, color) = match (&to, merged) {
            (Err(why), _) => (words.bad_name(*why), colors.caution),
            (_, Some(other)) => {
                (say!(words, "rename-merges", name = bidi::name(other.name())), colors.caution)
            }
            _ => (say!(words, "rename-why"), colors.muted),
        };
        sheet
            .ui
            .ctx()
            .accesskit_node_builder(response.id, |node| node.set_description(bidi::spoken(&note)));
        Text::new(&note, SMALL, color).left().show(&sheet.ui, "why", sheet.body.cut_top(50.0));
        let yes = Button::says(view, if merged.is_some() { "rename-merge" } else { "rename-yes" });
        if sheet.buttons(view, vec![cancel(view, "cancel")], yes.enabled(to.is_ok())) || entered {
            view.ask(match to {
                Ok(to) if to.as_str() == self.from.as_str() => Command::Close,
                Ok(to) => Command::EditScores(Edit::Rename { from: self.from.clone(), to }),
                Err(_) => Command::Announce(note),
            });
        }
    }
}
