//! What anyone can see on the grid without a search: threats, and what a move does about them.

use crate::rules::xo::{Board, Cell, Line};
use crate::rules::{Game, Seat};

/// A line that lacks one mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub line: Line,
    /// The empty cell that would complete it.
    pub cell: Cell,
}

/// A seat's threats. Two lines that one cell completes are one threat, since one move blocks both.
pub fn threats(board: &Board, seat: Seat) -> Vec<Threat> {
    threats_if_holding(board, seat, board.bits(seat))
}

fn threats_if_holding(board: &Board, seat: Seat, held: u32) -> Vec<Threat> {
    let size = board.size();
    let mut threats: Vec<Threat> = Vec::new();
    for line in open_lines(board, seat) {
        let gap = line.bits() & !held;
        if let Some(cell) = line.cells().find(|&cell| size.bit(cell) == Some(gap))
            && threats.iter().all(|threat| threat.cell != cell)
        {
            threats.push(Threat { line, cell });
        }
    }
    threats
}

/// Whether some empty cell would give `seat` two threats at once.
pub fn can_fork(board: &Board, seat: Seat) -> bool {
    fork_cells(board, seat).next().is_some()
}

/// The empty cells that would give `seat` two threats at once.
pub fn fork_cells(board: &Board, seat: Seat) -> impl Iterator<Item = Cell> {
    let size = board.size();
    let forks = move |bit| threats_if_holding(board, seat, board.bits(seat) | bit).len() > 1;
    size.cells()
        .filter(move |&cell| board.mark(cell).is_none() && size.bit(cell).is_some_and(forks))
}

/// Two threats at once that the opponent of the player to move could make, and that a move on
/// `spoiler` is in the way of: the cell that would make them, and the threats.
pub fn spoilt_fork(board: &Board, spoiler: Cell) -> Option<(Cell, Vec<Threat>)> {
    let seat = board.turn().other();
    let fork_at = |cell| {
        let made = threats_if_holding(board, seat, board.bits(seat) | board.size().bit(cell)?);
        let is_spoilt = made.iter().any(|threat| holds(threat.line, spoiler));
        (made.len() > 1 && is_spoilt).then_some((cell, made))
    };
    board.moves().into_iter().find_map(fork_at)
}

/// The lines that `seat` can still complete.
fn open_lines(board: &Board, seat: Seat) -> impl Iterator<Item = Line> + use<> {
    let blocked = board.bits(seat.other());
    board.size().lines().filter(move |line| line.bits() & blocked == 0)
}

/// The lines through `cell` that `seat` can still complete, the most advanced first.
pub fn open_lines_through(board: &Board, seat: Seat, cell: Cell) -> Vec<Line> {
    let mut lines: Vec<Line> = open_lines(board, seat).filter(|line| holds(*line, cell)).collect();
    lines.sort_by_key(|line| (line.bits() & !board.bits(seat)).count_ones());
    lines
}

/// How many lines through `cell` either player can still complete.
pub fn live_lines_through(board: &Board, cell: Cell) -> u8 {
    let is_live = |line: &Line| Seat::BOTH.iter().any(|&seat| line.bits() & board.bits(seat) == 0);
    board.size().lines().filter(|line| holds(*line, cell) && is_live(line)).count() as u8
}

fn holds(line: Line, cell: Cell) -> bool {
    line.cells().any(|other| other == cell)
}

/// What a move does, most telling thing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Completes(Line),
    /// The player could have completed this line, and did not.
    MissesWin(Line),
    /// The move blocks nothing, and the opponent can complete this line.
    LeavesThreat(Line),
    /// The move blocks one threat, and the opponent can still complete this line.
    BlocksOnlyOne(Line),
    TwoThreats {
        also_blocks: bool,
    },
    Threatens {
        line: Line,
        also_blocks: bool,
    },
    Blocks(Line),
    /// The opponent could have made two threats at once, and now cannot.
    StopsFork,
    /// The move is on this many lines that its player can still complete.
    Builds {
        lines: u8,
    },
    /// The move is on no such line, and closes this many of the opponent's.
    Closes {
        lines: u8,
    },
    /// No line through it can be completed.
    Idle,
}

impl Effect {
    pub fn of(board: &Board, cell: Cell) -> Self {
        let me = board.turn();
        let opponent = me.other();
        let Ok(next) = board.play(cell) else { return Self::Idle };
        if let Some(line) = next.winning_lines().next() {
            return Self::Completes(line);
        }
        if let Some(missed) = threats(board, me).first() {
            return Self::MissesWin(missed.line);
        }
        let blocked = threats(board, opponent).into_iter().find(|threat| threat.cell == cell);
        let also_blocks = blocked.is_some();
        match threats(&next, opponent).first() {
            Some(left) if also_blocks => return Self::BlocksOnlyOne(left.line),
            Some(left) => return Self::LeavesThreat(left.line),
            None => {}
        }
        match (&threats(&next, me)[..], blocked) {
            ([_, _, ..], _) => Self::TwoThreats { also_blocks },
            ([threat], _) => Self::Threatens { line: threat.line, also_blocks },
            ([], Some(threat)) => Self::Blocks(threat.line),
            ([], None) if can_fork(board, opponent) && !can_fork(&next, opponent) => {
                Self::StopsFork
            }
            ([], None) => Self::quiet(board, cell),
        }
    }

    fn quiet(board: &Board, cell: Cell) -> Self {
        let own = open_lines_through(board, board.turn(), cell).len() as u8;
        let opponents = open_lines_through(board, board.turn().other(), cell).len() as u8;
        if own > 0 {
            Self::Builds { lines: own }
        } else if opponents > 0 {
            Self::Closes { lines: opponents }
        } else {
            Self::Idle
        }
    }
}

/// The legal moves in the order that a person would think of them: a win, two threats, a block, a
/// threat, then the cells on the most lines.
pub fn natural_order(board: &Board) -> Vec<Cell> {
    let mut cells = board.moves();
    cells.sort_by_cached_key(|&cell| {
        let urgency = match Effect::of(board, cell) {
            Effect::Completes(_) => 0,
            Effect::TwoThreats { .. } => 1,
            Effect::Blocks(_) | Effect::BlocksOnlyOne(_) => 2,
            Effect::Threatens { .. } => 3,
            _ => 4,
        };
        (urgency, std::cmp::Reverse(live_lines_through(board, cell)))
    });
    cells
}
