//! X-O: X moves first, then turns alternate, each marking an empty cell.
//! A full line of one mark wins: three on 3×3, four on 4×4 and 5×5.
//! A full grid with no line is a draw.

mod grid;
mod notation;

pub use grid::{Cell, Direction, Line, Size};
pub use notation::BadBoard;

use super::{Game, Outcome, Seat};

/// What a player draws in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The first seat's mark.
    X,
    /// The second seat's mark.
    O,
}

impl From<Seat> for Mark {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::First => Self::X,
            Seat::Second => Self::O,
        }
    }
}

impl From<Mark> for Seat {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::First,
            Mark::O => Self::Second,
        }
    }
}

/// Why a mark cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMark {
    /// The cell is outside the grid.
    #[error("the cell is outside the grid")]
    OffGrid,
    /// This cell already holds a mark.
    #[error("cell {0} is taken")]
    Taken(Cell),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// A position of X-O. It prints and parses as its rows: `X--/-O-/---`.
///
/// ```
/// use xo_nim::rules::xo::{Board, Cell, IllegalMark};
/// use xo_nim::rules::Game;
///
/// let board: Board = "X--/-O-/---".parse()?;
/// assert_eq!(board.play(Cell::new(1, 1)), Err(IllegalMark::Taken(Cell::new(1, 1))));
/// assert_eq!(board.play(Cell::new(2, 2))?.to_string(), "X--/-O-/--X");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Each seat's cells, one bit each, row by row.
    marks: [u32; 2],
}

impl Board {
    /// The start of a game.
    pub const fn empty(size: Size) -> Self {
        Self { size, marks: [0; 2] }
    }

    /// The grid's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The mark in a cell, if any.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        let bit = self.size.bit(cell)?;
        let owner = Seat::BOTH.into_iter().find(|&seat| self.bits(seat) & bit != 0);
        owner.map(Mark::from)
    }

    /// The lines that won the game. One move can complete several.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> + use<> {
        let board = *self;
        board.size.lines().filter(move |&line| board.owner(line).is_some())
    }

    pub(crate) const fn bits(&self, seat: Seat) -> u32 {
        self.marks[seat.index()]
    }

    /// The board with each mark moved to where `to` sends its cell. No two cells may meet.
    pub(crate) fn moved(&self, to: impl Fn(Cell) -> Cell) -> Self {
        let mut moved = Self::empty(self.size);
        for cell in self.size.cells() {
            if let (Some(mark), Some(bit)) = (self.mark(cell), self.size.bit(to(cell))) {
                moved.marks[Seat::from(mark).index()] |= bit;
            }
        }
        moved
    }

    fn filled(&self) -> u32 {
        self.marks[0] | self.marks[1]
    }

    fn owner(&self, line: Line) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| line.bits() & !self.bits(seat) == 0)
    }

    fn winner_along(&self, direction: Direction) -> Option<Seat> {
        self.size.lines_along(direction).find_map(|line| self.owner(line))
    }

    fn row_winner(&self) -> Option<Seat> {
        self.winner_along(Direction::Row)
    }

    fn column_winner(&self) -> Option<Seat> {
        self.winner_along(Direction::Column)
    }

    fn diagonal_winner(&self) -> Option<Seat> {
        self.winner_along(Direction::Falling).or_else(|| self.winner_along(Direction::Rising))
    }

    fn is_draw(&self) -> bool {
        self.filled().count_ones() == u32::from(self.size.side()).pow(2)
            && self.winning_lines().next().is_none()
    }
}

impl Game for Board {
    type Move = Cell;
    type Illegal = IllegalMark;

    fn turn(&self) -> Seat {
        let played = self.filled().count_ones();
        if played.is_multiple_of(2) { Seat::First } else { Seat::Second }
    }

    fn moves(&self) -> Vec<Cell> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        self.size.cells().filter(|&cell| self.mark(cell).is_none()).collect()
    }

    fn play(&self, cell: Cell) -> Result<Self, IllegalMark> {
        if self.outcome().is_some() {
            return Err(IllegalMark::GameOver);
        }
        let bit = self.size.bit(cell).ok_or(IllegalMark::OffGrid)?;
        if self.filled() & bit != 0 {
            return Err(IllegalMark::Taken(cell));
        }
        let mut next = *self;
        next.marks[self.turn().index()] |= bit;
        Ok(next)
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner =
            self.row_winner().or_else(|| self.column_winner()).or_else(|| self.diagonal_winner());
        match winner {
            Some(seat) => Some(Outcome::Won(seat)),
            None if self.is_draw() => Some(Outcome::Draw),
            None => None,
        }
    }
}
