//! The moves that perfect play chooses among.

use super::Solver;
use super::tactics::{open_lines_through, threats};
use crate::rules::Game;
use crate::rules::xo::{Board, Cell};
use crate::strategy::{Analysis, StopFlag, Value, highest};

/// With at most this many empty cells, the losing side has time to value every reply to every move.
const TRAP_SEARCH_CELLS: usize = 14;

/// Every fastest win, every move that keeps a draw, or the most testing of the longest defences.
pub fn best_moves(analysis: &Analysis<Board>, stop: &StopFlag) -> Vec<Cell> {
    let board = &analysis.position;
    let mut best: Vec<Cell> = analysis.keeping().collect();
    if analysis.value != Value::Draw {
        let solver = Solver::new(board.size(), stop);
        best = solver.all_best(board, &best);
        if analysis.value == Value::Loss {
            best = highest(best, |cell| resistance(&solver, board, cell));
        }
    }
    if stop.is_raised() { Vec::new() } else { best }
}

/// Ranks defences that last equally long. First, leave the fewest ways to lose at once; then the
/// fewest winning replies or, if that search is too long, block the most lines.
fn resistance(solver: &Solver, board: &Board, cell: Cell) -> i32 {
    let Ok(next) = board.play(cell) else { return i32::MIN };
    let wins_at_once = threats(&next, next.turn()).len() as i32;
    if wins_at_once > 0 {
        return -100 * wins_at_once;
    }
    let replies = next.moves();
    if replies.len() > TRAP_SEARCH_CELLS {
        return open_lines_through(board, next.turn(), cell).len() as i32;
    }
    let winning = replies.iter().filter(|&&reply| solver.value_of(&next, reply) == Value::Win);
    -(winning.count() as i32)
}
