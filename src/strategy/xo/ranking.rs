//! The moves that perfect play chooses among.

use super::Solver;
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
        let mut solver = Solver::new(board.size(), stop);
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
    let replies = next.moves();
    let mut wins_at_once = 0;
    for &reply in &replies {
        if next.play(reply).is_ok_and(|after| after.winning_lines().next().is_some()) {
            wins_at_once += 1;
        }
    }
    if wins_at_once > 0 {
        return -100 * wins_at_once;
    }
    if replies.len() > TRAP_SEARCH_CELLS {
        return lines_blocked(board, cell) as i32;
    }
    let winning = replies.iter().filter(|&&reply| solver.value_of(&next, reply) == Value::Win);
    -(winning.count() as i32)
}

/// How many of the lines that the opponent can still complete pass through `cell`.
fn lines_blocked(board: &Board, cell: Cell) -> usize {
    let bit = board.size().bit(cell).unwrap_or(0);
    let mine = board.bits(board.turn());
    board.size().lines().filter(|line| line.bits() & bit != 0 && line.bits() & mine == 0).count()
}
