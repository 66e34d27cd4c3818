//! What each page of Learn provides. It is a [`Screen`](crate::gui::shell::Screen) in small.

use eframe::egui::{Id, Rect, Ui};

use super::Command;
use crate::gui::kit::menu::Line;
use crate::gui::shell::{Frame, Request, Shell};
use crate::play::{Pieces, Session};
use crate::text::{Help, Words};

pub trait Activity {
    /// What its words speak of.
    fn pieces(&self) -> Pieces {
        Pieces::Stones
    }

    /// It has come into view, from another page or another panel.
    fn enter(&mut self, _shell: &mut Shell<Command>) {}

    /// Another page or another panel has taken its place.
    fn leave(&mut self, _shell: &mut Shell<Command>) {}

    /// Lets time pass, before each frame is drawn.
    fn update(&mut self, _shell: &mut Shell<Command>) {}

    /// Draws in the top bar, to the right of the tabs.
    fn show_bar(&self, _ui: &Ui, _rect: Rect, _frame: &mut Frame<Command>) {}

    fn show(&mut self, ui: &mut Ui, rect: Rect, frame: &mut Frame<Command>);

    /// `Back` or Escape was pressed. Says whether it had a step of its own to go back to.
    fn go_back(&mut self, _shell: &mut Shell<Command>) -> bool {
        false
    }

    /// Its own lines in the ••• menu.
    fn menu(&self, _words: &Words, _session: &Session) -> Vec<Line<Request<Command>>> {
        Vec::new()
    }

    fn help(&self, words: &Words) -> Help {
        words.learn_help()
    }

    /// The control that gets the focus when nothing else claims it.
    fn home(&self) -> Option<Id>;
}
