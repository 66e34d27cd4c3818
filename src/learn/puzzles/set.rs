//! A chapter's example and its puzzles.

use rand::SeedableRng;

use super::drawing::{USUAL_SEED, draw};
use super::{Chapter, IN_A_CHAPTER};
use super::{forced_wins, nim, tactics};
use crate::play::Pieces;
use crate::rules::nim::Nim;
use crate::rules::xo::Board;
use crate::strategy::{Generator, StopFlag};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    Xo(Board),
    Nim(Nim),
}

impl Puzzle {
    pub fn pieces(self) -> Pieces {
        match self {
            Self::Xo(_) => Pieces::default(),
            Self::Nim(nim) => Pieces::of(&nim),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSet {
    /// An easy position to show the chapter's idea on. It is none of the puzzles.
    pub example: Puzzle,
    /// From the easiest to the hardest.
    pub puzzles: Vec<Puzzle>,
}

impl PuzzleSet {
    /// The chapter's own puzzles or, with a seed, as many others. `None` if it is stopped.
    pub fn of(chapter: Chapter, seed: Option<u64>, stop: &StopFlag) -> Option<Self> {
        match chapter {
            Chapter::XoWin | Chapter::XoBlock | Chapter::XoFork | Chapter::XoDefend => {
                let mut drawn = draw(tactics::candidates(chapter), seed, tactics::turned);
                let missing = 1 + IN_A_CHAPTER - drawn.len();
                let random = &mut Generator::seed_from_u64(seed.unwrap_or(USUAL_SEED));
                drawn.extend(tactics::on_four_by_four(chapter, missing, random, stop)?);
                Self::from_list(drawn, Puzzle::Xo)
            }
            Chapter::XoBig => Self::from_list(forced_wins::search(seed, stop)?, Puzzle::Xo),
            Chapter::NimOneHeap | Chapter::NimTwoHeaps | Chapter::NimPairs | Chapter::NimEnding => {
                Self::from_list(draw(nim::candidates(chapter), seed, nim::shuffled), Puzzle::Nim)
            }
        }
    }

    /// `positions` holds the example, followed by the puzzles.
    fn from_list<G>(positions: Vec<G>, wrap: fn(G) -> Puzzle) -> Option<Self> {
        let mut puzzles = positions.into_iter().map(wrap);
        Some(Self { example: puzzles.next()?, puzzles: puzzles.collect() })
    }
}
