//! X-O by search, and the reasons for its best moves.

mod ranking;
mod search;
mod solver;

pub use solver::Solver;

use super::{Advice, Analysis, Solved, StopFlag, Value};
use crate::rules::xo::{Board, Cell, Line};
use crate::rules::{Game, Seat};

/// What a best move achieves. A threat is an empty cell that would complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Completes(Line),
    /// It fills the opponent's threat on this line.
    Blocks(Line),
    TwoThreats,
    /// It makes a threat on this line, and the game is won whatever the answer.
    ForcesWin(Line),
    /// It makes no threat yet, and the game is won whatever the answer.
    PreparesWin,
    /// It takes a cell where the opponent would have made two threats.
    StopsTwoThreats,
    /// It makes a threat on this line, and keeps the draw.
    Threatens(Line),
    HoldsDraw,
    /// Every move loses against perfect play.
    Lost,
}

impl Solved for Board {
    type Reason = Reason;

    fn valued_moves(&self, stop: &StopFlag) -> Vec<(Cell, Value)> {
        Solver::new(self.size(), stop).valued_moves(self)
    }

    fn best_moves(analysis: &Analysis<Self>, stop: &StopFlag) -> Vec<Cell> {
        ranking::best_moves(analysis, stop)
    }

    fn advise(&self, best: &[Cell], value: Value) -> Option<Advice<Self>> {
        let advice = best.iter().map(|&best| Advice { best, reason: reason(self, best, value) });
        advice.min_by_key(|advice: &Advice<Self>| {
            let vague = matches!(advice.reason, Reason::PreparesWin | Reason::HoldsDraw);
            (vague, std::cmp::Reverse(open_lines(self, self.turn(), advice.best).count()))
        })
    }
}

fn reason(board: &Board, cell: Cell, value: Value) -> Reason {
    let me = board.turn();
    let you = me.other();
    let bit = board.size().bit(cell).unwrap_or(0);
    let line_lacking = |seat, count| {
        open_lines(board, seat, cell)
            .find(|line| (line.bits() & !board.bits(seat)).count_ones() == count)
    };
    if value == Value::Loss {
        Reason::Lost
    } else if let Some(line) = line_lacking(me, 1) {
        Reason::Completes(line)
    } else if threats(board, me, bit).count_ones() > 1 {
        Reason::TwoThreats
    } else if let Some(line) = line_lacking(you, 1) {
        Reason::Blocks(line)
    } else if value == Value::Win {
        line_lacking(me, 2).map_or(Reason::PreparesWin, Reason::ForcesWin)
    } else if threats(board, you, bit).count_ones() > 1 {
        Reason::StopsTwoThreats
    } else {
        line_lacking(me, 2).map_or(Reason::HoldsDraw, Reason::Threatens)
    }
}

/// The lines through `cell` that `seat` can still complete.
fn open_lines(board: &Board, seat: Seat, cell: Cell) -> impl Iterator<Item = Line> {
    let bit = board.size().bit(cell).unwrap_or(0);
    let blocked = board.bits(seat.other());
    board.size().lines().filter(move |line| line.bits() & bit != 0 && line.bits() & blocked == 0)
}

/// The cells that would complete a line for `seat`, if it also held the cells in `extra`.
fn threats(board: &Board, seat: Seat, extra: u32) -> u32 {
    let held = board.bits(seat) | extra;
    let blocked = board.bits(seat.other());
    let mut cells = 0;
    for line in board.size().lines() {
        let gap = line.bits() & !held;
        if gap.count_ones() == 1 && gap & blocked == 0 {
            cells |= gap;
        }
    }
    cells
}
