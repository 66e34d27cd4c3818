//! Puzzles, made by the solvers. A puzzle is a position that is not lost, whose right moves are
//! those that keep its value, and are at most half of the legal ones.

mod attempt;
mod chapter;
mod forced_wins;
mod nim;
mod random_games;
mod tactics;

pub use attempt::{Attempt, AttemptEvent, Hint, Punishment, Stage};
pub use chapter::Chapter;
use rand::{RngExt, SeedableRng};

use crate::rules::nim::Nim;
use crate::rules::xo::Board;
use crate::strategy::{Analysis, Generator, Solved, StopFlag, Value};

/// How many puzzles a chapter has.
pub const IN_A_CHAPTER: usize = 12;

/// It gives everyone the same puzzles. Teachers and stored progress name them by their number, so
/// neither it nor the way that puzzles are drawn from it may change.
const USUAL_SEED: u64 = 0x5eed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    Xo(Board),
    Nim(Nim),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSet {
    /// An easy one to show the chapter's idea on. It is none of the puzzles.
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

    /// From the example followed by the puzzles.
    fn from_list<G>(positions: Vec<G>, wrap: fn(G) -> Puzzle) -> Option<Self> {
        let mut puzzles = positions.into_iter().map(wrap);
        Some(Self { example: puzzles.next()?, puzzles: puzzles.collect() })
    }
}

/// The right moves, if the position makes a puzzle.
fn right_moves<G: Solved>(position: G, stop: &StopFlag) -> Option<(Value, Vec<G::Move>)> {
    let analysis = Analysis::search(position, stop)?;
    let right: Vec<_> = analysis.keeping().collect();
    let is_puzzle = analysis.value != Value::Loss && 2 * right.len() <= analysis.moves.len();
    is_puzzle.then_some((analysis.value, right))
}

/// The example and the puzzles, out of distinct candidates in order of difficulty. `disguise`
/// gives a position another of its equivalent forms. A seed draws from what the usual puzzles
/// leave, and gives fewer if that is little.
fn draw<G: Copy>(
    mut pool: Vec<G>,
    seed: Option<u64>,
    disguise: fn(G, &mut Generator) -> G,
) -> Vec<G> {
    let mut drawn = vec![pool.remove(0)];
    let mut random = Generator::seed_from_u64(USUAL_SEED);
    let mut puzzles = take_one_from_each_band(&mut pool, IN_A_CHAPTER, &mut random);
    if let Some(seed) = seed {
        random = Generator::seed_from_u64(seed);
        // Half at most, or every seed would give the same ones.
        let count = IN_A_CHAPTER.min(pool.len() / 2);
        puzzles = take_one_from_each_band(&mut pool, count, &mut random);
    }
    drawn.extend(puzzles.into_iter().map(|position| disguise(position, &mut random)));
    drawn
}

/// The bands widen towards the hard end, where there are far more candidates.
fn take_one_from_each_band<G>(pool: &mut Vec<G>, bands: usize, random: &mut Generator) -> Vec<G> {
    let spare = pool.len().saturating_sub(bands);
    let start = |band: usize| (band + spare * band.pow(2) / bands.pow(2)) as u32;
    // From the end, so that taking one out does not move the bands still to come.
    let mut taken: Vec<G> = (0..bands.min(pool.len()))
        .rev()
        .map(|band| pool.remove(random.random_range(start(band)..start(band + 1)) as usize))
        .collect();
    taken.reverse();
    taken
}
