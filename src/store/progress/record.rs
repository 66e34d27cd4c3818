//! One player's puzzles and opponents. It only ever gains facts, so two merge by taking both's.

use std::collections::{BTreeMap, BTreeSet};

use crate::rules::PlayerName;

/// The numbers of some puzzles, from 1, under each chapter.
type Puzzles = BTreeMap<String, BTreeSet<u8>>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerRecord {
    /// What a class list gave.
    pub first_name: Option<PlayerName>,
    /// A class is named as a player is, and exists for as long as it has a pupil.
    pub class: Option<PlayerName>,
    /// What sets their hand-in codes apart from another's with the same results.
    pub number: Option<u16>,
    /// The codes that were collected for them, under each chapter.
    pub codes: BTreeMap<String, BTreeSet<String>>,
    pub solved: Puzzles,
    /// Those of `solved` whose wrong moves and hints were noted, which format 2 did not do.
    pub watched: Puzzles,
    pub missed: Puzzles,
    pub hinted: Puzzles,
    /// The chapters in which a run of new puzzles was solved at the first try.
    pub runs: BTreeSet<String>,
    /// The levels beaten without help, under each table.
    pub beaten: BTreeMap<String, BTreeSet<String>>,
    /// The steps of the path that were passed, and that no puzzle or opponent tells of.
    pub steps: BTreeSet<String>,
    /// Find the trick, under each table. These alone can change, by [`Entry::Marks`](super::Entry).
    pub strips: BTreeMap<String, Marks>,
}

/// Where a search for the trick of one table stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub winning: BTreeSet<u8>,
    pub losing: BTreeSet<u8>,
    /// The games won against the computer.
    pub wins: u8,
}

/// Something that happens to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    WrongMove,
    Hint,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleResult {
    /// Solved with no wrong move and no hint.
    First,
    /// Solved after a wrong move, with no hint.
    Retried,
    Hinted,
    /// A wrong move or a hint, and not yet solved.
    Failed,
    /// Solved, and it is not known how.
    Solved,
}

impl PuzzleResult {
    pub const ALL: [Self; 5] =
        [Self::First, Self::Retried, Self::Hinted, Self::Failed, Self::Solved];

    /// The word that an export has for it, in every language.
    pub const fn code(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Retried => "retried",
            Self::Hinted => "hinted",
            Self::Failed => "failed",
            Self::Solved => "solved",
        }
    }
}

impl PlayerRecord {
    /// A record of the fewest facts that give this result.
    pub fn of_result(chapter: &str, number: u8, result: PuzzleResult) -> Self {
        let mut record = Self::of(chapter, number, Fact::Solved);
        match result {
            PuzzleResult::First => {}
            PuzzleResult::Retried => record.absorb(&Self::of(chapter, number, Fact::WrongMove)),
            PuzzleResult::Hinted => record.absorb(&Self::of(chapter, number, Fact::Hint)),
            PuzzleResult::Failed => record = Self::of(chapter, number, Fact::WrongMove),
            PuzzleResult::Solved => record.watched.clear(),
        }
        record
    }

    /// A record of this one fact.
    pub fn of(chapter: &str, number: u8, fact: Fact) -> Self {
        let puzzle = || Puzzles::from([(chapter.to_owned(), BTreeSet::from([number]))]);
        match fact {
            Fact::WrongMove => Self { missed: puzzle(), ..Self::default() },
            Fact::Hint => Self { hinted: puzzle(), ..Self::default() },
            Fact::Solved => Self { solved: puzzle(), watched: puzzle(), ..Self::default() },
        }
    }

    /// `None` for a puzzle that has not been tried.
    pub fn result(&self, chapter: &str, number: u8) -> Option<PuzzleResult> {
        let has = |puzzles: &Puzzles| puzzles.get(chapter).is_some_and(|it| it.contains(&number));
        let (missed, hinted) = (has(&self.missed), has(&self.hinted));
        match (has(&self.solved), has(&self.watched)) {
            (false, _) => (missed || hinted).then_some(PuzzleResult::Failed),
            (true, false) => Some(PuzzleResult::Solved),
            _ if hinted => Some(PuzzleResult::Hinted),
            _ if missed => Some(PuzzleResult::Retried),
            _ => Some(PuzzleResult::First),
        }
    }

    pub fn absorb(&mut self, other: &Self) {
        self.first_name = self.first_name.take().or(other.first_name.clone());
        self.class = self.class.take().or(other.class.clone());
        self.number = self.number.or(other.number);
        unite(&mut self.codes, &other.codes);
        unite(&mut self.solved, &other.solved);
        unite(&mut self.watched, &other.watched);
        unite(&mut self.missed, &other.missed);
        unite(&mut self.hinted, &other.hinted);
        unite(&mut self.beaten, &other.beaten);
        self.runs.extend(other.runs.iter().cloned());
        self.steps.extend(other.steps.iter().cloned());
        for (table, marks) in &other.strips {
            self.strips.entry(table.clone()).or_insert_with(|| marks.clone());
        }
    }

    pub fn clear_chapter(&mut self, chapter: &str) {
        for puzzles in [&mut self.solved, &mut self.watched, &mut self.missed, &mut self.hinted] {
            puzzles.remove(chapter);
        }
        self.runs.remove(chapter);
        self.codes.remove(chapter);
    }

    /// Drops all that it says of the puzzles that `other` has solved.
    pub fn leave_out_solved_in(&mut self, other: &Self) {
        for puzzles in [&mut self.solved, &mut self.watched, &mut self.missed, &mut self.hinted] {
            puzzles.retain(|chapter, numbers| {
                numbers
                    .retain(|it| !other.solved.get(chapter).is_some_and(|done| done.contains(it)));
                !numbers.is_empty()
            });
        }
    }
}

fn unite<T: Ord + Clone>(
    own: &mut BTreeMap<String, BTreeSet<T>>,
    other: &BTreeMap<String, BTreeSet<T>>,
) {
    for (code, members) in other {
        own.entry(code.clone()).or_default().extend(members.iter().cloned());
    }
}
