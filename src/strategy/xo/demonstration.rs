//! A won game of X-O played out, up to the move that cannot be answered.

use super::Solver;
use super::tactics::{Effect, natural_order};
use crate::rules::xo::{Board, Cell};
use crate::rules::{Game, Seat};
use crate::strategy::{Demonstration, Judged, Step, StopFlag, Value};

/// A line of more moves than this is told by its turning points.
const MOST_SINGLE_STEPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// One move, which threatens, blocks or wins.
    Does(Effect),
    /// One move of the winner's that makes no threat and blocks none.
    Prepares,
    /// One such move of the loser's: no other holds out longer.
    Resists,
    /// One player makes this many threats in a row, and the other blocks each.
    ForcedBlocks { threats: u8 },
    /// After a loss is shown: the whole win, in this many own moves, that the loser had instead.
    WinInstead { moves: u8 },
}

pub fn demonstrate(judged: &Judged<Board>, stop: &StopFlag) -> Option<Demonstration<Board>> {
    let before = judged.analysis.position;
    let solver = Solver::new(before.size(), stop);
    let (root, winner) = match judged.got {
        Value::Loss => (before.play(judged.played).ok()?, before.turn().other()),
        Value::Draw | Value::Win => (before, before.turn()),
    };
    let line = winning_line(&solver, root, winner)?;
    let mut steps = steps_of(root, &line, winner);
    let key_step = steps.len().saturating_sub(1);
    if judged.got == Value::Loss && judged.analysis.value == Value::Win {
        let path = winning_line(&solver, before, before.turn())?;
        let moves = solver.moves_left(&before)?.div_ceil(2);
        steps.push(Step { root: before, path, first: 0, point: Point::WinInstead { moves } });
    }
    Some(Demonstration { steps, key_step })
}

/// Best play from `board`, up to the winner's line or the two threats that make it certain.
fn winning_line(solver: &Solver, mut board: Board, winner: Seat) -> Option<Vec<Cell>> {
    let mut line = Vec::new();
    loop {
        let cell = solver.first_best(&board, &natural_order(&board))?;
        line.push(cell);
        let decides =
            matches!(Effect::of(&board, cell), Effect::Completes(_) | Effect::TwoThreats { .. });
        if decides && board.turn() == winner {
            return Some(line);
        }
        board = board.play(cell).ok()?;
    }
}

fn steps_of(root: Board, line: &[Cell], winner: Seat) -> Vec<Step<Board>> {
    let mut effects = Vec::new();
    let mut board = root;
    for &cell in line {
        effects.push((board.turn(), Effect::of(&board, cell)));
        board = board.play(cell).unwrap_or(board);
    }
    let mut steps = Vec::new();
    let mut first = 0;
    while let Some(&(seat, effect)) = effects.get(first) {
        let threats =
            if line.len() > MOST_SINGLE_STEPS { forced_pairs(&effects[first..]) } else { 0 };
        let point = match effect {
            _ if threats > 0 => Point::ForcedBlocks { threats: threats as u8 },
            Effect::StopsFork | Effect::Builds { .. } | Effect::Closes { .. } | Effect::Idle => {
                if seat == winner {
                    Point::Prepares
                } else {
                    Point::Resists
                }
            }
            _ => Point::Does(effect),
        };
        let end = first + (2 * threats).max(1);
        steps.push(Step { root, path: line[..end].to_vec(), first, point });
        first = end;
    }
    steps
}

/// How many times in a row these moves begin with a threat and a block that does nothing more.
fn forced_pairs(effects: &[(Seat, Effect)]) -> usize {
    let is_forced = |pair: &&[(Seat, Effect)]| {
        matches!(pair, [(_, Effect::Threatens { .. }), (_, Effect::Blocks(_))])
    };
    effects.chunks(2).take_while(is_forced).count()
}
