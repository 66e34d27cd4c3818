//! Forced wins on 4×4 and 5×5, found in games played at random.

use std::collections::HashSet;

use rand::SeedableRng;

use super::random_games::quiet_boards_of_a_game;
use super::selection::{USUAL_SEED, right_moves};
use crate::rules::xo::{Board, Size};
use crate::strategy::xo::{Solver, Symmetry};
use crate::strategy::{Generator, StopFlag};

/// For the example and then each puzzle: its grid, and the marks that the fastest win takes.
const STAGES: [(Size, u8); 13] = [
    (Size::Four, 2),
    (Size::Four, 2),
    (Size::Four, 2),
    (Size::Five, 2),
    (Size::Five, 2),
    (Size::Four, 3),
    (Size::Four, 3),
    (Size::Five, 3),
    (Size::Five, 3),
    (Size::Five, 3),
    (Size::Five, 4),
    (Size::Five, 4),
    (Size::Five, 4),
];
/// With more right moves, one could be hit upon by luck.
const MOST_RIGHT_MOVES: usize = 2;

/// The example, then the puzzles. `None` if it is stopped.
pub fn search(seed: Option<u64>, stop: &StopFlag) -> Option<Vec<Board>> {
    let mut seen = HashSet::new();
    let usual = one_for_each_stage(USUAL_SEED, &mut seen, stop)?;
    let Some(seed) = seed else { return Some(usual) };
    one_for_each_stage(seed, &mut seen, stop)
}

fn one_for_each_stage(seed: u64, seen: &mut HashSet<Board>, stop: &StopFlag) -> Option<Vec<Board>> {
    let mut random = Generator::seed_from_u64(seed);
    let mut find = |(size, marks): (Size, u8)| {
        let solver = Solver::new(size, stop);
        // A full grid is hard to read, but a long win needs marks to build on.
        let most_marks = 5 + 2 * usize::from(marks);
        while !stop.is_raised() {
            for board in quiet_boards_of_a_game(size, most_marks, &mut random) {
                if solver.wins_within(&board, marks)
                    && !solver.wins_within(&board, marks - 1)
                    && right_moves(board, stop).is_some_and(|(_, it)| it.len() <= MOST_RIGHT_MOVES)
                    && seen.insert(Symmetry::standard_form(&board))
                {
                    return Some(board);
                }
            }
        }
        None
    };
    STAGES.into_iter().map(&mut find).collect()
}
