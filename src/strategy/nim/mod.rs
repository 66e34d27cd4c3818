//! Nim in closed form.
//!
//! With at most K a move, full bundles of K + 1 cancel out, since the winner answers n with
//! K + 1 − n. What is left over of each heap is split into groups of 16, 8, 4, 2 and 1. The player
//! to move loses when each size comes an even number of times: when the nim-sum is 0. The exception:
//! when the last stone loses and no heap has more than one stone left over, the rule is reversed.
//!
//! None of this holds for a set of takes such as 1, 3, 4: see [`Pattern`].

mod explain;
mod pattern;

pub use explain::{Reason, TableShape};
pub use pattern::Pattern;

use super::{Analysis, Solved, StopFlag, Value, highest};
use crate::rules::Game;
use crate::rules::nim::{LastStone, MOST_STONES, Nim, Take};

/// The sizes of the groups that a heap is split into.
pub const GROUPS: [u8; 5] = [16, 8, 4, 2, 1];

/// A table's heaps split into bundles and groups, which tells who is winning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// K + 1, when a move takes at most K and some heap is that tall.
    pub bundle: Option<u8>,
    /// The sizes of the groups that cannot all be paired, as bits: the nim-sum.
    pub unpaired: u8,
    /// How many heaps have more than one stone left over.
    pub tall: u8,
    /// Where the reversed rule is in force: how many heaps have one stone left over.
    pub ending: Option<u8>,
}

impl Pairing {
    pub fn of(nim: &Nim) -> Self {
        let bundle = nim.variant().most().map(|most| most + 1);
        let bundle = bundle.filter(|&bundle| nim.heaps().iter().any(|&stones| stones >= bundle));
        let mut pairing = Self { bundle, unpaired: 0, tall: 0, ending: None };
        let mut singles = 0;
        for &stones in nim.heaps() {
            let over = pairing.left_over(stones);
            pairing.unpaired ^= over;
            singles += u8::from(over == 1);
            pairing.tall += u8::from(over > 1);
        }
        let reversed = nim.variant().last_stone() == LastStone::Loses && pairing.tall == 0;
        Self { ending: reversed.then_some(singles), ..pairing }
    }

    /// A heap's stones outside its full bundles.
    pub fn left_over(self, stones: u8) -> u8 {
        self.bundle.map_or(stones, |bundle| stones % bundle)
    }

    /// The sizes, as bits, of the groups in heap `number` that are left without a partner. Any
    /// heap with that size could be the odd one out. The one with most left over is chosen, since
    /// it has a winning move.
    pub fn odd_groups(self, nim: &Nim, number: u8) -> u8 {
        let mut odd = 0;
        for size in GROUPS {
            if self.unpaired & size != 0 && self.tallest_with(nim, size) == Some(number) {
                odd |= size;
            }
        }
        odd
    }

    /// Of the heaps that have a group of this size, the number of the one with most left over.
    fn tallest_with(self, nim: &Nim, size: u8) -> Option<u8> {
        let heaps = nim.numbered().map(|(number, stones)| (self.left_over(stones), number));
        let (_, number) = heaps.filter(|(over, _)| over & size != 0).max()?;
        Some(number)
    }

    /// The value for the player to move.
    pub fn value(self) -> Value {
        let losing_sum = if self.ending.is_some() { 1 } else { 0 };
        if self.unpaired == losing_sum { Value::Loss } else { Value::Win }
    }
}

/// How the winning move is found where the last stone wins and a move has no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    /// The largest size that has an odd number of groups.
    pub size: u8,
    /// The take rebuilds a heap that has a group of that size, so that every size is even.
    pub take: Take,
}

impl Method {
    /// `None` where every size is even already.
    pub fn of(nim: &Nim) -> Option<Self> {
        let pairing = Pairing::of(nim);
        let size = GROUPS.into_iter().find(|size| pairing.unpaired & size != 0)?;
        let heap = pairing.tallest_with(nim, size)?;
        let over = pairing.left_over(nim.heaps()[usize::from(heap) - 1]);
        Some(Self { size, take: Take::new(heap, over - (over ^ pairing.unpaired)) })
    }
}

/// A lone heap with at most K a move, as it is taught: a division by K + 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Division {
    pub stones: u8,
    pub bundle: u8,
    pub bundles: u8,
    pub over: u8,
    /// What a winner leaves over.
    pub goal: u8,
}

impl Division {
    pub fn of(nim: &Nim) -> Option<Self> {
        let &[stones] = nim.heaps() else { return None };
        let bundle = nim.variant().most().filter(|_| !nim.variant().has_gaps())? + 1;
        let goal = match nim.variant().last_stone() {
            LastStone::Loses => 1,
            LastStone::Wins => 0,
        };
        Some(Self { stones, bundle, bundles: stones / bundle, over: stones % bundle, goal })
    }
}

