//! X-O and Nim behind one [`Game`] trait, with players' names and scores.
//!
//! Nothing here reads a clock, a file or a global source of randomness. The errors' `Display`
//! text is for programmers; the programs word each error themselves, in the user's language.

mod names;
pub mod nim;
mod scores;
pub mod xo;

pub(crate) use names::MOST_CHARACTERS;
pub use names::{BadName, PlayerName};
#[doc(hidden)]
pub use scores::ScoreHistory;
pub use scores::{PlayerScores, Score, Scoreboard};

/// The most bytes in a name or a typed line.
pub(crate) const MOST_LINE_BYTES: usize = 1024;

/// One of the two sides of a game: X or player 1, O or player 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// X, or player 1.
    First,
    /// O, or player 2.
    Second,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opposite seat.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, to index a pair.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This seat won.
    Won(Seat),
    /// Nobody won.
    Draw,
}

/// A position in a game for two, where turns alternate and nothing is hidden.
pub trait Game: Copy + Eq + std::fmt::Debug {
    /// What a player does on their turn.
    type Move: Copy + Eq + std::fmt::Debug;
    /// Why a move is refused.
    type Illegal: std::error::Error + Copy;

    /// Whose turn it is, or would be if the game went on.
    fn turn(&self) -> Seat;

    /// Every legal move, in ascending order. A finished game has none.
    fn moves(&self) -> Vec<Self::Move>;

    /// The position after a move.
    ///
    /// # Errors
    /// Why the move is refused.
    fn play(&self, chosen: Self::Move) -> Result<Self, Self::Illegal>;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;
}
