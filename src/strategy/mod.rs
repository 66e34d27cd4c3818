//! Exact solvers, the computer's levels, and explanations as data.

mod adaptive;
mod explain;
mod levels;
pub mod nim;
mod stop;
pub mod xo;

pub use adaptive::{Ladder, LadderStep, Sight};
pub use explain::{Advice, Demonstration, Explained, Forecast, Judged, Step};
pub use levels::Level;
pub use stop::StopFlag;

use crate::rules::Game;

/// Draws random numbers from a seed. It is named, so that a seed gives the same in every release.
pub type Generator = rand::rngs::Xoshiro256PlusPlus;

/// What perfect play gives the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    /// The word that `solve` prints, in every language.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }
}

/// A game whose every position can be valued exactly.
pub trait Solved: Game<Move: Send> + Ladder + Send + 'static {
    /// Every legal move in ascending order, with what it gives the player who makes it.
    fn valued_moves(&self, stop: &StopFlag) -> Vec<(Self::Move, Value)>;

    /// The moves that perfect play chooses among, in ascending order. A winner prefers to win
    /// sooner, and a loser to leave the opponent more room for a mistake.
    fn best_moves(analysis: &Analysis<Self>, stop: &StopFlag) -> Vec<Self::Move>;

    /// In a lost position where [`Solved::best_moves`] is always the same move, those to draw from
    /// instead, so that the winner must work each answer out. Otherwise there are none.
    fn varied_replies(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    /// Whether there are so few moves that one of them, repeated, could win a whole game.
    fn invites_a_habit(&self) -> bool {
        false
    }
}

/// All that is known of an unfinished position.
#[derive(Clone, Debug)]
pub struct Analysis<G: Solved> {
    pub position: G,
    pub value: Value,
    pub moves: Vec<(G::Move, Value)>,
}

impl<G: Solved> Analysis<G> {
    /// `None` when the game is over.
    pub fn of(position: G) -> Option<Self> {
        Self::search(position, &StopFlag::never())
    }

    /// As [`Analysis::of`], and `None` too if it is stopped.
    pub fn search(position: G, stop: &StopFlag) -> Option<Self> {
        let moves = position.valued_moves(stop);
        let value = moves.iter().map(|&(_, value)| value).max()?;
        Some(Self { position, value, moves })
    }

    pub fn value_of(&self, chosen: G::Move) -> Option<Value> {
        self.moves.iter().find(|&&(other, _)| other == chosen).map(|&(_, value)| value)
    }

    /// The moves that keep the position's value.
    pub fn keeping(&self) -> impl Iterator<Item = G::Move> {
        self.moves.iter().filter(|&&(_, value)| value == self.value).map(|&(chosen, _)| chosen)
    }

    /// The moves that perfect play chooses among.
    pub fn best(&self) -> Vec<G::Move> {
        G::best_moves(self, &StopFlag::never())
    }
}

/// All the items that share the highest rank.
fn highest<T: Copy>(items: impl IntoIterator<Item = T>, rank: impl Fn(T) -> i32) -> Vec<T> {
    let mut top_rank = i32::MIN;
    let mut top = Vec::new();
    for item in items {
        let item_rank = rank(item);
        if item_rank > top_rank {
            top_rank = item_rank;
            top.clear();
        }
        if item_rank == top_rank {
            top.push(item);
        }
    }
    top
}
