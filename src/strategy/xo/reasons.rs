//! Why a move of X-O is a good one, in terms that tell it from the worse ones.

use super::Solver;
use super::tactics::{self, can_fork, live_lines_through, natural_order, threats};
use crate::rules::Game;
use crate::rules::xo::{Board, Cell, Line};
use crate::strategy::{Advice, Analysis, Forecast, Judged, Solved, StopFlag, Value};

/// A fact about a move. A fork is two threats at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Completes(Line),
    TwoThreats,
    Blocks(Line),
    /// Whatever the opponent does, a fork comes `within` this many more moves. The move itself
    /// may make a `threat`.
    ForkFollows {
        threat: Option<Line>,
        within: u8,
    },
    /// The opponent could have forked, and now cannot.
    StopsFork,
    /// The opponent could fork, but must block this threat first, and the block is no fork.
    SafeThreat(Line),
    /// The opponent must block this threat, and the block threatens nothing.
    HarmlessThreat(Line),
    /// The cell is on this many lines that can still be won, and no cell is on more.
    MostLines(u8),
    /// The opponent could have completed this line.
    Closes(Line),
    /// The move adds a mark to a line that its player can still complete.
    Builds(Line),
    /// No line through it can be won any more.
    NothingAtStake,
    /// Every move loses, and none holds out longer.
    HoldsOutLongest,
}

impl Reason {
    /// The line that it speaks of, for drawing.
    pub fn line(self) -> Option<Line> {
        match self {
            Self::Completes(line)
            | Self::Blocks(line)
            | Self::SafeThreat(line)
            | Self::HarmlessThreat(line)
            | Self::Closes(line)
            | Self::Builds(line) => Some(line),
            Self::ForkFollows { threat, .. } => threat,
            _ => None,
        }
    }

    /// Whether it speaks of threats. Those reasons teach more than the ones that count lines.
    fn is_tactical(self) -> bool {
        !matches!(
            self,
            Self::MostLines(_) | Self::Closes(_) | Self::Builds(_) | Self::NothingAtStake
        )
    }

    /// Whether a reader would take the two for one reason, though a threat's line may differ.
    fn says_the_same_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::SafeThreat(_), Self::SafeThreat(_))
            | (Self::HarmlessThreat(_), Self::HarmlessThreat(_)) => true,
            _ => self == other,
        }
    }
}

pub fn advise(
    analysis: &Analysis<Board>,
    mistake: Option<Cell>,
    stop: &StopFlag,
) -> Option<Advice<Board>> {
    let board = &analysis.position;
    let order = natural_order(board);
    let solver = Solver::new(board.size(), stop);
    let mut candidates = Vec::new();
    let mut forecast = None;
    match analysis.value {
        Value::Win => {
            let best = solver.first_best(board, &order)?;
            let moves = solver.moves_left(board)?.div_ceil(2);
            forecast = Some(Forecast { winner: board.turn(), moves });
            candidates.extend(winning_reasons(board, best, moves).into_iter().map(|it| (best, it)));
        }
        Value::Draw => {
            for &cell in order.iter().filter(|&&cell| analysis.value_of(cell) == Some(Value::Draw))
            {
                candidates.extend(facts(board, cell).into_iter().map(|reason| (cell, reason)));
            }
        }
        Value::Loss => {
            let longest = Board::best_moves(analysis, stop);
            let best = order.into_iter().find(|cell| longest.contains(cell))?;
            let moves = solver.moves_left(board)? / 2;
            forecast = Some(Forecast { winner: board.turn().other(), moves });
            candidates.push((best, Reason::HoldsOutLongest));
        }
    }
    let (best, reason) = most_telling(analysis, candidates, mistake)?;
    Some(Advice { best, reason, forecast })
}

pub fn justify(judged: &Judged<Board>, stop: &StopFlag) -> Option<Advice<Board>> {
    let (board, cell) = (&judged.analysis.position, judged.played);
    let next = board.play(cell).ok()?;
    let mut forecast = None;
    let reasons = if judged.got == Value::Win {
        let moves = match next.outcome() {
            Some(_) => 1,
            None => 1 + Solver::new(board.size(), stop).moves_left(&next)? / 2,
        };
        forecast = Some(Forecast { winner: board.turn(), moves });
        winning_reasons(board, cell, moves)
    } else {
        facts(board, cell)
    };
    let candidates = reasons.into_iter().map(|reason| (cell, reason)).collect();
    let (best, reason) = most_telling(&judged.analysis, candidates, None)?;
    Some(Advice { best, reason, forecast })
}

