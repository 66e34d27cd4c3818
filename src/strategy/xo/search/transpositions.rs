//! What the search has proved so far. Threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use crate::rules::xo::Size;

/// A number of moves above every limit, for a position in which no win is proved.
const UNPROVED: u8 = 15;

const MOST_SLOTS: usize = 1 << 19;

/// What is known of one position. It is packed in one word with the whole of its key, so neither a
/// collision nor a race between threads can give a wrong answer.
#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    /// The attacker cannot force a line in this many moves.
    too_few: u8,
    /// The attacker can force a line in this many moves.
    enough: u8,
}

impl Entry {
    fn pack(self) -> u64 {
        // The top bit tells a stored entry from an unused slot.
        1 << 63 | self.key << 8 | u64::from(self.too_few << 4 | self.enough)
    }

    /// What `word` says of `key`: nothing, if it holds another position.
    fn unpack(word: u64, key: u64) -> Self {
        if word >> 8 != 1 << 55 | key {
            return Self { key, too_few: 0, enough: UNPROVED };
        }
        Self { key, too_few: word as u8 >> 4, enough: word as u8 & 15 }
    }
}

pub struct Transpositions {
    slots: Vec<AtomicU64>,
}

impl Transpositions {
    pub fn new(size: Size) -> Self {
        Self::with_slots(if size == Size::Five { MOST_SLOTS } else { 1 << 10 })
    }

    /// The one table of this size that lasts as long as the program.
    pub fn lasting(size: Size) -> Arc<Self> {
        static TABLES: [OnceLock<Arc<Transpositions>>; 3] = [const { OnceLock::new() }; 3];
        TABLES[size as usize].get_or_init(|| Arc::new(Self::with_slots(MOST_SLOTS))).clone()
    }

    fn with_slots(count: usize) -> Self {
        Self { slots: (0..count).map(|_| AtomicU64::new(0)).collect() }
    }

    /// Whether the attacker wins within `limit` moves, if that is known.
    pub fn wins_within(&self, key: u64, limit: u8) -> Option<bool> {
        let entry = Entry::unpack(self.slot(key).load(Ordering::Relaxed), key);
        if limit <= entry.too_few {
            Some(false)
        } else if limit >= entry.enough {
            Some(true)
        } else {
            None
        }
    }

    pub fn record(&self, key: u64, limit: u8, wins: bool) {
        let slot = self.slot(key);
        let mut entry = Entry::unpack(slot.load(Ordering::Relaxed), key);
        if wins {
            entry.enough = entry.enough.min(limit);
        } else {
            entry.too_few = entry.too_few.max(limit);
        }
        slot.store(entry.pack(), Ordering::Relaxed);
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        &self.slots[hash as usize & (self.slots.len() - 1)]
    }
}
