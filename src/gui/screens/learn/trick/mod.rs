//! The page of Trick.

use eframe::egui::{Id, Rect, Ui};

use super::Activity;
use crate::gui::shell::{Frame, Shell};

#[derive(Default)]
pub struct Trick {}

#[derive(Clone)]
pub enum Command {}

impl From<Command> for super::Command {
    fn from(command: Command) -> Self {
        Self::Trick(command)
    }
}

impl Trick {
    pub fn apply(&mut self, command: Command, _shell: &mut Shell<super::Command>) {
        match command {}
    }
}

impl Activity for Trick {
    fn show(&mut self, _ui: &mut Ui, _rect: Rect, _frame: &mut Frame<super::Command>) {}

    fn home(&self) -> Option<Id> {
        None
    }
}
