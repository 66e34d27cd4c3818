//! The questions asked before something is lost.

use eframe::egui::Ui;

use super::{Sheet, cancel};
use crate::gui::command::Command;
use crate::gui::theme::{BODY, DIALOG_PADDING};
use crate::gui::view::View;
use crate::gui::widgets::{Button, Text, bidi};
use crate::play::Players;
use crate::rules::PlayerName;
use crate::text::{Words, say};

pub enum Question {
    Abandon,
    Practice,
    /// Other players in mid-game: they may also take the game over.
    Substitute(Players),
    Remove(PlayerName),
    Archive,
    /// Quitting while a result could not be saved.
    Quit,
}

impl Question {
    /// The messages of the title, the reason, the yes and the no.
    fn messages(&self) -> [&'static str; 4] {
        match self {
            Self::Abandon => {
                ["ask-abandon", "ask-abandon-why", "ask-abandon-yes", "ask-keep-playing"]
            }
            Self::Practice => {
                ["ask-practice", "ask-practice-why", "ask-practice-yes", "ask-keep-playing"]
            }
            Self::Substitute(_) => {
                ["ask-substitute", "ask-substitute-why", "ask-substitute-restart", "cancel"]
            }
            Self::Remove(_) => ["ask-remove", "ask-remove-why", "ask-remove-yes", "cancel"],
            Self::Archive => ["ask-archive", "ask-archive-why", "ask-archive-yes", "cancel"],
            Self::Quit => ["ask-quit", "ask-quit-why", "ask-quit-yes", "ask-quit-no"],
        }
    }

    /// The title and the reason.
    pub fn wording(&self, words: &Words) -> [String; 2] {
        let [title, why, ..] = self.messages();
        let name = if let Self::Remove(name) = self { bidi::name(name) } else { String::new() };
        [say!(words, title, name = name), say!(words, why)]
    }

    pub fn show(&self, ui: &mut Ui, view: &View, command: &Command) {
        let ([title, why], [.., yes, no]) = (self.wording(view.words), self.messages());
        let mut others = vec![cancel(view, no)];
        let mut width = 420.0;
        if let Self::Substitute(players) = self {
            others.push(
                Button::says(view, "ask-practice-yes").asks(Command::Substitute(players.clone())),
            );
            width = 480.0;
        }
        let why = Text::new(why, BODY, view.colors.muted).left();
        let height = why.measure(ui, width).y;
        let sheet = Sheet::new(ui, view, &title, width, height + DIALOG_PADDING);
        why.show(&sheet.ui, "why", sheet.body.with_max_y(sheet.body.top() + height));
        sheet.buttons(
            view,
            others,
            Button::says(view, yes).asks(Command::Confirmed(Box::new(command.clone()))),
        );
    }
}
