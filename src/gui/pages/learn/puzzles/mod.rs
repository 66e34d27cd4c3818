//! A chapter of puzzles, as a step of the path or in front of a class.

mod chapter;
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
use crate::gui::parts::player;
use crate::gui::shell::{Frame, Moment, Outline, Page, Shell};
use crate::learn::path::PathStep;
use crate::learn::puzzles::Chapter;
use crate::play::{Bookmark, Session};
use crate::text::Words;

#[derive(Default)]
pub struct PuzzlesPage {
    open: Option<OpenChapter>,
}

/// What an open chapter shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    Idea,
    /// One of the chapter's own puzzles, from 1.
    Numbered(u8),
    /// A new puzzle. It is the same one until it is solved, missed or skipped.
    Extra,
}

#[derive(Clone)]
pub enum PuzzlesAction {
    Turn(Section),
    /// From the idea to the first unsolved puzzle, from a puzzle to the one after it, or to the
    /// chapter's end.
    Next,
}

impl PuzzlesPage {
    /// A chapter that was begun goes on from where it was left.
    pub fn open_step(&mut self, chapter: Chapter, shell: &mut Shell) {
        let is_begun = player::progress(shell.session).has_begun(PathStep::Chapter(chapter));
        self.open = Some(OpenChapter::new(chapter, !is_begun, None, shell));
    }

    /// From the idea, the main button leads to `then` if it is given, and otherwise to the puzzles.
    pub fn open_idea(&mut self, chapter: Chapter, then: Option<PathStep>, shell: &mut Shell) {
        self.open = Some(OpenChapter::new(chapter, true, then, shell));
    }

    /// A puzzle for the whole class: solving it credits nobody.
    pub fn projecting(chapter: Chapter, number: u8, shell: &mut Shell) -> Self {
        let mut open = OpenChapter::new(chapter, true, None, shell);
        open.is_projected = true;
        open.turn_to(Section::Numbered(number), shell);
        Self { open: Some(open) }
    }

    pub fn close(&mut self) {
        self.open = None;
    }
}

impl Page for PuzzlesPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        self.open.as_mut().map_or_else(Block::empty, |open| open.show(ui, frame))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        let Some((action, open)) = action.get().zip(self.open.as_mut()) else { return };
        match (action, open.step_after_idea(), open.next_section(shell.session)) {
            (PuzzlesAction::Next, Some(step), _) => shell.send(step),
            (PuzzlesAction::Turn(section), ..) | (PuzzlesAction::Next, _, Some(section)) => {
                open.turn_to(section, shell);
            }
            (PuzzlesAction::Next, None, None) => {
                shell.send(LearnAction::End(PathStep::Chapter(open.chapter)));
            }
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if let (Moment::Tick, Some(open)) = (moment, &mut self.open) {
            open.begin_when_ready(shell);
        }
    }

    fn bookmark(&self, bookmark: &mut Bookmark, _: &Session) {
        let Some(open) = &self.open else { return };
        bookmark.step = PathStep::Chapter(open.chapter).place();
        if let Section::Numbered(number) = open.section {
            bookmark.puzzle = Some(number);
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        outline.help(Words::puzzles_help);
        let Some(open) = &self.open else { return };
        outline.home = Some(open.home());
        if !open.is_projected {
            HandInDialog(open.chapter).offer(outline, session);
        }
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        Some(self.open.as_mut()?.exercise.as_mut()?.as_mut())
    }
}
