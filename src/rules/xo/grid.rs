//! The grid's geometry: sizes, cells and the lines that can win.

use std::fmt;

/// The grids that X-O is played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Size {
    /// 3×3, three in a row: the standard game.
    #[default]
    Three,
    /// 4×4, four in a row.
    Four,
    /// 5×5, four in a row.
    Five,
}

impl Size {
    pub(crate) const ALL: [Self; 3] = [Self::Three, Self::Four, Self::Five];

    /// The cells along one edge.
    pub const fn side(self) -> u8 {
        match self {
            Self::Three => 3,
            Self::Four => 4,
            Self::Five => 5,
        }
    }

    /// How many marks in a row win.
    pub const fn run(self) -> u8 {
        match self {
            Self::Three => 3,
            Self::Four | Self::Five => 4,
        }
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let side = self.side();
        (0..side * side).map(move |at| Cell::new(at / side, at % side))
    }

    pub(crate) fn with_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| usize::from(size.side()) == side)
    }

    /// The bit that stands for a cell in a set of cells; `None` outside the grid.
    pub(crate) fn bit(self, cell: Cell) -> Option<u32> {
        let side = self.side();
        (cell.row < side && cell.column < side).then(|| 1 << (cell.row * side + cell.column))
    }

    pub(crate) fn lines(self) -> impl Iterator<Item = Line> {
        use Direction::{Column, Falling, Rising, Row};
        [Row, Column, Falling, Rising]
            .into_iter()
            .flat_map(move |direction| self.lines_along(direction))
    }

    pub(super) fn lines_along(self, direction: Direction) -> impl Iterator<Item = Line> {
        let side = self.side();
        // How many places along one edge a line can start at.
        let starts = side - self.run() + 1;
        let (rows, columns) = match direction {
            Direction::Row => (0..side, 0..starts),
            Direction::Column => (0..starts, 0..side),
            Direction::Falling => (0..starts, 0..starts),
            Direction::Rising => (0..starts, side - starts..side),
        };
        rows.flat_map(move |row| {
            columns.clone().map(move |column| Line {
                size: self,
                first: Cell::new(row, column),
                direction,
            })
        })
    }
}

/// A place on the grid, counted from 0 at the top left. It prints as `row,column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at this row and column. The board decides whether it has one.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

/// The way a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Across.
    Row,
    /// Down.
    Column,
    /// The diagonal `\`.
    Falling,
    /// The diagonal `/`.
    Rising,
}

/// Cells that win the game when one player holds them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    size: Size,
    first: Cell,
    direction: Direction,
}

impl Line {
    /// The way the line runs.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// The line's cells, in ascending order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.size.run()).map(move |step| self.cell(step))
    }

    pub(crate) fn ends(self) -> [Cell; 2] {
        [self.first, self.cell(self.size.run() - 1)]
    }

    pub(crate) fn bits(self) -> u32 {
        self.cells().filter_map(|cell| self.size.bit(cell)).sum()
    }

    fn cell(self, step: u8) -> Cell {
        let Cell { row, column } = self.first;
        match self.direction {
            Direction::Row => Cell::new(row, column + step),
            Direction::Column => Cell::new(row + step, column),
            Direction::Falling => Cell::new(row + step, column + step),
            Direction::Rising => Cell::new(row + step, column - step),
        }
    }
}
