//! A defence that needs no search. If every line can be given two empty cells, with no cell in two
//! pairs, the defender answers a mark in a pair with its other cell, and no line is ever completed.

use super::grid::{BitGrid, Side, members};

/// Whether pairs were found for all of `lines`, none of which the defender has marked. A `false`
/// proves nothing.
pub fn blocks_all(grid: &BitGrid, attacker: Side, mut lines: u32) -> bool {
    let mut pairing = CellPairs { choices: [0; 32], owners: [0; 32], free: 0 };
    let mut pairs = 0;
    while let Some(line) = members(lines).next() {
        lines &= !(1 << line);
        let mut cells = grid.cells_of[line] & !attacker.cells;
        // One pair serves two overlapping lines, if they have two empty cells in common.
        if let Some(other) = members(grid.overlapping[line] & lines).next()
            && has_several(cells & grid.cells_of[other])
        {
            cells &= grid.cells_of[other];
            lines &= !(1 << other);
        }
        pairing.choices[pairs] = cells;
        pairing.free |= cells;
        pairs += 1;
    }
    if (pairing.free.count_ones() as usize) < 2 * pairs {
        return false;
    }
    // Each pair needs a first cell, and then a second.
    (0..pairs).all(|pair| pairing.give_cell(pair, &mut 0) && pairing.give_cell(pair, &mut 0))
}

fn has_several(set: u32) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// Cells being shared out among numbered pairs.
struct CellPairs {
    /// For each pair, the cells that it may use.
    choices: [u32; 32],
    /// For each cell that is not free, the pair that has it.
    owners: [u8; 32],
    free: u32,
}

impl CellPairs {
    /// Gives `pair` one more cell: a free one, or else one whose owner can find another. `asked`
    /// holds the cells whose owners have been asked already.
    fn give_cell(&mut self, pair: usize, asked: &mut u32) -> bool {
        if let Some(cell) = members(self.choices[pair] & self.free).next() {
            self.free &= !(1 << cell);
            self.owners[cell] = pair as u8;
            return true;
        }
        let wanted = self.choices[pair] & !*asked;
        *asked |= wanted;
        for cell in members(wanted) {
            if self.give_cell(usize::from(self.owners[cell]), asked) {
                self.owners[cell] = pair as u8;
                return true;
            }
        }
        false
    }
}
