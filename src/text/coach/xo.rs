//! X-O in words. Two people are called X and O, so that "you" is never in doubt.

use super::{Describe, Subjects};
use crate::rules::xo::{Board, Cell, Direction, IllegalMark, Line, Size};
use crate::rules::{Game, Seat};
use crate::strategy::xo::{Effect, Point, Reason};
use crate::strategy::{Advice, Forecast, Step};
use crate::text::{Words, say};

impl Describe for Board {
    fn tell_move(words: &Words, who: &str, cell: Cell) -> String {
        say!(words, "xo-played", who = who, row = cell.row(), column = cell.column())
    }

    fn spell_move(&self, words: &Words, cell: Cell) -> String {
        words.cell(self.size(), cell)
    }

    fn tell_move_here(&self, words: &Words, who: &str, cell: Cell) -> String {
        say!(words, "xo-played-at", who = who, cell = words.cell(self.size(), cell))
    }

    fn refusal(words: &Words, why: IllegalMark) -> String {
        match why {
            IllegalMark::Taken(at) => say!(words, "xo-taken", row = at.row(), column = at.column()),
            IllegalMark::OffGrid => say!(words, "xo-off-grid"),
            IllegalMark::GameOver => say!(words, "game-over"),
        }
    }

    fn explain(&self, words: &Words, advice: Advice<Self>) -> String {
        let why = reason(words, self, advice.reason);
        match advice.forecast {
            Some(forecast) if !matches!(advice.reason, Reason::Completes(_)) => {
                format!("{why} {}", words.forecast(forecast))
            }
            _ => why,
        }
    }

    fn tell_deed(&self, words: &Words, played: Cell, _: bool) -> String {
        effect(words, self, Effect::of(self, played))
    }

    fn deed_sounds_good(&self, played: Cell) -> bool {
        !matches!(
            Effect::of(self, played),
            Effect::MissesWin(_) | Effect::LeavesThreat(_) | Effect::BlocksOnlyOne(_)
        )
    }

    fn tell_step(words: &Words, step: &Step<Self>, _: &Subjects) -> String {
        let before = step.position_after(step.first);
        let (who, other) = sides(words, before.turn());
        match step.point {
            Point::Does(done) => effect(words, &before, done),
            Point::Prepares => say!(words, "step-prepares", who = who),
            Point::Resists => say!(words, "step-resists", who = who),
            Point::ForcedBlocks { threats } => {
                say!(words, "step-forced-blocks", who = who, other = other, threats = threats)
            }
            Point::WinInstead { moves } => {
                say!(words, "step-win-instead", who = who, moves = moves)
            }
        }
    }

    fn conclude(words: &Words, steps: &[Step<Self>]) -> Option<String> {
        let is_fork =
            |step: &&Step<Self>| matches!(step.point, Point::Does(Effect::TwoThreats { .. }));
        let loser = steps.iter().rfind(is_fork)?.end().turn();
        let (who, other) = sides(words, loser);
        Some(say!(words, "step-only-one", who = who, other = other))
    }
}

impl Words {
    /// Where a move goes: `top right` on 3×3, and by its row and column on a larger grid.
    pub fn cell(&self, size: Size, cell: Cell) -> String {
        match size {
            Size::Three => say!(self, "xo-place", place = cell.row() * size.side() + cell.column()),
            _ => say!(self, "xo-move", row = cell.row(), column = cell.column()),
        }
    }

    /// `X wins in 3 moves at most.`
    pub fn forecast(&self, forecast: Forecast) -> String {
        say!(self, "coach-forecast", who = sides(self, forecast.winner).0, moves = forecast.moves)
    }
}

/// The `$who` and the `$other` of a sentence about this side.
fn sides(words: &Words, side: Seat) -> (String, String) {
    [side, side.other()].map(|side| words.subject(side, words.mark(side))).into()
}

fn reason(words: &Words, board: &Board, reason: Reason) -> String {
    let name = |line| line_name(words, board.size(), line);
    let other = words.rival(board.turn().other());
    match reason {
        Reason::Completes(line) => say!(words, "why-completes", line = name(line)),
        Reason::TwoThreats => say!(words, "why-two-threats", other = other),
        Reason::Blocks(line) => say!(words, "why-blocks", line = name(line)),
        Reason::ForkFollows { threat: Some(line), within } => {
            say!(words, "why-threat-then-fork", line = name(line), other = other, within = within)
        }
        Reason::ForkFollows { threat: None, within } => {
            say!(words, "why-fork-follows", other = other, within = within)
        }
        Reason::StopsFork => say!(words, "why-stops-fork", other = other),
        Reason::SafeThreat(line) => {
            say!(words, "why-safe-threat", line = name(line), other = other)
        }
        Reason::HarmlessThreat(line) => {
            say!(words, "why-harmless-threat", line = name(line), other = other)
        }
        Reason::MostLines(lines) => say!(words, "why-most-lines", lines = lines),
        Reason::Closes(line) => say!(words, "why-closes", line = name(line), other = other),
        Reason::Builds(line) => say!(words, "why-builds", line = name(line)),
        Reason::NothingAtStake => say!(words, "why-nothing-at-stake"),
        Reason::HoldsOutLongest => say!(words, "why-holds-out"),
    }
}

fn effect(words: &Words, board: &Board, effect: Effect) -> String {
    let name = |line| line_name(words, board.size(), line);
    let (who, other) = sides(words, board.turn());
    match effect {
        Effect::Completes(line) => say!(words, "deed-completes", who = who, line = name(line)),
        Effect::MissesWin(line) => say!(words, "deed-misses-win", who = who, line = name(line)),
        Effect::LeavesThreat(line) => {
            say!(words, "deed-leaves-threat", who = who, line = name(line))
        }
        Effect::BlocksOnlyOne(line) => {
            say!(words, "deed-blocks-only-one", who = who, other = other, line = name(line))
        }
        Effect::TwoThreats { also_blocks: false } => say!(words, "deed-two-threats", who = who),
        Effect::TwoThreats { also_blocks: true } => {
            say!(words, "deed-blocks-two-threats", who = who)
        }
        Effect::Threatens { line, also_blocks: false } => {
            say!(words, "deed-threatens", who = who, line = name(line))
        }
        Effect::Threatens { line, also_blocks: true } => {
            say!(words, "deed-blocks-threatens", who = who, line = name(line))
        }
        Effect::Blocks(line) => say!(words, "deed-blocks", who = who, line = name(line)),
        Effect::StopsFork => say!(words, "deed-stops-fork", who = who, other = other),
        Effect::Builds { lines } => say!(words, "deed-builds", who = who, lines = lines),
        Effect::Closes { lines } => {
            say!(words, "deed-closes", who = who, other = other, lines = lines)
        }
        Effect::Idle => say!(words, "deed-idle", who = who),
    }
}

pub fn line_name(words: &Words, size: Size, line: Line) -> String {
    let [first, _] = line.ends();
    let place = |number: u8| {
        if number == 0 {
            "first"
        } else if number + 1 == size.side() {
            "last"
        } else if 2 * number + 1 == size.side() {
            "middle"
        } else {
            "other"
        }
    };
    match line.direction() {
        Direction::Row => say!(words, "line-row", at = place(first.row()), number = first.row()),
        Direction::Column => {
            say!(words, "line-column", at = place(first.column()), number = first.column())
        }
        Direction::Falling => say!(words, "line-falling"),
        Direction::Rising => say!(words, "line-rising"),
    }
}
