//! Dialogs: one at a time, centred over a veil.

mod confirm;
mod custom;
mod help;
mod players;
mod rename;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Id, Rect, Ui, vec2};

pub use confirm::Question;
pub use custom::CustomForm;
pub use help::Help;
pub use players::PlayersForm;
pub use rename::RenameForm;

use super::command::Command;
use super::overlay;
use super::theme::{CONTROL, DIALOG_PADDING, GAP, PANEL_RADIUS, TITLE};
use super::view::View;
use super::widgets::{Button, Cut, Kind, Text, row};
use crate::play::Session;

/// The height of a dialog without its body.
const TITLE_ROOM: f32 = 40.0;
const FRAME: f32 = 2.0 * DIALOG_PADDING + TITLE_ROOM + CONTROL;

pub enum Dialog {
    Players(PlayersForm),
    Custom(CustomForm),
    /// With the dialog to go back to, if it was opened from one.
    Help(Help, Option<Box<Dialog>>),
    Rename(RenameForm),
    /// Asks before carrying out a command.
    Confirm(Question, Command),
}

impl Dialog {
    /// The control that has the focus when it opens.
    pub fn first_id(&self) -> Id {
        match self {
            Self::Players(form) => form.first_id(),
            Self::Custom(_) => custom::first_id(),
            Self::Rename(_) => rename::field_id(),
            Self::Help(..) | Self::Confirm(..) => cancel_id(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View, session: &Session) {
        ui.painter().rect_filled(ui.max_rect(), 0.0, view.colors.veil);
        match self {
            Self::Players(form) => form.show(ui, view, session),
            Self::Custom(form) => form.show(ui, view),
            Self::Help(help, _) => help.show(ui, view),
            Self::Rename(form) => form.show(ui, view, session),
            Self::Confirm(question, command) => question.show(ui, view, command),
        }
    }
}

/// A dialog's card, with its title painted.
struct Sheet {
    ui: Ui,
    body: Rect,
    buttons: Rect,
}

impl Sheet {
    /// `width` and `height` are the body's. A small window may give less.
    /// The card keeps below `ui`'s cursor, where the notices end, as far as the window allows.
    fn new(ui: &mut Ui, view: &View, title: &str, width: f32, height: f32) -> Self {
        let window = ui.max_rect().shrink(GAP);
        let size = vec2(width + 2.0 * DIALOG_PADDING, height + FRAME).min(window.size());
        let rect = Rect::from_center_size(window.center(), size);
        let down = (ui.cursor().top() - rect.top()).min(window.bottom() - rect.bottom());
        let rect = rect.translate(vec2(0.0, down.max(0.0)));
        let ui = overlay::card(ui, view, rect, PANEL_RADIUS + 2.0, Role::Dialog, title);
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_modal());
        let mut body = rect.shrink(DIALOG_PADDING);
        let heading = body.cut_top(TITLE_ROOM).translate(vec2(0.0, -6.0));
        Text::new(title, TITLE, view.colors.ink).bold().left().paint(&ui, heading);
        Self { buttons: body.cut_bottom(CONTROL), body, ui }
    }

    /// The buttons, on the right, with `main` last and filled. It comes first for the Tab key.
    /// Says whether `main` was clicked.
    fn buttons(&self, view: &View, others: Vec<Button>, main: Button) -> bool {
        let (mut rect, main) = (self.buttons, main.kind(Kind::Filled(view.colors.ink)));
        let width = main.width(&self.ui, CONTROL).max(110.0);
        let clicked = main.show(&self.ui, view, rect.cut_right(width));
        rect.cut_right(GAP);
        row(&self.ui, view, rect, Align::Max, others);
        clicked
    }
}

fn cancel_id() -> Id {
    Id::unique("leave dialog")
}

fn cancel(view: &View, message: &'static str) -> Button {
    Button::says(view, message).id(cancel_id()).asks(Command::Close)
}
