//! Puzzles: the page of chapters, and the chapter that is open.

mod chapter;
mod contents;
mod exercise;
mod header;
mod nim;
mod panel;
mod solving;
mod wording;
mod xo;

use chapter::OpenChapter;
use eframe::egui::Ui;

use super::LearnAction;
use super::hand_in::HandInDialog;
use crate::gui::kit::{AnyAction, Block};
use crate::gui::pages::player;
use crate::gui::shell::{Frame, Moment, Outline, Page, Request, Shell};
use crate::learn::path::PathStep;
use crate::learn::puzzles::Chapter;
use crate::play::Session;
use crate::store::Person;
use crate::text::{Words, say};

#[derive(Default)]
pub struct Puzzles {
    open: Option<OpenChapter>,
    /// The chapter that was last left, whose card has the focus.
    came_from: Option<Chapter>,
    /// Whether the open chapter was opened from another page, to which `Back` then leads.
    is_a_step: bool,
    /// Whose chapter is open.
    learner: Person,
}

/// What an open chapter shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Leaf {
    Idea,
    /// One of the chapter's own puzzles, from 1.
    Numbered(u8),
    /// A new puzzle. It is the same one until it is solved, missed or skipped.
    Extra,
}

#[derive(Clone)]
pub enum PuzzlesAction {
    Open(Chapter),
    Turn(Leaf),
    /// From the idea to the first unsolved puzzle, from a puzzle to the one after it, or to the
    /// chapter's end.
    Next,
    Close,
}

impl Puzzles {
    /// A chapter that was begun goes on from where it was left.
    pub fn open_step(&mut self, chapter: Chapter, shell: &mut Shell) {
        self.follow_learner(shell);
        let is_begun = player::walker(shell.session).has_begun(PathStep::Chapter(chapter));
        self.open_chapter(chapter, !is_begun, shell);
        self.is_a_step = true;
    }

    /// A puzzle for the whole class: solving it credits nobody.
    pub fn projecting(chapter: Chapter, number: u8, shell: &mut Shell) -> Self {
        let mut open = OpenChapter::new(chapter, true, shell);
        open.is_projected = true;
        open.turn_to(Leaf::Numbered(number), shell);
        Self { open: Some(open), is_a_step: true, ..Self::default() }
    }

    pub fn close_step(&mut self) {
        if self.is_a_step {
            self.close();
        }
    }

    pub fn close(&mut self) {
        self.came_from = self.open.take().map(|open| open.chapter);
        self.is_a_step = false;
    }

    fn open_chapter(&mut self, chapter: Chapter, shows_idea: bool, shell: &mut Shell) {
        self.open = Some(OpenChapter::new(chapter, shows_idea, shell));
    }

    fn carry_out(&mut self, action: PuzzlesAction, shell: &mut Shell) {
        match (action, &mut self.open) {
            (PuzzlesAction::Open(chapter), _) => self.open_chapter(chapter, true, shell),
            (PuzzlesAction::Turn(leaf), Some(open)) => open.turn_to(leaf, shell),
            (PuzzlesAction::Next, Some(open)) => match open.next_leaf(shell.session) {
                Some(leaf) => open.turn_to(leaf, shell),
                None => shell.send(LearnAction::End(PathStep::Chapter(open.chapter))),
            },
            (PuzzlesAction::Close, Some(_)) => {
                self.close();
                shell.send(Request::FocusHome);
            }
            (_, None) => {}
        }
    }

    /// One player's half-solved puzzle must not count for another. A guest who gives a name goes on.
    fn follow_learner(&mut self, shell: &mut Shell) {
        let is_projected = self.open.as_ref().is_some_and(|open| open.is_projected);
        let learner = if is_projected { Person::Guest } else { shell.session.player() };
        if self.learner != Person::Guest && self.learner != learner {
            *self = Self::default();
            shell.send(Request::FocusHome);
        }
        self.learner = learner;
    }
}

impl Page for Puzzles {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        match &mut self.open {
            Some(open) => open.show(ui, frame),
            None => contents::show(frame),
        }
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(action) = action.get() {
            self.carry_out(action, shell);
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        if matches!(moment, Moment::Entered | Moment::Tick) {
            self.follow_learner(shell);
        }
        match (moment, &mut self.open) {
            (Moment::Entered, None) => shell.announce(say!(shell.words, "chapters-title")),
            (Moment::Tick, Some(open)) => open.begin_when_ready(shell),
            _ => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.help(Words::puzzles_help);
        let Some(open) = &self.open else {
            outline.home = Some(contents::card_id(self.came_from.unwrap_or(Chapter::XoWin)));
            return;
        };
        outline.home = Some(open.home());
        if !open.is_projected {
            HandInDialog(open.chapter).offer(outline);
        }
        if !self.is_a_step {
            outline.back = Some(AnyAction::new(PuzzlesAction::Close));
        }
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        Some(self.open.as_mut()?.exercise.as_mut()?.as_mut())
    }
}
