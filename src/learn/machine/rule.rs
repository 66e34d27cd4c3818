//! How beads are given out, won and lost.

use crate::strategy::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Marie Duflot-Kremer's cups, for Nim.
    Cups,
    /// As in Terra Numerica's simulator, for Nim.
    Rewards,
    /// Donald Michie's MENACE, for X-O.
    Menace,
}

impl Rule {
    pub const FOR_NIM: [Self; 2] = [Self::Cups, Self::Rewards];

    /// The rule's name in `--rule`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Cups => "cups",
            Self::Rewards => "rewards",
            Self::Menace => "menace",
        }
    }

    /// The beads for each move in a new box, whose position has this many legal moves.
    pub(super) fn first_beads(self, legal_moves: usize) -> u32 {
        match self {
            Self::Cups => 1,
            Self::Rewards => 6,
            // With 9, 7, 5 and 3 empty cells: 4, 3, 2 and 1.
            Self::Menace => legal_moves as u32 / 2,
        }
    }

    /// How many beads like one that was drawn are added, or removed, after a game.
    pub(super) fn change(self, result: Value, was_drawn_last: bool) -> i32 {
        match (self, result) {
            (Self::Cups, Value::Loss) if was_drawn_last => -1,
            (Self::Cups, _) => 0,
            (_, Value::Win) => 3,
            (_, Value::Draw) => 1,
            (_, Value::Loss) => -1,
        }
    }

    /// Whether a box that has lost its last bead is filled again. At one that is not, the machine
    /// resigns.
    pub(super) fn refills(self, is_first_box: bool) -> bool {
        match self {
            Self::Cups => false,
            Self::Rewards => true,
            Self::Menace => is_first_box,
        }
    }
}
