//! A test on a chapter: positions that are none of its own 12, some of them lost, in two versions.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::{Chapter, Puzzle, PuzzleSet};
use crate::rules::Game;
use crate::rules::nim::Nim;
use crate::strategy::{Analysis, Generator, Solved, StopFlag};

pub const IN_A_QUIZ: usize = 6;
const LOST_IN_A_QUIZ: usize = 2;
/// With fewer stones, a lost table is no question.
const FEWEST_STONES: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub position: Puzzle,
    /// Whether the player to move loses, whatever they do.
    pub is_lost: bool,
}

/// Versions A and B. At the same number, neighbours have other positions and other answers.
/// `None` if it is stopped.
pub fn versions(chapter: Chapter, seed: u64, stop: &StopFlag) -> Option<[Vec<Question>; 2]> {
    let random = &mut Generator::seed_from_u64(seed);
    let mut seen = HashSet::new();
    let mut open = Vec::new();
    for set in [seed, seed.wrapping_add(1)] {
        for puzzle in PuzzleSet::of(chapter, Some(set), stop)?.puzzles {
            open.extend(seen.insert(puzzle).then_some((puzzle, answer(puzzle, stop)?)));
        }
    }
    // The right move of these chapters ends the game, or only saves it.
    let source = match chapter {
        Chapter::XoWin | Chapter::XoBlock | Chapter::XoDefend => Chapter::XoFork,
        other => other,
    };
    let mut lost = Vec::new();
    for puzzle in PuzzleSet::of(source, Some(seed.wrapping_add(2)), stop)?.puzzles {
        lost.extend(after_the_right_move(puzzle, stop).filter(|&it| seen.insert(it)));
    }
    // The ending has only three lost tables, so its two versions share one.
    let mut lost = lost.into_iter().cycle();
    open.shuffle(random);
    let mut places: Vec<usize> = (0..IN_A_QUIZ).collect();
    places.shuffle(random);

    let mut versions = [Vec::new(), Vec::new()];
    let mut answers = [[None; IN_A_QUIZ]; 2];
    for (version, lost_places) in places.chunks(LOST_IN_A_QUIZ).take(2).enumerate() {
        for at in 0..IN_A_QUIZ {
            if lost_places.contains(&at) {
                versions[version].push(Question { position: lost.next()?, is_lost: true });
                continue;
            }
            let repeats = |&(_, answer): &(Puzzle, [u8; 2])| {
                let own = answers[version].iter().filter(|&&it| it == Some(answer)).count();
                (answers[1 - version][at] == Some(answer), own)
            };
            let chosen = (0..open.len()).min_by_key(|&it| repeats(&open[it]))?;
            let (position, answer) = open.remove(chosen);
            answers[version][at] = Some(answer);
            versions[version].push(Question { position, is_lost: false });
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

/// The lost position that the right move of a won puzzle leaves, with no empty heap.
fn after_the_right_move(puzzle: Puzzle, stop: &StopFlag) -> Option<Puzzle> {
    match puzzle {
        Puzzle::Xo(board) => board.play(right_move(board, stop)?).ok().map(Puzzle::Xo),
        Puzzle::Nim(nim) => {
            let left =
                nim.play(right_move(nim, stop)?).ok().filter(|it| it.stones() >= FEWEST_STONES)?;
            let heaps: Vec<u8> =
                left.heaps().iter().copied().filter(|&stones| stones > 0).collect();
            Nim::new(&heaps, nim.variant()).ok().map(Puzzle::Nim)
        }
    }
}
