//! Cells and lines as sets of bits, so that a move updates every line in a few instructions.

use crate::rules::Seat;
use crate::rules::xo::{Board, Size};

pub const MOST_CELLS: usize = 25;
/// The Erdős–Selfridge potential of a complete line; each missing mark halves it.
pub const COMPLETE: u32 = 16;
/// With more marks than this, mirrored positions rarely meet, and are not worth looking for.
const MIRRORED_MARKS: u32 = 7;

/// What a line is worth to a side that lacks four, three, or two of its cells.
pub type LineWorth = [u8; 3];

/// One player's cells, and the lines that they have marked.
#[derive(Clone, Copy)]
pub struct Side {
    pub cells: u32,
    pub touched: u32,
    /// The lines that lack at most three, two and one of this side's marks.
    pub lack3: u32,
    pub lack2: u32,
    pub lack1: u32,
}

impl Side {
    /// The potential of some lines, as far as this side has filled them.
    pub fn potential(&self, lines: u32) -> u32 {
        // Counts the bits of two sets at once.
        let count_both =
            |low: u32, high: u32| (u64::from(low) | u64::from(high) << 32).count_ones();
        let close = lines & self.lack2;
        let mut potential = count_both(lines, lines & self.lack3);
        if close != 0 {
            potential += 2 * close.count_ones() + 4 * (close & self.lack1).count_ones();
        }
        potential
    }
}

/// The positions of the bits that are set, from the lowest.
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}

/// Which cells lie on which lines, for one size of board.
pub struct BitGrid {
    size: Size,
    all_lines: u32,
    pub cells_of: [u32; 32],
    pub lines_through: [u32; 32],
    /// Where each cell goes under the seven other symmetries of the square.
    mirrors: [[u32; 7]; 32],
    /// Each line as a byte for each cell, with every bit set if the cell is on the line.
    masks: [[u8; 32]; 32],
    /// For each line, the set that holds the line one cell further along, if there is one.
    pub overlapping: [u32; 32],
}

impl BitGrid {
    pub fn new(size: Size) -> Self {
        let mut grid = Self {
            size,
            all_lines: 0,
            cells_of: [0; 32],
            lines_through: [0; 32],
            mirrors: [[0; 7]; 32],
            masks: [[0; 32]; 32],
            overlapping: [0; 32],
        };
        for (at, line) in size.lines().enumerate() {
            grid.all_lines |= 1 << at;
            grid.cells_of[at] = line.bits();
            for cell in members(line.bits()) {
                grid.lines_through[cell] |= 1 << at;
                grid.masks[at][cell] = u8::MAX;
            }
            for earlier in 0..at {
                if (grid.cells_of[earlier] & line.bits()).count_ones() > 1 {
                    grid.overlapping[earlier] = 1 << at;
                }
            }
        }
        let last = size.side() - 1;
        for (mirrors, cell) in grid.mirrors.iter_mut().zip(size.cells()) {
            let row = cell.row();
            let column = cell.column();
            let flipped_row = last - row;
            let flipped_column = last - column;
            *mirrors = [
                (row, flipped_column),
                (flipped_row, column),
                (flipped_row, flipped_column),
                (column, row),
                (column, flipped_row),
                (flipped_column, row),
                (flipped_column, flipped_row),
            ]
            .map(|(row, column)| 1 << (row * size.side() + column));
        }
        grid
    }

    pub fn side(&self, board: &Board, seat: Seat) -> Side {
        let lack3 = if self.size.run() == 3 { self.all_lines } else { 0 };
        let mut side = Side { cells: 0, touched: 0, lack3, lack2: 0, lack1: 0 };
        for cell in members(board.bits(seat)) {
            side = self.with(side, cell);
        }
        side
    }

    /// `side`, once it has marked `cell`.
    pub fn with(&self, side: Side, cell: usize) -> Side {
        let lines = self.lines_through[cell];
        Side {
            cells: side.cells | 1 << cell,
            touched: side.touched | lines,
            lack3: side.lack3 | lines,
            lack2: side.lack2 | side.lack3 & lines,
            lack1: side.lack1 | side.lack2 & lines,
        }
    }

    fn cells_in(&self, lines: u32) -> u32 {
        let mut cells = 0;
        for line in members(lines) {
            cells |= self.cells_of[line];
        }
        cells
    }

    /// The cells where `side` would complete a line.
    pub fn threats(&self, side: Side, other: Side) -> u32 {
        self.cells_in(side.lack1 & !other.touched) & !side.cells
    }

    /// The lines in which `blocker` has no mark.
    pub fn unblocked(&self, blocker: Side) -> u32 {
        self.all_lines & !blocker.touched
    }

    /// The lines that `side` can still complete, with at most `limit` more marks.
    pub fn within_reach(&self, side: Side, other: Side, limit: u8) -> u32 {
        let near_enough = match limit {
            0 => 0,
            1 => side.lack1,
            2 => side.lack2,
            3 => side.lack3,
            _ => self.all_lines,
        };
        near_enough & !other.touched
    }

    /// For each cell, the total worth to `side` of those of `lines` that pass through it.
    pub fn weights(&self, side: Side, lines: u32, worth: LineWorth) -> [u8; 32] {
        let mut weights = [0_u8; 32];
        let groups = [lines & !side.lack3, lines & side.lack3 & !side.lack2, lines & side.lack2];
        for (group, worth) in groups.into_iter().zip(worth) {
            for line in members(group) {
                // With no branch in this loop, the processor adds to 16 cells at once. It has no
                // iterator, since `cargo run` would not inline one, and a hint would take 0.4 s.
                let mut cell = 0;
                while cell < weights.len() {
                    weights[cell] = weights[cell].saturating_add(self.masks[line][cell] & worth);
                    cell += 1;
                }
            }
        }
        weights
    }

    /// A number for a position, which early in a game is the same for all its mirror images.
    pub fn key(&self, attacker: u32, defender: u32) -> u64 {
        let own = u64::from(attacker) << MOST_CELLS | u64::from(defender);
        if own.count_ones() > MIRRORED_MARKS {
            return own;
        }
        let mut keys = [0_u64; 7];
        for (cells, shift) in [(attacker, MOST_CELLS), (defender, 0)] {
            for cell in members(cells) {
                for (key, &image) in keys.iter_mut().zip(&self.mirrors[cell]) {
                    *key |= u64::from(image) << shift;
                }
            }
        }
        keys.into_iter().fold(own, u64::min)
    }
}
