//! Where puzzles are looked for on the grids that have too many positions to list.

use rand::RngExt;

use crate::rules::Game;
use crate::rules::xo::{Board, Size};
use crate::strategy::Generator;
use crate::strategy::xo::threats;

/// An emptier grid takes long to solve.
const FEWEST_MARKS: usize = 6;

/// The boards with no threat on them, in a random game where each threat is blocked.
pub fn quiet_boards_of_a_game(size: Size, most_marks: usize, random: &mut Generator) -> Vec<Board> {
    let mut quiet = Vec::new();
    let mut board = Board::empty(size);
    for marks in 0..=most_marks {
        if !threats(&board, board.turn()).is_empty() {
            break;
        }
        let cell = match threats(&board, board.turn().other()).first() {
            Some(threat) => threat.cell,
            None => {
                if marks >= FEWEST_MARKS {
                    quiet.push(board);
                }
                let moves = board.moves();
                moves[random.random_range(0..moves.len() as u32) as usize]
            }
        };
        let Ok(next) = board.play(cell) else { break };
        board = next;
    }
    quiet
}
