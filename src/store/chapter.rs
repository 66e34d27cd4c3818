//! The chapters, each about one idea, and what can come of a puzzle.

use serde::{Deserialize, Serialize};

/// How many puzzles a chapter has.
pub const IN_A_CHAPTER: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Chapter {
    XoWin,
    XoBlock,
    XoFork,
    XoDefend,
    XoBig,
    NimOneHeap,
    NimTwoHeaps,
    NimPairs,
    NimEnding,
}

impl Chapter {
    pub const ALL: [Self; 9] = [
        Self::XoWin,
        Self::XoBlock,
        Self::XoFork,
        Self::XoDefend,
        Self::XoBig,
        Self::NimOneHeap,
        Self::NimTwoHeaps,
        Self::NimPairs,
        Self::NimEnding,
    ];

    /// The chapter's name in commands, and in the files of formats 2 and 3.
    pub const fn code(self) -> &'static str {
        match self {
            Self::XoWin => "xo-win",
            Self::XoBlock => "xo-block",
            Self::XoFork => "xo-fork",
            Self::XoDefend => "xo-defend",
            Self::XoBig => "xo-big",
            Self::NimOneHeap => "nim-one-heap",
            Self::NimTwoHeaps => "nim-two-heaps",
            Self::NimPairs => "nim-pairs",
            Self::NimEnding => "nim-ending",
        }
    }

    pub const fn is_xo(self) -> bool {
        matches!(self, Self::XoWin | Self::XoBlock | Self::XoFork | Self::XoDefend | Self::XoBig)
    }

    /// From a code in any letter case.
    pub fn named(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|chapter| chapter.code().eq_ignore_ascii_case(code))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleResult {
    /// Solved with no wrong move and no hint.
    First,
    /// Solved after a wrong move, with no hint.
    Retried,
    Hinted,
    /// A wrong move or a hint, and not yet solved.
    Failed,
    /// Solved, and it is not known how.
    Solved,
}

impl PuzzleResult {
    pub const ALL: [Self; 5] =
        [Self::First, Self::Retried, Self::Hinted, Self::Failed, Self::Solved];

    /// The word that an export has for it, in every language.
    pub const fn code(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Retried => "retried",
            Self::Hinted => "hinted",
            Self::Failed => "failed",
            Self::Solved => "solved",
        }
    }
}
