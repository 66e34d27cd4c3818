//! The eight ways to turn or mirror a grid, none of which changes the game.

use crate::rules::Seat;
use crate::rules::xo::{Board, Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    quarter_turns: u8,
    mirrored: bool,
}

impl Symmetry {
    /// All eight, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|at| Self { quarter_turns: at % 4, mirrored: at >= 4 })
    }

    /// Where a cell of the grid goes.
    pub fn cell(self, size: Size, cell: Cell) -> Cell {
        let opposite = |at: u8| (size.side() - 1).saturating_sub(at);
        let (mut row, mut column) = (cell.row(), cell.column());
        if self.mirrored {
            column = opposite(column);
        }
        for _ in 0..self.quarter_turns {
            (row, column) = (column, opposite(row));
        }
        Cell::new(row, column)
    }

    pub fn board(self, board: &Board) -> Board {
        board.moved(|cell| self.cell(board.size(), cell))
    }

    /// The one board that stands for all of a board's turned and mirrored forms.
    pub fn standard_form(board: &Board) -> Board {
        let forms = Self::all().map(|symmetry| symmetry.board(board));
        forms.min_by_key(|form| Seat::BOTH.map(|seat| form.bits(seat))).unwrap_or(*board)
    }
}
