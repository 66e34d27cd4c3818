//! A board as text: `X--/-O-/---`.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Board, Mark, Size};
use crate::rules::{Game, Seat};

/// Why a text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadBoard {
    /// The rows do not make a square of 3, 4 or 5.
    #[error("the rows do not make a square of 3, 4 or 5")]
    Shape,
    /// This character is not `X`, `O` or `-`.
    #[error("{0:?} is not X, O or -")]
    Symbol(char),
    /// X has neither as many marks as O nor one more.
    #[error("X must have as many marks as O, or one more")]
    Count,
    /// Marks were placed after the game was won.
    #[error("marks were placed after the game was won")]
    PlayedOn,
}

impl Mark {
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::X => 'X',
            Self::O => 'O',
        }
    }
}

impl FromStr for Board {
    type Err = BadBoard;

    fn from_str(text: &str) -> Result<Self, BadBoard> {
        let rows: Vec<&str> = text.trim().split('/').collect();
        let size = Size::with_side(rows.len()).ok_or(BadBoard::Shape)?;
        if rows.iter().any(|row| row.chars().count() != rows.len()) {
            return Err(BadBoard::Shape);
        }
        let mut board = Self::empty(size);
        for (at, symbol) in rows.iter().flat_map(|row| row.chars()).enumerate() {
            match symbol {
                'X' | 'x' => board.marks[Seat::First.index()] |= 1 << at,
                'O' | 'o' => board.marks[Seat::Second.index()] |= 1 << at,
                '-' => {}
                other => return Err(BadBoard::Symbol(other)),
            }
        }
        let [x, o] = board.marks.map(u32::count_ones);
        if x != o && x != o + 1 {
            return Err(BadBoard::Count);
        }
        // Every complete line must pass through one cell of the seat that moved last.
        let last_mover = board.bits(board.turn().other());
        let shared = board.winning_lines().map(|line| line.bits()).reduce(|a, b| a & b);
        if shared.is_some_and(|shared| shared & last_mover == 0) {
            return Err(BadBoard::PlayedOn);
        }
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size.cells() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(self.mark(cell).map_or('-', Mark::letter))?;
        }
        Ok(())
    }
}
