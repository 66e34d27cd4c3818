//! Explanations as data: why a move is good, what a move did, and how a game is won from there.

use std::fmt::Debug;

use super::{Analysis, Solved, StopFlag, Value};
use crate::rules::Seat;

/// A solved game that can say why.
pub trait Explained: Solved {
    /// Why a move is a good one.
    type Reason: Copy + PartialEq + Debug + Send;
    /// What one [`Step`] of a demonstration shows.
    type Point: Copy + PartialEq + Debug + Send;

    /// A best move, with a reason that is false of `mistake`. Without a mistake, the reason is
    /// false of every worse move if any reason is.
    fn advise(
        analysis: &Analysis<Self>,
        mistake: Option<Self::Move>,
        stop: &StopFlag,
    ) -> Option<Advice<Self>>;

    /// The reason for a move that keeps a win or a draw, whether or not it is the best such move.
    fn justify(judged: &Judged<Self>, stop: &StopFlag) -> Option<Advice<Self>>;

    /// What follows from a move that loses, or that throws away a win, played out.
    fn demonstrate(judged: &Judged<Self>, stop: &StopFlag) -> Option<Demonstration<Self>>;
}

/// A good move and the reason for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice<G: Explained> {
    pub best: G::Move,
    pub reason: G::Reason,
    /// Who wins from here and in how many of their own moves, in a game that counts them.
    pub forecast: Option<Forecast>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub winner: Seat,
    pub moves: u8,
}

/// A move that was played, beside all that could have been.
#[derive(Clone, Debug)]
pub struct Judged<G: Solved> {
    pub analysis: Analysis<G>,
    pub played: G::Move,
    /// What the move left its player with. `analysis.value` is what they had.
    pub got: Value,
}

impl<G: Solved> Judged<G> {
    /// `None` if the move is illegal, or the search is stopped.
    pub fn new(position: G, played: G::Move, stop: &StopFlag) -> Option<Self> {
        let analysis = Analysis::search(position, stop)?;
        let got = analysis.value_of(played)?;
        Some(Self { analysis, played, got })
    }

    /// Whether it gave away a win or a draw.
    pub fn is_mistake(&self) -> bool {
        self.got < self.analysis.value
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Demonstration<G: Explained> {
    /// There is no step after a move that lost the game on the spot.
    pub steps: Vec<Step<G>>,
    /// The step to show first: the one that makes the point.
    pub key_step: usize,
}

/// One line of a demonstration, with all that is needed to draw it.
#[derive(Clone, Debug, PartialEq)]
pub struct Step<G: Explained> {
    /// The real position that `path` leads on from.
    pub root: G,
    /// The imagined moves so far, with this step's own at the end.
    pub path: Vec<G::Move>,
    /// Where in `path` this step's own moves begin.
    pub first: usize,
    pub point: G::Point,
}

impl<G: Explained> Step<G> {
    /// The position after this many moves of the path.
    pub fn position_after(&self, moves: usize) -> G {
        let mut position = self.root;
        for &chosen in self.path.iter().take(moves) {
            position = position.play(chosen).unwrap_or(position);
        }
        position
    }

    /// This step's own moves, each with the position that it is played in.
    pub fn own_moves(&self) -> impl Iterator<Item = (G, G::Move)> {
        (self.first..self.path.len()).map(|at| (self.position_after(at), self.path[at]))
    }

    pub fn end(&self) -> G {
        self.position_after(self.path.len())
    }
}
