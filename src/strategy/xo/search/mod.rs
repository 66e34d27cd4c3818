//! The exact search. It asks one yes-or-no question: can this side force a line in so many moves?
//!
//! That side is the attacker, and a limit counts its moves alone. The tree is cut by forced moves,
//! lines that are blocked or out of reach, dominated cells, the Erdős–Selfridge bound, pairings,
//! the grid's symmetries and a transposition table.

mod candidates;
mod grid;
mod pairing;
mod threads;
mod transpositions;

pub use threads::map_on_two_threads;

use std::sync::Arc;

use candidates::Candidates;
use grid::{BitGrid, COMPLETE, MOST_CELLS, Side};
use transpositions::Transpositions;

use crate::rules::xo::{Board, Size};
use crate::rules::{Game, Outcome, Seat};
use crate::strategy::StopFlag;

/// More moves than a player has in any game: a search with this limit has none.
pub const NO_LIMIT: u8 = 14;

/// Set in the key of a position in which the defender is to move.
const DEFENDER_TO_MOVE: u64 = 1 << (2 * MOST_CELLS);

/// A search of one size of board, which several threads can use at once.
pub struct Search {
    grid: BitGrid,
    table: Arc<Transpositions>,
    stop: StopFlag,
}

impl Search {
    pub fn new(size: Size, stop: &StopFlag) -> Self {
        let table = match stop.is_for_a_turn() {
            true => Transpositions::lasting(size),
            false => Arc::new(Transpositions::new(size)),
        };
        Self { grid: BitGrid::new(size), table, stop: stop.clone() }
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
            let targets = self.grid.within_reach(attacker, defender, limit);
            !pairing::blocks_all(&self.grid, attacker, targets)
                && Candidates::to_attack(&self.grid, attacker, defender, targets).any(wins_with)
        })
    }

    /// Whether the defender, who is to move, can stop the attacker from making a line.
    fn defends(&self, attacker: Side, defender: Side, limit: u8) -> bool {
        let targets = self.grid.within_reach(attacker, defender, limit);
        // Erdős–Selfridge: while the attacker's potential is below that of one complete line, the
        // defender holds by always taking the cell that carries most of it.
        if defender.lack1 & !attacker.touched != 0 || attacker.potential(targets) < COMPLETE {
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
        let key = self.grid.key(attacker.cells, defender.cells) | DEFENDER_TO_MOVE;
        !self.remembered(key, limit, || {
            !Candidates::to_defend(&self.grid, attacker, defender, targets).any(holds_with)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_stopped_halfway_starts_no_more_work_and_records_no_wrong_answer() {
        let won: Board = "-----/-X---/--X--/O----/O----".parse().unwrap();
        let stop = StopFlag::never();
        let mut search = Search::new(Size::Five, &stop);
        let attacker = search.grid.side(&won, Seat::First);
        let defender = search.grid.side(&won, Seat::Second);
        let key = search.grid.key(attacker.cells, defender.cells);

        let cut_short = search.remembered(key, NO_LIMIT, || {
            stop.raise();
            search.attacks(attacker, defender, NO_LIMIT)
        });
        assert!(!cut_short, "a search that went on would have found the win");
        search.remembered(key, NO_LIMIT, || panic!("work was started after the stop"));

        search.stop = StopFlag::never();
        assert!(search.wins_within(&won, Seat::First, NO_LIMIT));
    }
}
