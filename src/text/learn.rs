//! Words for the Learn panel as a whole.

use super::{Help, Words, say};
use crate::learn::puzzles::Chapter;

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

    pub fn learn_help(&self) -> Help {
        self.page_help(say!(self, "learn-title"), say!(self, "help-learn"))
    }
}
