//! X-O by search, and the reasons for its best moves.

mod search;

use search::Search;

use super::{Advice, Solved, Value};
use crate::rules::xo::{Board, Cell, Line};
use crate::rules::{Game, Seat};

/// Up to this many empty cells, a lost side can afford to value every answer to every move.
const TRAP_SEARCH_CELLS: usize = 14;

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

    fn valued_moves(&self) -> Vec<(Cell, Value)> {
        let mut search = Search::new(self.size());
        let valued = |cell| Some((cell, search.value_for_last_mover(&self.play(cell).ok()?)));
        self.moves().into_iter().filter_map(valued).collect()
    }

    fn promise(&self, cell: Cell, value: Value) -> i32 {
        let Ok(next) = self.play(cell) else { return i32::MIN };
        let (me, you) = (self.turn(), next.turn());
        match value {
            Value::Win if next.outcome().is_some() => 2,
            Value::Win => (threats(&next, me, 0).count_ones() > 1).into(),
            Value::Draw => 0,
            // Do not lose at once; then leave as few right answers as possible.
            Value::Loss => match threats(&next, you, 0).count_ones() as i32 {
                0 if next.moves().len() <= TRAP_SEARCH_CELLS => {
                    let replies = next.valued_moves();
                    -(replies.iter().filter(|&&(_, value)| value == Value::Win).count() as i32)
                }
                0 => open_lines(self, you, cell).count() as i32,
                open => -100 * open,
            },
        }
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
    let (me, you) = (board.turn(), board.turn().other());
    let bit = board.size().bit(cell).unwrap_or(0);
    let missing = |seat, count| {
        open_lines(board, seat, cell)
            .find(|line| (line.bits() & !board.bits(seat)).count_ones() == count)
    };
    if value == Value::Loss {
        Reason::Lost
    } else if let Some(line) = missing(me, 1) {
        Reason::Completes(line)
    } else if threats(board, me, bit).count_ones() > 1 {
        Reason::TwoThreats
    } else if let Some(line) = missing(you, 1) {
        Reason::Blocks(line)
    } else if value == Value::Win {
        missing(me, 2).map_or(Reason::PreparesWin, Reason::ForcesWin)
    } else if threats(board, you, bit).count_ones() > 1 {
        Reason::StopsTwoThreats
    } else {
        missing(me, 2).map_or(Reason::HoldsDraw, Reason::Threatens)
    }
}

/// The lines through `cell` that `seat` can still complete.
fn open_lines(board: &Board, seat: Seat, cell: Cell) -> impl Iterator<Item = Line> {
    let (bit, blocked) = (board.size().bit(cell).unwrap_or(0), board.bits(seat.other()));
    board.size().lines().filter(move |line| line.bits() & bit != 0 && line.bits() & blocked == 0)
}

/// The cells that would complete a line for `seat`, if it also held the cells in `extra`.
fn threats(board: &Board, seat: Seat, extra: u32) -> u32 {
    let gaps = board.size().lines().map(|line| line.bits() & !(board.bits(seat) | extra));
    gaps.filter(|gap| gap.count_ones() == 1 && gap & board.bits(seat.other()) == 0)
        .fold(0, |all, gap| all | gap)
}
