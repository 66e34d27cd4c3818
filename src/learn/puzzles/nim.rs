//! The puzzles of Nim. The last stone wins in the chapters on several heaps, so that their idea
//! holds to the end of the game; the last chapter shows where it stops holding.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::Chapter;
use super::selection::right_moves;
use crate::rules::Game;
use crate::rules::nim::{LastStone, Nim, Variant};
use crate::strategy::{Generator, StopFlag};

const LIMITS: RangeInclusive<u8> = 2..=5;
const TALLEST_LONE_HEAP: u8 = 23;
const TALLEST_OF_TWO: u8 = 14;
const TALLEST_OF_THREE: u8 = 15;
const TALLEST_OF_FOUR: u8 = 11;
const TALLEST_IN_AN_ENDING: u8 = 9;
/// With a lone single stone, the move would end the game and leave nothing to count.
const SINGLES: RangeInclusive<u8> = 2..=6;

/// Every puzzle of the chapter up to the order of heaps, from the easiest.
pub fn candidates(chapter: Chapter) -> Vec<Nim> {
    let mut rated = match chapter {
        Chapter::NimOneHeap => one_heap(),
        Chapter::NimTwoHeaps => two_heaps(),
        Chapter::NimPairs => pairs(),
        _ => endings(),
    };
    rated.retain(|&(_, nim)| right_moves(nim, &StopFlag::never()).is_some());
    rated.sort_by_key(|&(difficulty, _)| difficulty);
    rated.into_iter().map(|(_, nim)| nim).collect()
}

pub fn shuffled(nim: Nim, random: &mut Generator) -> Nim {
    let mut heaps = nim.heaps().to_vec();
    for at in 1..heaps.len() as u8 {
        heaps.swap(at.into(), random.random_range(0..=at).into());
    }
    Nim::new(&heaps, nim.variant()).unwrap_or(nim)
}

fn table(heaps: &[u8], last_stone: LastStone, most: Option<u8>) -> Option<Nim> {
    Nim::start(heaps, Variant::new(last_stone, most).ok()?).ok()
}

/// More bundles are harder, and so are the standard ending and a limit other than the usual 3.
fn one_heap() -> Vec<(u16, Nim)> {
    let mut rated = Vec::new();
    for (last_stone, for_the_ending) in [(LastStone::Wins, 0), (LastStone::Loses, 9)] {
        for most in LIMITS {
            let for_the_limit = if most == 3 { 0 } else { 6 };
            // From the first heap that holds a whole bundle after the right move.
            let lowest = most + 2 + u8::from(last_stone == LastStone::Loses);
            // Taking one is what anyone tries first, so every other such heap is left out.
            let is_kept = |stones: &u8| (stones - lowest) % (2 * (most + 1)) != most + 1;
            for stones in (lowest..=TALLEST_LONE_HEAP).filter(is_kept) {
                let difficulty = u16::from(stones) + for_the_ending + for_the_limit;
                rated.extend(table(&[stones], last_stone, Some(most)).map(|nim| (difficulty, nim)));
            }
        }
    }
    rated
}

fn two_heaps() -> Vec<(u16, Nim)> {
    let tables = different_heights(2, 2..=TALLEST_OF_TWO).into_iter();
    let tables = tables.filter_map(|heaps| table(&heaps, LastStone::Wins, None));
    tables.map(|nim| (nim.stones(), nim)).collect()
}

/// Only those where making two heaps equal is not enough.
fn pairs() -> Vec<(u16, Nim)> {
    let mut heaps = different_heights(3, 1..=TALLEST_OF_THREE);
    heaps.extend(different_heights(4, 1..=TALLEST_OF_FOUR));
    let tables = heaps.into_iter().filter_map(|heaps| table(&heaps, LastStone::Wins, None));
    let needs_groups = |nim: &Nim| {
        let mut next = nim.moves().into_iter().filter_map(|take| nim.play(take).ok());
        !next.any(|next| has_only_twins(&next))
    };
    let difficulty = |nim: &Nim| nim.stones() + 4 * nim.heaps().len() as u16;
    tables.filter(needs_groups).map(|nim| (difficulty(&nim), nim)).collect()
}

/// Whether each heap that is not empty has another of its height to pair with.
fn has_only_twins(nim: &Nim) -> bool {
    let alike = |stones: u8| nim.heaps().iter().filter(|&&other| other == stones).count();
    nim.heaps().iter().all(|&stones| stones == 0 || alike(stones).is_multiple_of(2))
}

/// One tall heap among single stones, where pairing every group would lose.
fn endings() -> Vec<(u16, Nim)> {
    let mut rated = Vec::new();
    for singles in SINGLES {
        for tall in 2..=TALLEST_IN_AN_ENDING {
            let mut heaps = vec![1; singles.into()];
            heaps.push(tall);
            let difficulty = u16::from(4 * singles + tall);
            rated.extend(table(&heaps, LastStone::Loses, None).map(|nim| (difficulty, nim)));
        }
    }
    rated
}

/// Every way to choose `count` different heights, each in ascending order.
fn different_heights(count: usize, heights: RangeInclusive<u8>) -> Vec<Vec<u8>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for lowest in heights.clone() {
        for taller in different_heights(count - 1, lowest + 1..=*heights.end()) {
            all.push([vec![lowest], taller].concat());
        }
    }
    all
}
