//! `progress.ron`: what every player has earned, and the changes that it takes.

mod earned;
mod files;
mod record;

use std::collections::{BTreeMap, BTreeSet};

pub use earned::{Earned, Rival, Rivalry, Tally};
pub use record::{Fact, Marks, PlayerRecord, PuzzleResult};

use super::GameId;
use crate::rules::PlayerName;

/// An id matters only until the file that its change waited in is gone, so the oldest may go.
const MOST_CHANGE_IDS: usize = 1000;

/// A player of `None` is the guest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    earned: Earned,
    /// The name that each renamed player has now, since another window may still use the old one.
    renamed: BTreeMap<PlayerName, PlayerName>,
    /// Oldest first.
    changes: Vec<GameId>,
}

/// It is made once, however often it is applied. The end of a game has that game's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgressChange {
    pub id: GameId,
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// These names have just been given, so they no longer stand for a renamed player. A class that
    /// is given with one replaces any other.
    Join(Earned),
    /// Its tallies are new games.
    Add(Earned),
    /// Its tallies may have been counted already, so the larger of two counts stands.
    Merge(Earned),
    ResetTally(Rivalry),
    /// They replace those that the player has on this table.
    Marks {
        player: Option<PlayerName>,
        table: String,
        marks: Marks,
    },
    Rename {
        from: PlayerName,
        to: PlayerName,
    },
    /// With no class, they leave the one that they are in.
    Move {
        pupils: Vec<PlayerName>,
        class: Option<PlayerName>,
    },
    ClearChapter {
        player: PlayerName,
        chapter: String,
    },
    Remove(Vec<PlayerName>),
    Archive,
}

impl ProgressChange {
    /// Whether anyone would miss it. A name alone can be given again.
    pub fn matters(&self) -> bool {
        !matches!(self.entry, Entry::Join(_) | Entry::ResetTally(_))
    }
}

impl Progress {
    pub fn record(&self, player: Option<&PlayerName>) -> Option<&PlayerRecord> {
        self.earned.players.get(&player.cloned())
    }

    /// The numbers of the puzzles that a player has solved in a chapter, in ascending order.
    pub fn solved(&self, player: Option<&PlayerName>, chapter: &str) -> impl Iterator<Item = u8> {
        self.record(player).and_then(|it| it.solved.get(chapter)).into_iter().flatten().copied()
    }

    /// What to call a player: the first name that a class list gave, in a column of its own or beside
    /// a surname in capitals. Otherwise it is the whole name.
    pub fn first_name(&self, name: &PlayerName) -> String {
        let listed = self.record(Some(name)).and_then(|record| record.first_name.as_ref());
        if let Some(first) = listed.filter(|first| name.as_str().contains(first.as_str())) {
            return first.to_string();
        }
        let is_in_capitals = |word: &&str| {
            word.matches(char::is_uppercase).count() > 1 && !word.contains(char::is_lowercase)
        };
        let rest: Vec<&str> = name.as_str().split(' ').filter(|it| !is_in_capitals(it)).collect();
        let rest = rest.join(" ");
        if rest.contains(char::is_lowercase) { rest } else { name.to_string() }
    }

    pub fn class_of(&self, player: &PlayerName) -> Option<&PlayerName> {
        self.record(Some(player))?.class.as_ref()
    }

    /// In alphabetical order.
    pub fn classes(&self) -> Vec<PlayerName> {
        let all: BTreeSet<_> =
            self.earned.players.values().filter_map(|it| it.class.as_ref()).collect();
        all.into_iter().cloned().collect()
    }

    /// In alphabetical order.
    pub fn pupils_of(&self, class: &PlayerName) -> Vec<PlayerName> {
        let members = self.earned.players.iter().filter(|(_, it)| it.class.as_ref() == Some(class));
        members.filter_map(|(player, _)| player.clone()).collect()
    }

    /// Another player for whom this hand-in code was collected.
    pub fn other_holder(&self, code: &str, player: &PlayerName) -> Option<&PlayerName> {
        let holds = |record: &PlayerRecord| record.codes.values().any(|codes| codes.contains(code));
        let holders = self.earned.players.iter().filter(|(_, record)| holds(record));
        holders.filter_map(|(other, _)| other.as_ref()).find(|&other| other != player)
    }

    pub fn has_beaten(&self, player: Option<&PlayerName>, table: &str, level: &str) -> bool {
        self.record(player).and_then(|it| it.beaten.get(table)).is_some_and(|it| it.contains(level))
    }