/// Stones of one heap that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// The stones under it.
    pub below: u8,
    pub size: u8,
    pub bundle: bool,
    /// The group's size comes an odd number of times or, in a [`Division`], it is not what a winner leaves.
    pub unpaired: bool,
}

/// From the bottom of heap `number` up: its bundles, then the rest in groups from the largest.
/// The rest of a [`Division`] stays in one piece. A table with a set of takes has no groups.
pub fn groups(nim: &Nim, number: u8) -> Vec<Group> {
    if nim.variant().has_gaps() {
        return Vec::new();
    }
    let pairing = Pairing::of(nim);
    let stones = nim.numbered().find(|&(heap, _)| heap == number).map_or(0, |(_, stones)| stones);
    let over = pairing.left_over(stones);
    let mut groups = Vec::new();
    let mut below = 0;
    if let Some(size) = pairing.bundle {
        for _ in 0..stones / size {
            groups.push(Group { below, size, bundle: true, unpaired: false });
            below += size;
        }
    }
    if Division::of(nim).is_none() {
        for size in GROUPS {
            if over & size != 0 {
                let unpaired = pairing.unpaired & size != 0;
                groups.push(Group { below, size, bundle: false, unpaired });
                below += size;
            }
        }
    } else if over > 0 {
        let unpaired = pairing.value() == Value::Win;
        groups.push(Group { below, size: over, bundle: false, unpaired });
    }
    groups
}

/// Every winning move, in ascending order.
pub fn winning_takes(nim: &Nim) -> Vec<Take> {
    let Some(pattern) = Pattern::needed_for(nim) else { return pairing_takes(nim).collect() };
    let stones = nim.heaps()[0];
    let wins = |&count: &u8| pattern.value(stones - count) == Value::Loss;
    nim.counts(stones).filter(wins).map(|count| Take::new(1, count)).collect()
}

/// The winning moves of a table that [`Pairing`] explains. A heap has one at most.
fn pairing_takes(nim: &Nim) -> impl Iterator<Item = Take> {
    let pairing = Pairing::of(nim);
    let period = pairing.bundle.unwrap_or(MOST_STONES + 1);
    nim.numbered().filter_map(move |(heap, stones)| {
        let over = pairing.left_over(stones);
        let others_are_short = pairing.tall == u8::from(over > 1);
        let reversed = nim.variant().last_stone() == LastStone::Loses && others_are_short;
        // What this heap must have left over for a nim-sum of 0, or of 1 under the reversed rule.
        let wanted = pairing.unpaired ^ over ^ u8::from(reversed);
        if wanted >= period {
            return None;
        }
        let count = (over + period - wanted) % period;
        (1..=nim.reach(stones)).contains(&count).then_some(Take::new(heap, count))
    })
}

impl Solved for Nim {
    fn valued_moves(&self, _: &StopFlag) -> Vec<(Take, Value)> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        if self.variant().has_gaps() {
            let winning = winning_takes(self);
            let value = |take| if winning.contains(&take) { Value::Win } else { Value::Loss };
            return self.moves().into_iter().map(|take| (take, value(take))).collect();
        }
        let mut moves = Vec::with_capacity(self.stones().into());
        let mut winning = pairing_takes(self).peekable();
        for (heap, stones) in self.numbered() {
            let winning_count = winning.next_if(|take| take.heap() == heap).map_or(0, Take::count);
            moves.extend((1..self.reach(stones) + 1).map(|count| {
                let value = if count == winning_count { Value::Win } else { Value::Loss };
                (Take::new(heap, count), value)
            }));
        }
        moves
    }

    fn best_moves(analysis: &Analysis<Self>, _: &StopFlag) -> Vec<Take> {
        highest(analysis.keeping(), |take| preference(&analysis.position, take, analysis.value))
    }

    /// Every move but one that takes the losing stone.
    fn varied_replies(&self) -> Vec<Take> {
        let mut moves = if winning_takes(self).is_empty() { self.moves() } else { Vec::new() };
        moves.retain(|&take| self.play(take).is_ok_and(|next| next.stones() > 0));
        moves
    }

    fn invites_a_habit(&self) -> bool {
        self.variant().most().is_some()
    }
}

/// Ranks a move among those that give the same `value`.
fn preference(nim: &Nim, take: Take, value: Value) -> i32 {
    let Ok(next) = nim.play(take) else { return i32::MIN };
    if value == Value::Win {
        return if next.outcome().is_some() { 1 } else { 0 };
    }
    // When losing, take as few stones as possible; then leave the fewest winning replies.
    i32::from(next.stones()) * 16 - winning_takes(&next).len() as i32
}
