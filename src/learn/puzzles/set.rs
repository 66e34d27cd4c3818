//! A chapter's example and its puzzles.

use rand::{RngExt, SeedableRng};

use super::selection::{USUAL_SEED, right_moves, select};
use super::{Chapter, IN_A_CHAPTER, forced_wins, nim, tactics};
use crate::play::Pieces;
use crate::rules::Game;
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
                let mut drawn = select(tactics::candidates(chapter), seed, tactics::turned);
                let missing = 1 + IN_A_CHAPTER - drawn.len();
                let random = &mut Generator::seed_from_u64(seed.unwrap_or(USUAL_SEED));
                drawn.extend(tactics::on_four_by_four(chapter, missing, random, stop)?);
                Self::from_list(drawn, Puzzle::Xo)
            }
            Chapter::XoBig => Self::from_list(forced_wins::search(seed, stop)?, Puzzle::Xo),
            Chapter::NimOneHeap | Chapter::NimTwoHeaps | Chapter::NimPairs | Chapter::NimEnding => {
                Self::from_list(select(nim::candidates(chapter), seed, nim::shuffled), Puzzle::Nim)
            }
        }
    }

    /// The new puzzles that win stars back. A few in a row are enough for that, so none is easy to
    /// guess, and every other one is failed by whoever just takes the centre or a corner.
    pub fn extras(chapter: Chapter, seed: u64, stop: &StopFlag) -> Option<Vec<Puzzle>> {
        let mut random = Generator::seed_from_u64(seed);
        let mut extras = Vec::new();
        while extras.len() < IN_A_CHAPTER {
            for puzzle in Self::of(chapter, Some(random.random()), stop)?.puzzles {
                let fits = match puzzle {
                    // These are played to the end, which no guess survives.
                    Puzzle::Nim(_) => true,
                    Puzzle::Xo(_) if chapter == Chapter::XoBig => true,
                    Puzzle::Xo(board) => {
                        let (_, right) = right_moves(board, stop)?;
                        let is_hard_to_guess = 3 * right.len() <= board.moves().len();
                        let defies_habit =
                            !right.iter().any(|&it| tactics::is_favourite(&board, it));
                        is_hard_to_guess && (defies_habit || extras.len() % 2 == 1)
                    }
                };
                if fits && !extras.contains(&puzzle) {
                    extras.push(puzzle);
                }
            }
        }
        extras.truncate(IN_A_CHAPTER);
        Some(extras)
    }

    /// `positions` holds the example, followed by the puzzles.
    fn from_list<G>(positions: Vec<G>, wrap: fn(G) -> Puzzle) -> Option<Self> {
        let mut puzzles = positions.into_iter().map(wrap);
        Some(Self { example: puzzles.next()?, puzzles: puzzles.collect() })
    }
}
