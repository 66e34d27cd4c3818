//! What one player has done in one chapter of puzzles.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::store::syntax::is_default;
use crate::store::{DamageKind, HandIn, IN_A_CHAPTER, PuzzleResult};

const MOST_STARS: u8 = IN_A_CHAPTER as u8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ChapterRecord {
    /// One for each first try, and those that were won back. Only a teacher takes one away.
    pub stars: u8,
    pub solved: PuzzleNumbers,
    /// The puzzles that had a wrong move, and those that had a hint, before they were first solved.
    #[serde(skip_serializing_if = "is_default")]
    pub missed: PuzzleNumbers,
    #[serde(skip_serializing_if = "is_default")]
    pub hinted: PuzzleNumbers,
    /// Those of `solved` that were solved under 1.1.0, which did not note how.
    #[serde(skip_serializing_if = "is_default")]
    pub unwatched: PuzzleNumbers,
    /// How many new puzzles, beyond the chapter's own, were solved, missed or skipped.
    #[serde(skip_serializing_if = "is_default")]
    pub extras: u32,
    /// How many of the last of those were right at the first try, and have won no star yet.
    #[serde(skip_serializing_if = "is_default")]
    pub run: u8,
    /// The hand-in codes that a teacher has collected.
    #[serde(skip_serializing_if = "is_default")]
    pub codes: BTreeSet<HandIn>,
}

/// Something that happens to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    WrongMove,
    Hint,
    Solved,
}

impl ChapterRecord {
    /// The fewest facts that give these results.
    pub fn of_results(results: [Option<PuzzleResult>; IN_A_CHAPTER]) -> Self {
        use PuzzleResult::{Failed, First, Hinted, Retried, Solved};
        let with = |wanted: &[PuzzleResult]| {
            let numbered = (1..).zip(results);
            let found =
                numbered.filter(|(_, result)| result.is_some_and(|it| wanted.contains(&it)));
            PuzzleNumbers::from_iter(found.map(|(number, _)| number))
        };
        Self {
            stars: with(&[First]).count(),
            solved: with(&[First, Retried, Hinted, Solved]),
            missed: with(&[Retried, Failed]),
            hinted: with(&[Hinted]),
            unwatched: with(&[Solved]),
            ..Self::default()
        }
    }

    /// `None` for a puzzle that has not been tried. Puzzles are numbered from 1.
    pub fn result(&self, number: u8) -> Option<PuzzleResult> {
        let missed = self.missed.has(number);
        let hinted = self.hinted.has(number);
        if !self.solved.has(number) {
            (missed || hinted).then_some(PuzzleResult::Failed)
        } else if self.unwatched.has(number) {
            Some(PuzzleResult::Solved)
        } else if hinted {
            Some(PuzzleResult::Hinted)
        } else if missed {
            Some(PuzzleResult::Retried)
        } else {
            Some(PuzzleResult::First)
        }
    }

    pub fn results(&self) -> [Option<PuzzleResult>; IN_A_CHAPTER] {
        std::array::from_fn(|at| self.result(at as u8 + 1))
    }

    pub fn first_tries(&self) -> u8 {
        PuzzleNumbers(self.watched().0 & !self.missed.0 & !self.hinted.0).count()
    }

    fn watched(&self) -> PuzzleNumbers {
        PuzzleNumbers(self.solved.0 & !self.unwatched.0)
    }

    /// A puzzle that is solved keeps its result.
    pub fn note(&mut self, number: u8, fact: Fact) {
        if self.solved.has(number) {
            return;
        }
        let facts = match fact {
            Fact::WrongMove => &mut self.missed,
            Fact::Hint => &mut self.hinted,
            Fact::Solved => &mut self.solved,
        };
        facts.0 |= PuzzleNumbers::from_iter([number]).0;
        if self.result(number) == Some(PuzzleResult::First) {
            self.win_stars(1);
        }
    }

    pub fn win_stars(&mut self, count: u8) {
        self.stars = self.stars.saturating_add(count).min(MOST_STARS);
    }

    /// Takes the facts of both and the larger count of stars, so the order of merges does not change
    /// a result, and merging again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        let watched = self.watched().0 | other.watched().0;
        self.solved.0 |= other.solved.0;
        self.missed.0 |= other.missed.0;
        self.hinted.0 |= other.hinted.0;
        self.unwatched.0 = self.solved.0 & !watched;
        self.stars = self.stars.max(other.stars).max(self.first_tries()).min(MOST_STARS);
        if other.extras > self.extras {
            self.extras = other.extras;
            self.run = other.run;
        }
        self.codes.extend(&other.codes);
    }
}

/// Some of a chapter's puzzles. In a file, it is the list of their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>")]
pub struct PuzzleNumbers(u16);

impl PuzzleNumbers {
    fn exists(number: u8) -> bool {
        (1..=IN_A_CHAPTER).contains(&number.into())
    }

    pub fn has(self, number: u8) -> bool {
        Self::exists(number) && self.0 & (1 << number) != 0
    }

    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }
}

/// A number that no puzzle has is left out.
impl FromIterator<u8> for PuzzleNumbers {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        let existing = numbers.into_iter().filter(|&number| Self::exists(number));
        Self(existing.fold(0, |bits, number| bits | (1 << number)))
    }
}

impl From<PuzzleNumbers> for Vec<u8> {
    fn from(numbers: PuzzleNumbers) -> Self {
        (1..=IN_A_CHAPTER as u8).filter(|&number| numbers.has(number)).collect()
    }
}

impl TryFrom<Vec<u8>> for PuzzleNumbers {
    type Error = DamageKind;

    fn try_from(numbers: Vec<u8>) -> Result<Self, DamageKind> {
        let all_exist = numbers.iter().all(|&number| Self::exists(number));
        if all_exist { Ok(numbers.into_iter().collect()) } else { Err(DamageKind::Value) }
    }
}
