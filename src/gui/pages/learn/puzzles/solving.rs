//! A puzzle on show: which one it is, the attempt at it, and its board.

use eframe::egui::{Id, Ui};

use super::Section;
use crate::gui::boards::{GameBoard, OnBoard};
use crate::gui::kit::{Block, Handled};
use crate::gui::shell::{Frame, Shell};
use crate::learn::puzzles::{Attempt, Chapter, Puzzle};
use crate::text::PuzzleWords;

/// What the learner asks of a puzzle, besides a move.
#[derive(Clone, Copy)]
pub enum SolvingAction {
    AskForHint,
    ShowStep(usize),
    TryAgain,
    Skip,
}

impl Handled for SolvingAction {}

/// A puzzle, and where it stands in its chapter.
#[derive(Clone, Copy)]
pub struct PuzzleSetting {
    pub chapter: Chapter,
    pub section: Section,
    /// The puzzle's number among the extra puzzles, if it is one.
    pub extra: usize,
    pub puzzle: Puzzle,
    /// Whether the puzzle before it had the opposite ending.
    pub has_new_rule: bool,
    pub is_projected: bool,
    /// Whether it is an idea from which the main button goes back to an opponent.
    pub leads_back: bool,
}

pub struct Solving<G: PuzzleBoard> {
    pub setting: PuzzleSetting,
    pub attempt: Attempt<G>,
    pub board: GameBoard<G>,
    /// For an extra puzzle: whether it was right at the first try, once that is settled.
    pub was_first_try: Option<bool>,
}

impl<G: PuzzleBoard> Solving<G> {
    pub fn is_example(&self) -> bool {
        self.setting.section == Section::Idea
    }

    pub fn is_playable(&self) -> bool {
        self.attempt.is_choosing()
    }
}

/// A game whose puzzles can be shown.
pub trait PuzzleBoard: OnBoard + PuzzleWords {
    fn show<'a>(solving: &'a mut Solving<Self>, ui: &Ui, frame: Frame) -> Block<'a>;

    /// Makes a hint's move ready to be played, on a board where a move is chosen first.
    fn offer(_solving: &mut Solving<Self>, _hinted: Self::Move, _shell: &Shell) {}

    /// Whether this control is of no more use here, and is no longer drawn.
    fn is_spent(&self, _control: Id) -> bool {
        false
    }
}
