//! The chapters, each about one idea.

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

    /// Its name in commands, and in the files of formats 2 and 3.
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
