//! How far a player has got. A player of `None` is the guest.

use super::puzzles::{Chapter, IN_A_CHAPTER};
use crate::rules::{PlayerName, Scoreboard};
use crate::store::{Fact, Progress, PuzzleResult};

pub const ALL_PUZZLES: usize = Chapter::ALL.len() * IN_A_CHAPTER;

/// A chapter is understood with this many of its own puzzles right at the first try.
pub const FIRST_TRIES_NEEDED: usize = 10;
/// It also is after this many new puzzles in a row that were, so that a slow start is never final.
pub const RUN_NEEDED: usize = 12;

pub fn result(
    progress: &Progress,
    player: Option<&PlayerName>,
    chapter: Chapter,
    number: u8,
) -> Option<PuzzleResult> {
    progress.record(player)?.result(chapter.code(), number)
}

pub fn first_tries(progress: &Progress, player: Option<&PlayerName>, chapter: Chapter) -> usize {
    let is_first =
        |&number: &u8| result(progress, player, chapter, number) == Some(PuzzleResult::First);
    (1..=IN_A_CHAPTER as u8).filter(is_first).count()
}

pub fn is_understood(progress: &Progress, player: Option<&PlayerName>, chapter: Chapter) -> bool {
    first_tries(progress, player, chapter) >= FIRST_TRIES_NEEDED
        || progress.record(player).is_some_and(|record| record.runs.contains(chapter.code()))
}

/// The new puzzles of a chapter that have been solved in a row at the first try.
#[derive(Clone, Copy, Debug, Default)]
pub struct Run {
    length: usize,
    /// Whether the puzzle in hand has had a wrong move or a hint.
    is_spoilt: bool,
}

impl Run {
    pub fn length(self) -> usize {
        self.length
    }

    pub fn is_long_enough(self) -> bool {
        self.length >= RUN_NEEDED
    }

    pub fn begin_puzzle(&mut self) {
        self.is_spoilt = false;
    }

    pub fn note(&mut self, fact: Fact) {
        match fact {
            Fact::WrongMove | Fact::Hint => *self = Self { length: 0, is_spoilt: true },
            Fact::Solved => self.length += usize::from(!self.is_spoilt),
        }
    }
}

/// The numbers of a chapter's solved puzzles, from 1, in ascending order.
pub fn solved_in(progress: &Progress, player: Option<&PlayerName>, chapter: Chapter) -> Vec<u8> {
    let exists = |&number: &u8| (1..=IN_A_CHAPTER).contains(&number.into());
    progress.solved(player, chapter.code()).filter(exists).collect()
}

pub fn first_unsolved(
    progress: &Progress,
    player: Option<&PlayerName>,
    chapter: Chapter,
) -> Option<u8> {
    let solved = solved_in(progress, player, chapter);
    (1..=IN_A_CHAPTER as u8).find(|number| !solved.contains(number))
}

pub fn solved_in_all(progress: &Progress, player: Option<&PlayerName>) -> usize {
    Chapter::ALL.iter().map(|&chapter| solved_in(progress, player, chapter).len()).sum()
}

/// Everyone whom a teacher may ask about: the known players, with or without a solved puzzle, and
/// any others who have one, in alphabetical order. The guest comes last, if they have solved any. With
/// a `class`, it is its pupils alone.
pub fn roll(
    progress: &Progress,
    known: &Scoreboard,
    class: Option<&PlayerName>,
) -> Vec<Option<PlayerName>> {
    if let Some(class) = class {
        return progress.pupils_of(class).into_iter().map(Some).collect();
    }
    let others = progress.players().flatten().filter(|name| known.player(name).is_none());
    let mut names: Vec<&PlayerName> =
        known.players().iter().map(|it| it.name()).chain(others).collect();
    names.sort();
    let guest = (solved_in_all(progress, None) > 0).then_some(None);
    names.into_iter().map(Some).chain(guest).map(Option::<&_>::cloned).collect()
}

/// The puzzle that most of these pupils missed at the first try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MostMissed {
    pub number: u8,
    pub missed: usize,
    pub tried: usize,
}

/// Of two that as many missed, the earlier. `None` if nobody missed any.
pub fn most_missed(
    progress: &Progress,
    pupils: &[Option<PlayerName>],
    chapter: Chapter,
) -> Option<MostMissed> {
    let count = |number| {
        let results =
            pupils.iter().filter_map(|pupil| result(progress, pupil.as_ref(), chapter, number));
        let known: Vec<_> = results.filter(|&it| it != PuzzleResult::Solved).collect();
        let missed = known.iter().filter(|&&it| it != PuzzleResult::First).count();
        MostMissed { number, missed, tried: known.len() }
    };
    (1..=IN_A_CHAPTER as u8).rev().map(count).filter(|it| it.missed > 0).max_by_key(|it| it.missed)
}
