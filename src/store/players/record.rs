//! All that one person has earned.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::ChapterRecord;
use crate::rules::ScoreHistory;
use crate::store::syntax::is_default;
use crate::store::{Chapter, PlayerId};
use crate::strategy::Level;

/// Whoever plays, other than the computer.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Person {
    /// Anyone who gave no name.
    #[default]
    Guest,
    Player(PlayerId),
}

impl Person {
    pub fn id(self) -> Option<PlayerId> {
        match self {
            Self::Guest => None,
            Self::Player(id) => Some(id),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Record {
    /// Classic Nim's.
    #[serde(with = "ScoresInFile", skip_serializing_if = "is_default")]
    pub scores: ScoreHistory,
    #[serde(skip_serializing_if = "is_default")]
    pub chapters: BTreeMap<Chapter, ChapterRecord>,
    /// The levels that were beaten without help.
    #[serde(skip_serializing_if = "is_default")]
    pub beaten: BTreeSet<(TableId, LevelId)>,
    /// Two players each have their own side of the tally between them.
    #[serde(skip_serializing_if = "is_default")]
    pub tallies: BTreeMap<(TableId, Rival), Tally>,
    #[serde(skip_serializing_if = "is_default")]
    pub steps: BTreeSet<StepId>,
    /// Find the trick.
    #[serde(skip_serializing_if = "is_default")]
    pub strips: BTreeMap<StripTable, Marks>,
    /// The step that the adaptive level has reached against this person.
    #[serde(skip_serializing_if = "is_default")]
    pub ladder: BTreeMap<GameKind, u8>,
    /// What sets their hand-in codes apart from another's with the same results.
    #[serde(skip_serializing_if = "is_default")]
    pub number: Option<u16>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ScoreHistory", deny_unknown_fields)]
struct ScoresInFile {
    last: u32,
    best: u32,
    #[serde(default)]
    wins: u32,
    #[serde(default)]
    last_at: u64,
    #[serde(default)]
    best_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum GameKind {
    Xo,
    Nim,
}

/// What tallies and opponents beaten are kept under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum TableId {
    Xo3,
    Xo4,
    Xo5,
    NimClassic,
    Marienbad,
    Sticks,
    Tokens,
    Race,
    NimCustom,
}

/// A [`Level`] without the adaptive level's step, which belongs to the person that it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum LevelId {
    Easy,
    Medium,
    Hard,
    Perfect,
    Adaptive,
}

impl From<Level> for LevelId {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
            Level::Perfect => Self::Perfect,
            Level::Adaptive(_) => Self::Adaptive,
        }
    }
}

impl From<LevelId> for Level {
    fn from(level: LevelId) -> Self {
        match level {
            LevelId::Easy => Self::Easy,
            LevelId::Medium => Self::Medium,
            LevelId::Hard => Self::Hard,
            LevelId::Perfect => Self::Perfect,
            LevelId::Adaptive => Self::ADAPTIVE,
        }
    }
}

/// A step of the path that no puzzle or opponent tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum StepId {
    Trick,
    Proof,
}

/// Whom a tally is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rival {
    Player(PlayerId),
    Guest,
    Computer(LevelId),
}

impl From<Person> for Rival {
    fn from(person: Person) -> Self {
        person.id().map_or(Self::Guest, Self::Player)
    }
}

/// Between two guests, `won` counts the first seat's wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

impl Tally {
    /// As the other side counts it.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { won: self.lost, lost: self.won, drawn: self.drawn }
    }

    /// Who keeps these games, against whom, and as they count them. `self` is as the first of the two
    /// counts. The guest is anyone, so only the player keeps a tally between the two.
    pub fn sides(self, [first, second]: [Rival; 2]) -> Vec<(Person, Rival, Self)> {
        let mut sides = Vec::new();
        for (own, other, games) in [(first, second, self), (second, first, self.reversed())] {
            match (own, other) {
                (Rival::Player(id), _) => sides.push((Person::Player(id), other, games)),
                (Rival::Guest, Rival::Guest) => return vec![(Person::Guest, other, games)],
                (Rival::Guest, Rival::Computer(_)) => sides.push((Person::Guest, other, games)),
                (Rival::Guest, Rival::Player(_)) | (Rival::Computer(_), _) => {}
            }
        }
        sides
    }

    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        self.combined(other, u32::saturating_add)
    }

    /// What it has more than `other`.
    #[must_use]
    pub fn beyond(self, other: Self) -> Self {
        self.combined(other, u32::saturating_sub)
    }

    fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self {
            won: combine(self.won, other.won),
            lost: combine(self.lost, other.lost),
            drawn: combine(self.drawn, other.drawn),
        }
    }
}