    pub fn marks(&self, player: Option<&PlayerName>, table: &str) -> Option<&Marks> {
        self.record(player)?.strips.get(table)
    }

    /// With the wins in the order that `rivalry` has the two in.
    pub fn tally(&self, rivalry: &Rivalry) -> Tally {
        let (kept_as, _) = rivalry.clone().in_order(Tally::default());
        let tally = self.earned.tallies.get(&kept_as).copied().unwrap_or_default();
        rivalry.clone().in_order(tally).1
    }

    pub fn rivalries(&self) -> impl Iterator<Item = &Rivalry> {
        self.earned.tallies.keys()
    }

    /// Everyone who has a record, the guest first.
    pub fn players(&self) -> impl Iterator<Item = Option<&PlayerName>> {
        self.earned.players.keys().map(Option::as_ref)
    }

    pub fn earned(&self) -> &Earned {
        &self.earned
    }

    /// All that is earned by the players who are `wanted`.
    pub fn earned_by(&self, wanted: impl Fn(&PlayerName) -> bool) -> Earned {
        self.earned.clone().take(wanted)
    }

    /// The new name of a player who was renamed.
    pub fn renamed(&self, name: &PlayerName) -> Option<&PlayerName> {
        self.renamed.get(name)
    }

    pub fn holds(&self, change: GameId) -> bool {
        self.changes.contains(&change)
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        if self.holds(change.id) {
            return;
        }
        self.changes.push(change.id);
        self.take(&change.entry);
    }

    pub(super) fn take(&mut self, entry: &Entry) {
        let Self { earned, renamed, .. } = self;
        let current = |name: &PlayerName| renamed.get(name).unwrap_or(name).clone();
        match entry {
            Entry::Join(players) => {
                renamed.retain(|old, _| !players.players.contains_key(&Some(old.clone())));
                earned.absorb(players, u32::max, PlayerName::clone);
                for (player, given) in players.players.iter().filter(|(_, it)| it.class.is_some()) {
                    earned
                        .players
                        .entry(player.clone())
                        .or_default()
                        .class
                        .clone_from(&given.class);
                }
            }
            Entry::Add(more) => earned.absorb(more, u32::saturating_add, current),
            Entry::Merge(more) => earned.absorb(more, u32::max, current),
            Entry::ResetTally(rivalry) => {
                earned.tallies.remove(&rivalry.clone().in_order(Tally::default()).0);
            }
            Entry::Marks { player, table, marks } => {
                let record = earned.players.entry(player.as_ref().map(current)).or_default();
                record.strips.insert(table.clone(), marks.clone());
            }
            Entry::Rename { from, to } => self.rename(from, to),
            Entry::Move { pupils, class } => {
                for pupil in pupils {
                    earned.players.entry(Some(current(pupil))).or_default().class.clone_from(class);
                }
            }
            Entry::ClearChapter { player, chapter } => {
                if let Some(record) = earned.players.get_mut(&Some(current(player))) {
                    record.clear_chapter(chapter);
                }
            }
            Entry::Remove(gone) => drop(earned.take(|name| gone.contains(name))),
            Entry::Archive => drop(earned.take(|_| true)),
        }
    }

    #[must_use]
    pub fn after<'a>(&self, changes: impl IntoIterator<Item = &'a ProgressChange>) -> Self {
        let mut changed = self.clone();
        changes.into_iter().for_each(|change| changed.apply(change));
        changed
    }

    /// Forgets the oldest changes' ids, but for those that `still_waits` in a file.
    pub fn forget_old_changes(&mut self, still_waits: impl Fn(GameId) -> bool) {
        let old = ..self.changes.len().saturating_sub(MOST_CHANGE_IDS);
        self.changes.extract_if(old, |id| !still_waits(*id)).for_each(drop);
    }

    /// Whether anyone who is here is missing from `later`.
    pub fn loses_a_player_in(&self, later: &Self) -> bool {
        self.players().any(|player| later.record(player).is_none())
    }

    fn rename(&mut self, from: &PlayerName, to: &PlayerName) {
        let rename = |name: &PlayerName| if name == from { to.clone() } else { name.clone() };
        let own = self.earned.take(|name| name == from);
        self.earned.absorb(&own, u32::saturating_add, rename);
        self.renamed.values_mut().for_each(|name| *name = rename(name));
        self.renamed.insert(from.clone(), to.clone());
        self.renamed.remove(to);
    }
}
