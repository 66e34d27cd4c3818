//! The moves worth trying in a position, the most promising first.

use super::grid::{BitGrid, COMPLETE, LineWorth, Side, members};

/// What a line adds to the Erdős–Selfridge potential.
const POTENTIAL: LineWorth = [1, 2, 4];

/// How much the mover's lines, and the other side's, count in the order of moves. The order changes
/// the time taken, never the answer.
struct MoveOrder {
    own: LineWorth,
    other: LineWorth,
}

// Tuned to visit the fewest positions in the openings of 5×5. For both sides, the best move is
// usually a threat of one's own.
const ATTACK: MoveOrder = MoveOrder { own: [2, 8, 30], other: [2, 3, 5] };
const DEFENCE: MoveOrder = MoveOrder { own: [6, 8, 56], other: [1, 12, 17] };

/// The empty cells on lines that still matter. A cell is left out if all such lines through it
/// also pass through a cell already tried, which was at least as good a move.
pub struct Candidates<'a> {
    grid: &'a BitGrid,
    live_lines: u32,
    /// For each cell, 32 times its worth plus its number, so the highest rank names its own cell.
    /// The rank is 0 for a cell that is not, or is no longer, a candidate.
    ranks: [i16; 32],
    tried: u32,
}

impl<'a> Candidates<'a> {
    /// The moves of an attacker who hopes to complete one of `targets`.
    pub fn to_attack(grid: &'a BitGrid, attacker: Side, defender: Side, targets: u32) -> Self {
        let counters = grid.unblocked(attacker);
        let own = grid.weights(attacker, targets, ATTACK.own);
        let other = grid.weights(defender, counters, ATTACK.other);
        let taken = attacker.cells | defender.cells;
        let mut moves = Self::new(grid, targets | counters, taken, own, other);
        // A move that leaves the potential under one complete line cannot win.
        let needed = COMPLETE.saturating_sub(attacker.potential(targets)) as u8;
        if needed > 0 {
            let gains = grid.weights(attacker, targets, POTENTIAL);
            for (rank, gain) in moves.ranks.iter_mut().zip(gains) {
                *rank = if gain < needed { 0 } else { *rank };
            }
        }
        moves
    }

    /// The moves of a defender who must keep the attacker from completing any of `targets`.
    pub fn to_defend(grid: &'a BitGrid, attacker: Side, defender: Side, targets: u32) -> Self {
        let counters = grid.unblocked(attacker);
        let own = grid.weights(defender, counters, DEFENCE.own);
        let other = grid.weights(attacker, targets, DEFENCE.other);
        Self::new(grid, targets | counters, attacker.cells | defender.cells, own, other)
    }

    fn new(grid: &'a BitGrid, live_lines: u32, taken: u32, own: [u8; 32], other: [u8; 32]) -> Self {
        let mut ranks = [0; 32];
        for (cell, rank) in ranks.iter_mut().enumerate() {
            let worth = i16::from(own[cell]) + i16::from(other[cell]);
            *rank = if worth == 0 { 0 } else { 32 * worth + cell as i16 };
        }
        for cell in members(taken) {
            ranks[cell] = 0;
        }
        Self { grid, live_lines, ranks, tried: 0 }
    }
}

impl Iterator for Candidates<'_> {
    type Item = usize;

    // Cells are picked one at a time and not sorted, since the first usually settles the question.
    fn next(&mut self) -> Option<usize> {
        loop {
            let best = self.ranks.into_iter().fold(0, i16::max);
            if best == 0 {
                return None;
            }
            let cell = best as usize % 32;
            self.ranks[cell] = 0;
            let mut as_good = self.tried;
            for line in members(self.grid.lines_through[cell] & self.live_lines) {
                as_good &= self.grid.cells_of[line];
            }
            if as_good == 0 {
                self.tried |= 1 << cell;
                return Some(cell);
            }
        }
    }
}
