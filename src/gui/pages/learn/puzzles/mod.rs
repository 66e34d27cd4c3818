//! Puzzles: the page of chapters, and the chapter that is open.

mod chapter;
mod contents;
mod exercise;
mod nim;
mod numbers;
mod panel;
pub mod pictures;
mod xo;

use chapter::{OpenChapter, Page};
use eframe::egui::{Id, Rect, Ui};
use exercise::Deed;

use super::Activity;
use crate::gui::kit::{Cut, Kind, button};
use crate::gui::shell::{Frame, Request, Shell};
use crate::learn::puzzles::Chapter;
use crate::rules::PlayerName;
use crate::text::{Help, Words, say};

#[derive(Default)]
pub struct Puzzles {
    open: Option<OpenChapter>,
    /// The chapter that was last left, whose card has the focus.
    came_from: Option<Chapter>,
    /// Whose chapter is open.
    learner: Option<PlayerName>,
}

#[derive(Clone)]
pub enum Command {
    Open(Chapter),
    Turn(Page),
    /// From the idea to the first unsolved puzzle, or from a puzzle to the one after it.
    Next,
    Do(Deed),
}

impl From<Command> for super::Command {
    fn from(command: Command) -> Self {
        Self::Puzzles(command)
    }
}

impl Puzzles {
    pub fn apply(&mut self, command: Command, shell: &mut Shell<super::Command>) {
        match (command, &mut self.open) {
            (Command::Open(chapter), _) => self.open = Some(OpenChapter::new(chapter, shell)),
            (Command::Turn(page), Some(open)) => open.turn_to(page, shell),
            (Command::Next, Some(open)) => open.turn_to(open.next_page(shell.session), shell),
            (Command::Do(deed), Some(open)) => open.act(deed, shell),
            (_, None) => {}
        }
    }

    /// One learner's half-solved puzzle must not count for another.
    fn follow_learner(&mut self, shell: &mut Shell<super::Command>) {
        let learner = &shell.session.settings.learner;
        if self.learner != *learner {
            *self = Self { learner: learner.clone(), ..Self::default() };
            shell.request(Request::FocusHome);
        }
    }
}

impl Activity for Puzzles {
    fn enter(&mut self, shell: &mut Shell<super::Command>) {
        self.follow_learner(shell);
        if self.open.is_none() {
            shell.announce(say!(shell.words, "chapters-title"));
        }
    }

    fn update(&mut self, shell: &mut Shell<super::Command>) {
        self.follow_learner(shell);
        if let Some(open) = &mut self.open {
            open.update(shell);
        }
    }

    /// A worksheet has the answers on its second page.
    fn show_bar(&self, ui: &Ui, mut rect: Rect, frame: &mut Frame<super::Command>) {
        let Some(open) = self.open.as_ref().filter(|_| frame.session.has_coach()) else { return };
        let words = frame.view.words;
        let print = button!(words, "worksheet-short").named(say!(words, "worksheet-open"));
        let print = print.kind(Kind::Chip);
        let place = rect.cut_right(print.width(ui, rect.height()));
        if print.show(ui, frame.view, place) {
            frame.command(super::Command::Worksheet(open.chapter, None));
        }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, frame: &mut Frame<super::Command>) {
        match &mut self.open {
            Some(open) => open.show(ui, rect, frame),
            None => contents::show(ui, rect, frame),
        }
    }

    fn go_back(&mut self, shell: &mut Shell<super::Command>) -> bool {
        let Some(open) = self.open.take() else { return false };
        self.came_from = Some(open.chapter);
        shell.request(Request::FocusHome);
        true
    }

    fn help(&self, words: &Words) -> Help {
        words.puzzles_help()
    }

    fn home(&self) -> Option<Id> {
        Some(match &self.open {
            Some(open) => open.home(),
            None => contents::card_id(self.came_from.unwrap_or(Chapter::XoWin)),
        })
    }
}
