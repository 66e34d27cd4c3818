//! A chapter of puzzles, as a step of the path or in front of a class.

mod chapter;
mod exercise;
mod header;
mod nim;
mod panel;
mod solving;
mod wording;
mod xo;

pub use chapter::ChapterPage;

use crate::gui::kit::Handled;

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

impl Handled for PuzzlesAction {}
