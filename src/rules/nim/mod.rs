//! Nim: a move takes one or more stones from one heap.
//! Whoever takes the last stone loses, so the game ends as soon as one stone is left.
//! A [`Variant`] can make the last stone win, or limit the stones taken in a move.

mod deal;
mod take;
mod variant;

pub use take::{IllegalTake, Take};
pub use variant::{LastStone, Variant};

use super::{Game, Outcome, Seat};

pub(crate) const MOST_HEAPS: usize = 9;
pub(crate) const MOST_STONES: u8 = 31;
/// The largest number in a set of allowed takes.
pub(crate) const LARGEST_IN_A_SET: u8 = 9;

/// Why heaps or rules do not make a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadTable {
    /// There are not 1 to 9 heaps.
    #[error("a table has 1 to 9 heaps")]
    HeapCount,
    /// A heap has more than 31 stones.
    #[error("a heap has at most 31 stones")]
    HeapTooTall,
    /// A game would start with an empty heap.
    #[error("a game starts with no empty heap")]
    EmptyHeap,
    /// A game would start with a single stone.
    #[error("a game starts with two stones at least")]
    TooFewStones,
    /// The most per move is not 1 to 31.
    #[error("the most per move is 1 to 31")]
    MostPerMove,
    /// A set of allowed takes lacks 1, or has a number that is not 1 to 9.
    #[error("the allowed takes are numbers from 1 to 9, and include 1")]
    Takes,
    /// A set of allowed takes is used with several heaps.
    #[error("a set of allowed takes needs a single heap")]
    TakesNeedOneHeap,
}

/// A position of Nim: the heaps, the rules and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nim {
    heaps: [u8; MOST_HEAPS],
    count: u8,
    variant: Variant,
    turn: Seat,
}

impl Nim {
    /// Any position of 1 to 9 heaps of 0 to 31 stones, with the first seat to move.
    ///
    /// # Errors
    /// The limit that the heaps break.
    pub fn new(heaps: &[u8], variant: Variant) -> Result<Self, BadTable> {
        if !(1..=MOST_HEAPS).contains(&heaps.len()) {
            return Err(BadTable::HeapCount);
        }
        if heaps.iter().any(|&stones| stones > MOST_STONES) {
            return Err(BadTable::HeapTooTall);
        }
        if variant.has_gaps() && heaps.len() > 1 {
            return Err(BadTable::TakesNeedOneHeap);
        }
        Ok(Self::within_limits(heaps, variant))
    }

    /// The start of a game: as [`Nim::new`], with no empty heap and two stones at least.
    ///
    /// # Errors
    /// The limit that the heaps break.
    pub fn start(heaps: &[u8], variant: Variant) -> Result<Self, BadTable> {
        let nim = Self::new(heaps, variant)?;
        if heaps.contains(&0) {
            Err(BadTable::EmptyHeap)
        } else if nim.stones() < 2 {
            Err(BadTable::TooFewStones)
        } else {
            Ok(nim)
        }
    }

    /// The same table with `turn` to move.
    #[must_use]
    pub const fn with_turn(self, turn: Seat) -> Self {
        Self { turn, ..self }
    }

    /// The stones in each heap. An emptied heap keeps its place.
    pub fn heaps(&self) -> &[u8] {
        &self.heaps[..usize::from(self.count)]
    }

    /// The rules in force.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// A typed move, if it is legal here. With a single heap, the count alone will do.
    pub(crate) fn read(&self, typed: &str) -> Result<Take, IllegalTake> {
        let count_alone = self.heaps().len() == 1 && !typed.contains('-');
        let take = match typed.parse() {
            Ok(take) => take,
            Err(_) if count_alone => format!("1-{typed}").parse()?,
            Err(why) => return Err(why),
        };
        self.play(take)?;
        Ok(take)
    }

    pub(crate) fn stones(&self) -> u16 {
        self.heaps.iter().copied().map(u16::from).sum()
    }

    /// Each heap's number, from 1, with its stones.
    pub(crate) fn numbered(&self) -> impl Iterator<Item = (u8, u8)> {
        (1..).zip(self.heaps().iter().copied())
    }

    /// The most that one move may take from a heap of this many stones.
    pub(crate) fn reach(&self, stones: u8) -> u8 {
        self.counts(stones).next_back().unwrap_or(0)
    }

    /// What one move may take from a heap of this many stones, in ascending order.
    pub(crate) fn counts(&self, stones: u8) -> impl DoubleEndedIterator<Item = u8> + use<> {
        let variant = self.variant;
        let most = stones.min(variant.most().unwrap_or(MOST_STONES));
        (1..most + 1).filter(move |&count| variant.allows(count))
    }

    fn within_limits(given: &[u8], variant: Variant) -> Self {
        let mut heaps = [0; MOST_HEAPS];
        heaps[..given.len()].copy_from_slice(given);
        Self { heaps, count: given.len() as u8, variant, turn: Seat::First }
    }
}

impl Game for Nim {
    type Move = Take;
    type Illegal = IllegalTake;

    fn turn(&self) -> Seat {
        self.turn
    }

    fn moves(&self) -> Vec<Take> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        self.numbered()
            .flat_map(|(heap, stones)| self.counts(stones).map(move |n| Take::new(heap, n)))
            .collect()
    }

    fn play(&self, take: Take) -> Result<Self, IllegalTake> {
        if self.outcome().is_some() {
            return Err(IllegalTake::GameOver);
        }
        if !(1..=self.count).contains(&take.heap()) {
            return Err(IllegalTake::NoSuchHeap { heaps: self.count });
        }
        let at = usize::from(take.heap() - 1);
        let stones = self.heaps[at];
        let most = self.variant.most().unwrap_or(MOST_STONES);
        let count = take.count();
        if stones == 0 {
            return Err(IllegalTake::EmptyHeap);
        }
        if count == 0 {
            return Err(IllegalTake::NoStones);
        }
        if self.variant.has_gaps() && !self.variant.allows(count) {
            return Err(IllegalTake::NotAllowed);
        }
        if count > most && most < stones {
            return Err(IllegalTake::OverTheMost { most });
        }
        if count > stones {
            return Err(IllegalTake::HeapHasOnly { stones });
        }
        let mut next = self.with_turn(self.turn.other());
        next.heaps[at] -= count;
        Ok(next)
    }

    fn outcome(&self) -> Option<Outcome> {
        match (self.variant.last_stone(), self.stones()) {
            (LastStone::Loses, 0) => Some(Outcome::Won(self.turn)),
            (LastStone::Loses, 1) | (LastStone::Wins, 0) => Some(Outcome::Won(self.turn.other())),
            _ => None,
        }
    }
}
