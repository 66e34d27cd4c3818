//! Renaming a player, which merges two when the new name is taken.

use eframe::egui::{Context, Id, Ui, vec2};

use super::Command;
use crate::gui::kit::theme::{CONTROL, GAP, SMALL};
use crate::gui::kit::{Cut, Field, Sheet, Text, bidi, button};
use crate::gui::shell::{CutDialog, Frame, Request};
use crate::rules::PlayerName;
use crate::store::Edit;
use crate::text::say;

const WIDTH: f32 = 400.0;
const NOTE_HEIGHT: f32 = 50.0;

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

impl CutDialog for RenameForm {
    fn first_focus(&self) -> Id {
        field_id()
    }

    fn show(&mut self, ui: &mut Ui, frame: Frame) {
        let view = frame.view;
        let (words, colors) = (view.words, view.colors);
        let title = say!(words, "rename-title", name = bidi::name(&self.from));
        let mut sheet =
            Sheet::new(ui, view, &title, vec2(WIDTH, CONTROL + NOTE_HEIGHT + 1.5 * GAP));
        let name = say!(words, "rename-field");
        let place = sheet.body.cut_top(CONTROL);
        let entered =
            Field::new(view, field_id(), &name).show(&mut sheet.ui, view, place, &mut self.typed);

        let to = self.typed.parse::<PlayerName>();
        let merges_with = match (&to, frame.session.scores().ready()) {
            (Ok(to), Some(scores)) if *to != self.from => scores.board.player(to),
            _ => None,
        };
        let note = match (&to, merges_with) {
            (Err(why), _) => words.bad_name(*why),
            (_, Some(other)) => say!(words, "rename-merges", name = bidi::name(other.name())),
            _ => say!(words, "rename-why"),
        };
        let color =
            if to.is_err() || merges_with.is_some() { colors.caution } else { colors.muted };
        Field::describe(&sheet.ui, field_id(), &note);
        Text::new(&note, SMALL, color).left().show(
            &sheet.ui,
            "why",
            sheet.body.cut_top(NOTE_HEIGHT),
        );

        let yes = match merges_with {
            Some(_) => button!(words, "rename-merge"),
            None => button!(words, "rename-yes"),
        };
        let cancel = (button!(words, "cancel").id(Sheet::leave_id()), false);
        let answers = sheet.buttons(view, vec![cancel], (yes.enabled(to.is_ok()), true));
        if answers.contains(&true) || entered {
            match to {
                Ok(to) if to.as_str() == self.from.as_str() => frame.send(Request::CloseDialog),
                Ok(to) => frame.send(Command::Edit(Edit::Rename { from: self.from.clone(), to })),
                Err(_) => frame.send(Request::Announce(note)),
            }
        } else if answers.contains(&false) {
            frame.send(Request::CloseDialog);
        }
    }
}