/// A line through the advised cell: the one that its reason speaks of, or else the one that the
/// move does most for.
pub fn line_to_look_at(board: &Board, advice: Advice<Board>) -> Option<Line> {
    let (me, cell) = (board.turn(), advice.best);
    let seats =
        if advice.reason == Reason::StopsFork { [me.other(), me] } else { [me, me.other()] };
    let open = seats.into_iter().flat_map(|seat| tactics::open_lines_through(board, seat, cell));
    let mut lines = advice.reason.line().into_iter().chain(open).chain(board.size().lines());
    lines.find(|line| line.cells().any(|other| other == cell))
}

/// The candidate whose reason best tells its move from the mistake, or from the worse moves.
///
/// Some reason is always false of the mistake: a cell whose live lines all passed through the
/// mistake's cell too could be no better than it, so the better cell closes or builds another.
fn most_telling(
    analysis: &Analysis<Board>,
    candidates: Vec<(Cell, Reason)>,
    mistake: Option<Cell>,
) -> Option<(Cell, Reason)> {
    let board = &analysis.position;
    let worse = analysis.moves.iter().filter(|&&(_, value)| value < analysis.value);
    let facts_of_worse: Vec<Reason> = worse.flat_map(|&(cell, _)| facts(board, cell)).collect();
    let facts_of_mistake = mistake.map(|cell| facts(board, cell));
    candidates.into_iter().min_by_key(|&(_, reason)| {
        let is_among = |facts: &[Reason]| facts.iter().any(|&fact| reason.says_the_same_as(fact));
        let misleads = is_among(&facts_of_worse);
        let fails = facts_of_mistake.as_deref().map_or(misleads, is_among);
        (fails, !reason.is_tactical(), misleads, rank(reason))
    })
}

/// Lower is clearer.
fn rank(reason: Reason) -> u8 {
    match reason {
        Reason::Completes(_) => 0,
        Reason::TwoThreats => 1,
        Reason::Blocks(_) => 2,
        Reason::ForkFollows { .. } | Reason::StopsFork => 3,
        Reason::SafeThreat(_) => 4,
        Reason::HarmlessThreat(_) => 5,
        Reason::MostLines(_) => 6,
        Reason::Closes(_) => 7,
        Reason::Builds(_) => 8,
        Reason::NothingAtStake | Reason::HoldsOutLongest => 9,
    }
}

/// The reasons for a move that wins in this many of its player's `moves`, itself included.
fn winning_reasons(board: &Board, cell: Cell, moves: u8) -> Vec<Reason> {
    let mut reasons = facts(board, cell);
    reasons.retain(|reason| {
        matches!(reason, Reason::Completes(_) | Reason::TwoThreats | Reason::Blocks(_))
    });
    if moves > 2
        && let Ok(next) = board.play(cell)
    {
        // The move before the last is always a fork, or the opponent would block.
        let threat = threats(&next, board.turn()).first().map(|threat| threat.line);
        reasons.push(Reason::ForkFollows { threat, within: moves - 2 });
    }
    reasons
}

/// Every reason that is true of a move and can be seen without a search.
fn facts(board: &Board, cell: Cell) -> Vec<Reason> {
    let me = board.turn();
    let opponent = me.other();
    let Ok(next) = board.play(cell) else { return Vec::new() };
    let mut facts: Vec<Reason> = next.winning_lines().map(Reason::Completes).collect();
    let blocked = threats(board, opponent).into_iter().filter(|threat| threat.cell == cell);
    facts.extend(blocked.map(|threat| Reason::Blocks(threat.line)));

    let could_fork = can_fork(board, opponent);
    if could_fork && !can_fork(&next, opponent) {
        facts.push(Reason::StopsFork);
    }
    let made = threats(&next, me);
    if made.len() > 1 {
        facts.push(Reason::TwoThreats);
    }
    if let [threat] = made[..]
        && let Ok(after_block) = next.play(threat.cell)
    {
        let answering_threats = threats(&after_block, opponent).len();
        if could_fork && answering_threats < 2 {
            facts.push(Reason::SafeThreat(threat.line));
        }
        if answering_threats == 0 {
            facts.push(Reason::HarmlessThreat(threat.line));
        }
    }

    let lines = live_lines_through(board, cell);
    if lines == 0 {
        facts.push(Reason::NothingAtStake);
    } else if board.moves().into_iter().all(|other| live_lines_through(board, other) <= lines) {
        facts.push(Reason::MostLines(lines));
    }
    facts
        .extend(tactics::open_lines_through(board, opponent, cell).into_iter().map(Reason::Closes));
    facts.extend(tactics::open_lines_through(board, me, cell).into_iter().map(Reason::Builds));
    facts
}
