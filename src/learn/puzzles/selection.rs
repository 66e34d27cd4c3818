//! What makes a position a puzzle, and how a chapter's are drawn from its candidates.

use rand::{RngExt, SeedableRng};

use super::IN_A_CHAPTER;
use crate::strategy::{Analysis, Generator, Solved, StopFlag, Value};

/// This seed gives everyone the same puzzles. Teachers and stored progress name them by their
/// number, so neither the seed nor the way that puzzles are drawn from it may change.
pub const USUAL_SEED: u64 = 0x5eed;

/// The right moves, if the position makes a puzzle.
pub fn right_moves<G: Solved>(position: G, stop: &StopFlag) -> Option<(Value, Vec<G::Move>)> {
    let analysis = Analysis::search(position, stop)?;
    let right: Vec<_> = analysis.keeping().collect();
    let is_puzzle = analysis.value != Value::Loss && 2 * right.len() <= analysis.moves.len();
    is_puzzle.then_some((analysis.value, right))
}

/// The example and the puzzles, out of distinct candidates in order of difficulty. `disguise`
/// gives a position another of its equivalent forms. A seed draws from what the usual puzzles
/// leave, and gives fewer if that is little.
pub fn select<G: Copy>(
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
