//! Words for the puzzles.

use super::{Help, Words, say};
use crate::learn::puzzles::{Chapter, Puzzle};
use crate::rules::Game;

impl Words {
    pub fn chapter(&self, chapter: Chapter) -> String {
        match chapter {
            Chapter::XoWin => say!(self, "chapter-xo-win"),
            Chapter::XoBlock => say!(self, "chapter-xo-block"),
            Chapter::XoFork => say!(self, "chapter-xo-fork"),
            Chapter::XoDefend => say!(self, "chapter-xo-defend"),
            Chapter::XoBig => say!(self, "chapter-xo-big"),
            Chapter::NimOneHeap => say!(self, "chapter-nim-one-heap"),
            Chapter::NimTwoHeaps => say!(self, "chapter-nim-two-heaps"),
            Chapter::NimPairs => say!(self, "chapter-nim-pairs"),
            Chapter::NimEnding => say!(self, "chapter-nim-ending"),
        }
    }

    /// The one idea that solves all of a chapter's puzzles.
    pub fn chapter_idea(&self, chapter: Chapter) -> String {
        match chapter {
            Chapter::XoWin => say!(self, "idea-xo-win"),
            Chapter::XoBlock => say!(self, "idea-xo-block"),
            Chapter::XoFork => say!(self, "idea-xo-fork"),
            Chapter::XoDefend => say!(self, "idea-xo-defend"),
            Chapter::XoBig => say!(self, "idea-xo-big"),
            Chapter::NimOneHeap => say!(self, "idea-nim-one-heap"),
            Chapter::NimTwoHeaps => say!(self, "idea-nim-two-heaps"),
            Chapter::NimPairs => say!(self, "idea-nim-pairs"),
            Chapter::NimEnding => say!(self, "idea-nim-ending"),
        }
    }

    /// Who plays, and the goal.
    pub fn puzzle_task(&self, chapter: Chapter, puzzle: Puzzle) -> String {
        let Puzzle::Xo(board) = puzzle else { return say!(self, "task-nim") };
        let (who, other) =
            (self.subject(board.turn(), self.mark(board.turn())), self.rival(board.turn().other()));
        match chapter {
            Chapter::XoWin => say!(self, "task-win-at-once", who = who),
            Chapter::XoBlock => say!(self, "task-block", who = who, other = other),
            Chapter::XoDefend => say!(self, "task-defend", who = who),
            _ => say!(self, "task-win", who = who),
        }
    }

    /// As [`Words::puzzle_rule`], in whole sentences.
    pub fn puzzle_rule_in_full(&self, puzzle: Puzzle) -> String {
        let Puzzle::Nim(nim) = puzzle else { return format!("{}.", self.puzzle_rule(puzzle)) };
        let ending = self.last_stone(nim.variant().last_stone());
        match nim.variant().most() {
            Some(most) => format!("{} {ending}.", say!(self, "puzzle-most", most = most)),
            None => format!("{} {ending}.", say!(self, "puzzle-any-number")),
        }
    }

    pub fn puzzles_help(&self) -> Help {
        Help {
            title: say!(self, "learn-puzzles"),
            rules: say!(self, "help-puzzles"),
            footnote: say!(self, "help-puzzles-keys"),
            ..self.learn_help()
        }
    }

    /// How the puzzle's game is won, and what a move may take.
    pub fn puzzle_rule(&self, puzzle: Puzzle) -> String {
        match puzzle {
            Puzzle::Xo(board) => say!(self, "xo-rule", run = board.size().run()),
            Puzzle::Nim(nim) => self.nim_rule(nim.variant()),
        }
    }
}
