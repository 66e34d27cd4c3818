//! A test on a chapter: positions that are none of its own 12, some of them lost, in two versions.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Chapter, Puzzle, PuzzleSet};
use crate::rules::Game;
use crate::rules::nim::Nim;
use crate::strategy::nim::winning_takes;
use crate::strategy::{Analysis, Generator, Solved, StopFlag};

pub const IN_A_QUIZ: usize = 6;
const LOST_IN_A_QUIZ: usize = 2;
/// With fewer stones, a lost table is no question.
const FEWEST_STONES: u16 = 3;
/// How far above a puzzle's tallest heap a heap of its lost twin may be.
const MOST_GROWTH: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuizQuestion {
    pub position: Puzzle,
    /// Whether the player to move loses, whatever they do.
    pub is_lost: bool,
}

/// Versions A and B. At the same number, neighbours have other positions and other answers.
/// `None` if it is stopped.
pub fn versions(chapter: Chapter, seed: u64, stop: &StopFlag) -> Option<[Vec<QuizQuestion>; 2]> {
    let random = &mut Generator::seed_from_u64(seed);
    let mut seen = HashSet::new();
    let mut open = Vec::new();
    for set in [seed, seed.wrapping_add(1)] {
        for puzzle in PuzzleSet::of(chapter, Some(set), stop)?.puzzles {
            open.extend(
                seen.insert(in_any_order(puzzle)).then_some((puzzle, answer(puzzle, stop)?)),
            );
        }
    }
    // The right move of these chapters ends the game, or only saves it.
    let source = match chapter {
        Chapter::XoWin | Chapter::XoBlock | Chapter::XoDefend => Chapter::XoFork,
        other => other,
    };
    let mut lost = Vec::new();
    for puzzle in PuzzleSet::of(source, Some(seed.wrapping_add(2)), stop)?.puzzles {
        let position = match puzzle {
            Puzzle::Xo(board) => board.play(right_move(board, stop)?).ok().map(Puzzle::Xo),
            Puzzle::Nim(nim) => lost_tables_like(nim).choose(random).copied().map(Puzzle::Nim),
        };
        lost.extend(position.filter(|&it| seen.insert(in_any_order(it))));
    }
    // A set goes from its smallest table to its largest.
    if !chapter.is_xo() {
        lost.shuffle(random);
    }
    let mut lost = lost.into_iter().cycle();
    open.shuffle(random);
    let mut places: Vec<usize> = (0..IN_A_QUIZ).collect();
    places.shuffle(random);

    let mut versions = [Vec::new(), Vec::new()];
    let mut answers = [[None; IN_A_QUIZ]; 2];
    for (version, lost_places) in places.chunks(LOST_IN_A_QUIZ).take(2).enumerate() {
        for at in 0..IN_A_QUIZ {
            if lost_places.contains(&at) {
                versions[version].push(QuizQuestion { position: lost.next()?, is_lost: true });
                continue;
            }
            let repeats = |&(_, answer): &(Puzzle, [u8; 2])| {
                let own = answers[version].iter().filter(|&&it| it == Some(answer)).count();
                (answers[1 - version][at] == Some(answer), own)
            };
            let chosen = (0..open.len()).min_by_key(|&it| repeats(&open[it]))?;
            let (position, answer) = open.remove(chosen);
            answers[version][at] = Some(answer);
            versions[version].push(QuizQuestion { position, is_lost: false });
        }
    }
    Some(versions)
}

fn right_move<G: Solved>(position: G, stop: &StopFlag) -> Option<G::Move> {
    Analysis::search(position, stop)?.keeping().next()
}

/// What a pupil could copy: a cell, or a heap and a count.
fn answer(puzzle: Puzzle, stop: &StopFlag) -> Option<[u8; 2]> {
    match puzzle {
        Puzzle::Xo(board) => right_move(board, stop).map(|cell| [cell.row(), cell.column()]),
        Puzzle::Nim(nim) => right_move(nim, stop).map(|take| [take.heap(), take.count()]),
    }
}

/// Two tables with the same heaps in another order are one question.
fn in_any_order(puzzle: Puzzle) -> Puzzle {
    let Puzzle::Nim(nim) = puzzle else { return puzzle };
    let mut heaps = nim.heaps().to_vec();
    heaps.sort_unstable();
    Nim::new(&heaps, nim.variant()).map_or(puzzle, Puzzle::Nim)
}

/// The lost tables that differ from `won` in one heap, which may be lower or taller. If it were always
/// lower, the smallest pictures of a test would be its lost ones.
fn lost_tables_like(won: Nim) -> Vec<Nim> {
    let tallest = won.heaps().iter().copied().max().unwrap_or(0);
    let reach = won.variant().most().unwrap_or(u8::MAX);
    let mut lost = Vec::new();
    for (at, &stones) in won.heaps().iter().enumerate() {
        let lowest = stones.saturating_sub(reach).max(1);
        for height in lowest..=tallest.saturating_add(MOST_GROWTH) {
            let mut heaps = won.heaps().to_vec();
            heaps[at] = height;
            let table = Nim::new(&heaps, won.variant()).ok();
            lost.extend(
                table.filter(|it| it.stones() >= FEWEST_STONES && winning_takes(it).is_empty()),
            );
        }
    }
    lost
}
