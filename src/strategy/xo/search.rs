//! The exact search. It asks one yes-or-no question, "can this side force a line?", of each side.
//!
//! Cells and lines are both sets of bits, so a move updates every line's count in a few
//! instructions. The tree is cut by forced moves, dead lines, dominated cells, the Erdős–Selfridge
//! bound, the grid's symmetries and a transposition table.

use crate::rules::xo::{Board, Size};
use crate::rules::{Game, Outcome, Seat};
use crate::strategy::Value;

const MOST_CELLS: usize = 25;
/// The Erdős–Selfridge potential of a complete line; each missing mark halves it.
const COMPLETE: u32 = 16;
/// With more marks than this, mirrored positions rarely meet, and are not worth looking for.
const MIRRORED_MARKS: u32 = 7;
/// How much a cell's worth to the attacker, and to the defender, counts in the order of moves.
/// Found by timing the openings of 5×5: the best defence is usually a threat of one's own.
const ATTACK_ORDER: [u32; 2] = [8, 1];
const DEFENCE_ORDER: [u32; 2] = [1, 2];

/// One player's cells, and the lines that they have marked.
#[derive(Clone, Copy)]
struct Side {
    cells: u32,
    touched: u32,
    /// The lines that lack at most three, two and one of this side's marks.
    lack3: u32,
    lack2: u32,
    lack1: u32,
}

impl Side {
    /// The potential of some lines, as far as this side has filled them.
    fn potential(&self, lines: u32) -> u32 {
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
fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}

pub struct Search {
    size: Size,
    all_lines: u32,
    cells_of: [u32; 32],
    lines_through: [u32; 32],
    /// Where each cell goes under the seven other symmetries of the square.
    mirrors: [[u32; 7]; 32],
    /// A position's key shifted left once, with the answer in the low bit. The key is the whole
    /// position, so a collision can cost time but never gives a wrong answer.
    table: Vec<u64>,
}

impl Search {
    pub fn new(size: Size) -> Self {
        let mut search = Self {
            size,
            all_lines: 0,
            cells_of: [0; 32],
            lines_through: [0; 32],
            mirrors: [[0; 7]; 32],
            table: vec![0; if size == Size::Five { 1 << 19 } else { 1 << 10 }],
        };
        for (at, line) in size.lines().enumerate() {
            search.all_lines |= 1 << at;
            search.cells_of[at] = line.bits();
            for cell in members(line.bits()) {
                search.lines_through[cell] |= 1 << at;
            }
        }
        let last = size.side() - 1;
        for (mirrors, cell) in search.mirrors.iter_mut().zip(size.cells()) {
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
        search
    }

    /// The value of a position for the player who has just moved.
    pub fn value_for_last_mover(&mut self, board: &Board) -> Value {
        match board.outcome() {
            Some(Outcome::Won(_)) => return Value::Win,
            Some(Outcome::Draw) => return Value::Draw,
            None => {}
        }
        let moved = self.side(board, board.turn().other());
        let to_move = self.side(board, board.turn());
        if self.attacks(to_move, moved) {
            Value::Loss
        } else if self.defends(moved, to_move) {
            Value::Draw
        } else {
            Value::Win
        }
    }

    fn side(&self, board: &Board, seat: Seat) -> Side {
        let lack3 = if self.size.run() == 3 { self.all_lines } else { 0 };
        let mut side = Side { cells: 0, touched: 0, lack3, lack2: 0, lack1: 0 };
        for cell in members(board.bits(seat)) {
            side = self.with(side, cell);
        }
        side
    }

    fn with(&self, side: Side, cell: usize) -> Side {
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
    fn threats(&self, side: Side, other: Side) -> u32 {
        self.cells_in(side.lack1 & !other.touched) & !side.cells
    }

    /// Whether the attacker, who is to move, can force a line.
    fn attacks(&mut self, attacker: Side, defender: Side) -> bool {
        if attacker.lack1 & !defender.touched != 0 {
            return true;
        }
        match self.threats(defender, attacker) {
            0 => {}
            forced if forced.is_power_of_two() => {
                return !self
                    .defends(self.with(attacker, forced.trailing_zeros() as usize), defender);
            }
            _ => return false,
        }
        let key = self.key(attacker.cells, defender.cells);
        self.remembered(key, |search| {
            let open = search.all_lines & !defender.touched;
            // A move that leaves the potential under one complete line cannot win.
            let needed = COMPLETE.saturating_sub(attacker.potential(open));
            let mut moves = search.candidates(attacker, defender, needed, ATTACK_ORDER);
            moves.any(|cell| !search.defends(search.with(attacker, cell), defender))
        })
    }

    /// Whether the defender, who is to move, can stop the attacker from making a line.
    fn defends(&mut self, attacker: Side, defender: Side) -> bool {
        // Erdős–Selfridge: while the attacker's potential is below that of one complete line, the
        // defender holds by always taking the cell that carries most of it.
        if defender.lack1 & !attacker.touched != 0
            || attacker.potential(self.all_lines & !defender.touched) < COMPLETE
        {
            return true;
        }
        match self.threats(attacker, defender) {
            0 => {}
            forced if forced.is_power_of_two() => {
                return !self
                    .attacks(attacker, self.with(defender, forced.trailing_zeros() as usize));
            }
            _ => return false,
        }
        let key = self.key(attacker.cells, defender.cells) | 1 << (2 * MOST_CELLS);
        self.remembered(key, |search| {
            let mut moves = search.candidates(attacker, defender, 0, DEFENCE_ORDER);
            moves.any(|cell| !search.attacks(attacker, search.with(defender, cell)))
        })
    }

    /// The empty cells worth trying, best first: those on live lines that carry `needed` of the
    /// attacker's potential, less any whose live lines all pass through a cell already tried.
    fn candidates(
        &self,
        attacker: Side,
        defender: Side,
        needed: u32,
        order: [u32; 2],
    ) -> impl Iterator<Item = usize> + use<> {
        let attack = self.all_lines & !defender.touched;
        let counter = self.all_lines & !attacker.touched;
        let mut ranked = [(0_u32, 0_u8, 0_u32); MOST_CELLS];
        let mut count = 0;
        for cell in members(self.cells_in(attack | counter) & !(attacker.cells | defender.cells)) {
            let lines = self.lines_through[cell];
            let weight = attacker.potential(lines & attack);
            if weight >= needed {
                let rank = order[0] * weight + order[1] * defender.potential(lines & counter);
                ranked[count] = (rank, cell as u8, lines & (attack | counter));
                count += 1;
            }
        }
        // Picked one at a time, since the first usually settles the question.
        let mut tried = 0;
        std::iter::from_fn(move || {
            loop {
                let best = (tried..count).max_by_key(|&at| ranked[at].0)?;
                ranked.swap(tried, best);
                let (_, cell, lines) = ranked[tried];
                let dominated = ranked[..tried].iter().any(|&(_, _, other)| lines & !other == 0);
                tried += 1;
                if !dominated {
                    return Some(usize::from(cell));
                }
            }
        })
    }

    fn key(&self, attacker: u32, defender: u32) -> u64 {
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

    fn remembered(&mut self, key: u64, work_out: impl FnOnce(&mut Self) -> bool) -> bool {
        // The top bit tells a stored entry from an unused slot.
        let entry = 1 << 63 | key << 1;
        let slot =
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.table.len() - 1);
        if self.table[slot] & !1 == entry {
            return self.table[slot] & 1 == 1;
        }
        let answer = work_out(self);
        self.table[slot] = entry | u64::from(answer);
        answer
    }
}
