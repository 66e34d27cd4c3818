//! The exact search. It asks one yes-or-no question: can this side force a line in so many moves?

mod grid;
mod table;
mod threads;

pub use threads::map_on_two_threads;

use grid::{COMPLETE, Grid, MOST_CELLS, Side, members};
use table::Table;

use crate::rules::xo::{Board, Size};
use crate::rules::{Game, Outcome, Seat};
use crate::strategy::StopFlag;

/// More moves than a player has in any game: a search with this limit has none.
pub const NO_LIMIT: u8 = 14;

/// How much a cell's worth to the attacker, and to the defender, counts in the order of moves.
/// Found by timing the openings of 5×5: the best defence is usually a threat of one's own.
const ATTACK_ORDER: [u32; 2] = [8, 1];
const DEFENCE_ORDER: [u32; 2] = [1, 2];

pub struct Search {
    grid: Grid,
    table: Table,
    stop: StopFlag,
}

impl Search {
    pub fn new(size: Size, stop: &StopFlag) -> Self {
        Self { grid: Grid::new(size), table: Table::new(size), stop: stop.clone() }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_raised()
    }

    /// Whether `seat` can force a line with at most `limit` more marks of its own. The answer means
    /// nothing once the search is stopped.
    pub fn wins_within(&self, board: &Board, seat: Seat, limit: u8) -> bool {
        if let Some(outcome) = board.outcome() {
            return outcome == Outcome::Won(seat);
        }
        let attacker = self.grid.side(board, seat);
        let defender = self.grid.side(board, seat.other());
        if board.turn() == seat {
            self.attacks(attacker, defender, limit)
        } else {
            !self.defends(attacker, defender, limit)
        }
    }

    /// Whether the attacker, who is to move, can force a line.
    fn attacks(&self, attacker: Side, defender: Side, limit: u8) -> bool {
        if attacker.lack1 & !defender.touched != 0 {
            return limit > 0;
        }
        if limit <= 1 {
            return false;
        }
        let rest = if limit == NO_LIMIT { NO_LIMIT } else { limit - 1 };
        let wins_with = |cell| !self.defends(self.grid.with(attacker, cell), defender, rest);
        match self.grid.threats(defender, attacker) {
            0 => {}
            forced if forced.is_power_of_two() => {
                return wins_with(forced.trailing_zeros() as usize);
            }
            _ => return false,
        }
        let key = self.grid.key(attacker.cells, defender.cells);
        self.remembered(key, limit, || {
            let open = self.grid.all_lines & !defender.touched;
            let needed = COMPLETE.saturating_sub(attacker.potential(open));
            self.candidates(attacker, defender, needed, ATTACK_ORDER).any(wins_with)
        })
    }

    /// Whether the defender, who is to move, can stop the attacker from making a line.
    fn defends(&self, attacker: Side, defender: Side, limit: u8) -> bool {
        if limit == 0
            || defender.lack1 & !attacker.touched != 0
            || attacker.potential(self.grid.all_lines & !defender.touched) < COMPLETE
        {
            return true;
        }
        let holds_with = |cell| !self.attacks(attacker, self.grid.with(defender, cell), limit);
        match self.grid.threats(attacker, defender) {
            0 => {}
            forced if forced.is_power_of_two() => {
                return holds_with(forced.trailing_zeros() as usize);
            }
            _ => return false,
        }
        let key = self.grid.key(attacker.cells, defender.cells) | 1 << (2 * MOST_CELLS);
        !self.remembered(key, limit, || {
            !self.candidates(attacker, defender, 0, DEFENCE_ORDER).any(holds_with)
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
        let attack = self.grid.all_lines & !defender.touched;
        let counter = self.grid.all_lines & !attacker.touched;
        let mut ranked = [(0_u32, 0_u8, 0_u32); MOST_CELLS];
        let mut count = 0;
        for cell in
            members(self.grid.cells_in(attack | counter) & !(attacker.cells | defender.cells))
        {
            let lines = self.grid.lines_through[cell];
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

    /// Whether the attacker wins, from the table or else from `work_out`.
    fn remembered(&self, key: u64, limit: u8, work_out: impl FnOnce() -> bool) -> bool {
        if let Some(wins) = self.table.wins_within(key, limit) {
            return wins;
        }
        if self.is_stopped() {
            return false;
        }
        let wins = work_out();
        // Work that was cut short proves nothing.
        if !self.is_stopped() {
            self.table.record(key, limit, wins);
        }
        wins
    }
}