/// A table of one heap, in Find the trick.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StripTable {
    pub heap: u8,
    pub last_wins: bool,
    pub takes: Vec<u8>,
}

/// Where a search for the trick of one table stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marks {
    pub winning: BTreeSet<u8>,
    pub losing: BTreeSet<u8>,
    /// The games won against the computer.
    pub wins: u8,
}

impl Record {
    pub fn empty() -> &'static Self {
        static EMPTY: LazyLock<Record> = LazyLock::new(Record::default);
        &EMPTY
    }

    pub fn chapter(&self, chapter: Chapter) -> &ChapterRecord {
        static UNTRIED: LazyLock<ChapterRecord> = LazyLock::new(ChapterRecord::default);
        self.chapters.get(&chapter).unwrap_or(&UNTRIED)
    }

    pub fn stars(&self) -> usize {
        self.chapters.values().map(|chapter| usize::from(chapter.stars)).sum()
    }

    pub fn solved(&self) -> usize {
        self.chapters.values().map(|chapter| usize::from(chapter.solved.count())).sum()
    }

    pub fn has_beaten(&self, table: TableId, level: Level) -> bool {
        self.beaten.contains(&(table, level.into()))
    }

    /// The numbers of their own hand-in codes, and of those that were collected for them.
    pub fn code_numbers(&self) -> impl Iterator<Item = u16> {
        let collected = self.chapters.values().flat_map(|chapter| &chapter.codes);
        collected.map(|code| code.number).chain(self.number)
    }

    pub fn count(&mut self, table: TableId, rival: Rival, games: Tally) {
        if games != Tally::default() {
            let tally = self.tallies.entry((table, rival)).or_default();
            *tally = tally.plus(games);
        }
    }

    /// The tallies, with those against players who are now one added up. `main_id` gives the id that
    /// a player goes by.
    pub fn tallies_by(
        &self,
        main_id: impl Fn(PlayerId) -> PlayerId,
    ) -> BTreeMap<(TableId, Rival), Tally> {
        let mut summed = Self::default();
        for (&(table, rival), &tally) in &self.tallies {
            match rival {
                Rival::Player(id) => summed.count(table, Rival::Player(main_id(id)), tally),
                Rival::Guest | Rival::Computer(_) => summed.count(table, rival, tally),
            }
        }
        summed.tallies
    }

    /// Adds a record of other games by the same person, so wins and tallies are summed.
    pub fn add(&mut self, other: &Self) {
        self.scores.add(other.scores);
        for (&(table, rival), &tally) in &other.tallies {
            self.count(table, rival, tally);
        }
        self.merge_all_but_counts(other);
    }

    /// Adds a record whose games may be counted here already, so the larger of two counts stands.
    pub fn merge(&mut self, other: &Self, main_id: impl Fn(PlayerId) -> PlayerId) {
        self.scores.merge(other.scores);
        let own = self.tallies_by(&main_id);
        for ((table, rival), theirs) in other.tallies_by(&main_id) {
            let own = own.get(&(table, rival)).copied().unwrap_or_default();
            self.count(table, rival, theirs.beyond(own));
        }
        self.merge_all_but_counts(other);
    }

    fn merge_all_but_counts(&mut self, other: &Self) {
        // Every field is named, so that a new one must be given a rule. A count gets its own in
        // both `add` and `merge`.
        let Self { scores: _, tallies: _, chapters, beaten, steps, strips, ladder, number } = other;
        for (&chapter, theirs) in chapters {
            self.chapters.entry(chapter).or_default().merge(theirs);
        }
        self.beaten.extend(beaten);
        self.steps.extend(steps);
        for (table, marks) in strips {
            self.strips.entry(table.clone()).or_insert_with(|| marks.clone());
        }
        for (&game, &step) in ladder {
            self.ladder.entry(game).or_insert(step);
        }
        self.number = self.number.or(*number);
    }
}
