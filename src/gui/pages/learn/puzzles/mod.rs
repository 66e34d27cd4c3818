//! Puzzles: the page of chapters, and the chapter that is open.

mod chapter;
mod contents;
mod exercise;
mod nim;
mod numbers;
mod panel;
pub mod pictures;
mod xo;

use chapter::{Leaf, OpenChapter};
use eframe::egui::{Rect, Ui};

use crate::gui::kit::{AnyAction, Block};
use crate::gui::kit::{Kind, button};
use crate::gui::shell::{Frame, Request, Shell};
use crate::gui::shell::{Moment, Outline, Page};
use crate::learn::puzzles::Chapter;
use crate::play::Session;
use crate::rules::PlayerName;
use crate::text::{Words, say};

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
    Turn(Leaf),
    /// From the idea to the first unsolved puzzle, or from a puzzle to the one after it.
    Next,
    Close,
}

impl Puzzles {
    fn carry_out(&mut self, command: Command, shell: &mut Shell) {
        match (command, &mut self.open) {
            (Command::Open(chapter), _) => self.open = Some(OpenChapter::new(chapter, shell)),
            (Command::Turn(page), Some(open)) => open.turn_to(page, shell),
            (Command::Next, Some(open)) => open.turn_to(open.next_page(shell.session), shell),
            (Command::Close, Some(open)) => {
                self.came_from = Some(open.chapter);
                self.open = None;
                shell.send(Request::FocusHome);
            }
            (_, None) => {}
        }
    }

    /// One learner's half-solved puzzle must not count for another.
    fn follow_learner(&mut self, shell: &mut Shell) {
        let learner = &shell.session.settings.learner;
        if self.learner != *learner {
            *self = Self { learner: learner.clone(), ..Self::default() };
            shell.send(Request::FocusHome);
        }
    }
}

impl Page for Puzzles {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        Block::painted(move |ui, _, rect| self.show_in(ui, rect, frame))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(command) = action.get() {
            self.carry_out(command, shell);
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        match moment {
            Moment::Entered => self.enter(shell),
            Moment::Tick => self.update(shell),
            _ => {}
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        outline.help(Words::puzzles_help);
        let Some(open) = &self.open else {
            outline.home = Some(contents::card_id(self.came_from.unwrap_or(Chapter::XoWin)));
            return;
        };
        outline.home = Some(open.home());
        outline.back = Some(AnyAction::new(Command::Close));
        // A worksheet has the answers on its second page.
        if session.has_coach() {
            let words = &outline.words;
            let print = button!(words, "worksheet-short").named(say!(words, "worksheet-open"));
            outline
                .bar
                .push(print.kind(Kind::Chip).on(super::Command::Worksheet(open.chapter, None)));
        }
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        Some(self.open.as_mut()?.exercise.as_mut()?.as_mut())
    }
}

impl Puzzles {
    fn enter(&mut self, shell: &mut Shell) {
        self.follow_learner(shell);
        if self.open.is_none() {
            shell.announce(say!(shell.words, "chapters-title"));
        }
    }

    fn update(&mut self, shell: &mut Shell) {
        self.follow_learner(shell);
        if let Some(open) = &mut self.open {
            open.update(shell);
        }
    }

    fn show_in(&mut self, ui: &mut Ui, rect: Rect, frame: Frame) {
        match &mut self.open {
            Some(open) => open.show(ui, rect, frame),
            None => contents::show(ui, rect, frame),
        }
    }
}
