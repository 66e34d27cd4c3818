//! The rules that differ from one table to another.

use super::{BadTable, LARGEST_IN_A_SET, MOST_STONES};

/// What taking the last stone does to the player who takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LastStone {
    /// Whoever takes it loses: the standard rule.
    Loses,
    /// Whoever takes it wins.
    Wins,
}

/// The rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    last_stone: LastStone,
    most: Option<u8>,
    /// Bit N is set when N stones may not be taken, although N is under the most.
    gaps: u32,
}

impl Variant {
    /// The last stone loses, and a move may take a whole heap.
    pub const STANDARD: Self = Self { last_stone: LastStone::Loses, most: None, gaps: 0 };

    /// Rules with an optional most per move.
    ///
    /// # Errors
    /// [`BadTable::MostPerMove`] when `most` is not 1 to 31.
    pub const fn new(last_stone: LastStone, most: Option<u8>) -> Result<Self, BadTable> {
        match most {
            None | Some(1..=MOST_STONES) => Ok(Self { last_stone, most, gaps: 0 }),
            Some(_) => Err(BadTable::MostPerMove),
        }
    }

    /// Rules for one heap, where a move takes one of these numbers of stones, given in any order.
    /// A set with no gap, such as 1, 2, 3, is the same as a most per move.
    ///
    /// ```
    /// use xo_nim::rules::nim::{LastStone, Variant};
    ///
    /// let variant = Variant::with_takes(LastStone::Wins, &[1, 3, 4])?;
    /// assert!(variant.allows(3) && !variant.allows(2));
    /// # Ok::<(), xo_nim::rules::nim::BadTable>(())
    /// ```
    ///
    /// # Errors
    /// [`BadTable::Takes`] unless the takes are 1 to 9 and include 1.
    pub fn with_takes(last_stone: LastStone, takes: &[u8]) -> Result<Self, BadTable> {
        let in_range = takes.iter().all(|take| (1..=LARGEST_IN_A_SET).contains(take));
        if !in_range || !takes.contains(&1) {
            return Err(BadTable::Takes);
        }
        let most = takes.iter().copied().fold(1, u8::max);
        let missing = (1..most).filter(|count| !takes.contains(count));
        let gaps = missing.fold(0, |gaps, count| gaps | 1 << count);
        Ok(Self { last_stone, most: Some(most), gaps })
    }

    /// What taking the last stone does.
    pub const fn last_stone(self) -> LastStone {
        self.last_stone
    }

    /// The most stones that one move may take, if there is a limit.
    pub const fn most(self) -> Option<u8> {
        self.most
    }

    /// Whether a move may take this many stones, from a heap that has them.
    pub fn allows(self, count: u8) -> bool {
        (1..=self.most.unwrap_or(MOST_STONES)).contains(&count) && self.gaps & 1 << count == 0
    }

    /// Every number of stones that a move may take, in ascending order.
    pub(crate) fn takes(self) -> Vec<u8> {
        (1..=MOST_STONES).filter(|&count| self.allows(count)).collect()
    }

    /// Whether the allowed takes are a set such as 1, 3, 4, rather than all from 1 to a most.
    pub(crate) const fn has_gaps(self) -> bool {
        self.gaps != 0
    }

    /// Take 1 to `most`.
    pub(super) const fn up_to(last_stone: LastStone, most: u8) -> Self {
        Self { last_stone, most: Some(most), gaps: 0 }
    }
}
