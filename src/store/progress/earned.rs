//! What players have earned besides scores: puzzles, opponents beaten, and tallies. Chapters, tables
//! and levels go by their codes, and one that this version does not know is kept as it is.

use std::collections::BTreeMap;

use super::record::PlayerRecord;
use crate::rules::PlayerName;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    Person(PlayerName),
    Guest,
    /// At the level with this code.
    Computer(String),
}

/// Two who play each other on one table.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rivalry {
    pub table: String,
    pub between: [Rival; 2],
}

impl Rivalry {
    /// A tally belongs to a pair whoever sits where, so it is kept with the two in order.
    pub(super) fn in_order(mut self, mut tally: Tally) -> (Self, Tally) {
        if self.between[0] > self.between[1] {
            self.between.reverse();
            tally.wins.reverse();
        }
        (self, tally)
    }

    fn names(&self) -> impl Iterator<Item = &PlayerName> {
        self.between.iter().filter_map(|rival| match rival {
            Rival::Person(name) => Some(name),
            Rival::Guest | Rival::Computer(_) => None,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The games that each of the two has won.
    pub wins: [u32; 2],
    pub draws: u32,
}

/// How two counts of the same thing become one.
pub(super) type Combine = fn(u32, u32) -> u32;

/// A player of `None` is the guest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Earned {
    pub(in crate::store) players: BTreeMap<Option<PlayerName>, PlayerRecord>,
    pub(super) tallies: BTreeMap<Rivalry, Tally>,
}

impl Earned {
    #[must_use]
    pub fn with_record(mut self, player: Option<PlayerName>, record: &PlayerRecord) -> Self {
        self.players.entry(player).or_default().absorb(record);
        self
    }

    #[must_use]
    pub fn with_tally(mut self, rivalry: Rivalry, tally: Tally) -> Self {
        self.count(rivalry, tally, u32::saturating_add);
        self
    }

    /// Adds `other`, with each of its names changed by `rename`.
    pub(super) fn absorb(
        &mut self,
        other: &Self,
        combine: Combine,
        rename: impl Fn(&PlayerName) -> PlayerName,
    ) {
        for (player, record) in &other.players {
            self.players.entry(player.as_ref().map(&rename)).or_default().absorb(record);
        }
        for (rivalry, &tally) in &other.tallies {
            let between = rivalry.between.clone().map(|rival| match rival {
                Rival::Person(name) => Rival::Person(rename(&name)),
                nameless => nameless,
            });
            self.count(Rivalry { table: rivalry.table.clone(), between }, tally, combine);
        }
    }

    /// Takes out the players who are `wanted`, with every tally that one of them has a part in.
    pub(super) fn take(&mut self, wanted: impl Fn(&PlayerName) -> bool) -> Self {
        let players = self.players.extract_if(.., |player, _| player.as_ref().is_some_and(&wanted));
        let tallies = self.tallies.extract_if(.., |rivalry, _| rivalry.names().any(&wanted));
        Self { players: players.collect(), tallies: tallies.collect() }
    }

    /// Of two players who were merged, there is no tally against each other.
    fn count(&mut self, rivalry: Rivalry, tally: Tally, combine: Combine) {
        let (rivalry, tally) = rivalry.in_order(tally);
        let [first, second] = &rivalry.between;
        if tally == Tally::default() || (first == second && *first != Rival::Guest) {
            return;
        }
        let known = self.tallies.entry(rivalry).or_default();
        known.wins = [0, 1].map(|side| combine(known.wins[side], tally.wins[side]));
        known.draws = combine(known.draws, tally.draws);
    }
}
