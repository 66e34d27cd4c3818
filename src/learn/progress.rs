//! How far a person has got in a chapter. "Passed", which a teacher reads as "understood", is defined
//! here and nowhere else.

use super::puzzles::{Chapter, IN_A_CHAPTER};
use crate::rules::PlayerName;
use crate::store::{Gain, Person, PuzzleResult, Record, Roster};

pub const ALL_PUZZLES: usize = Chapter::ALL.len() * IN_A_CHAPTER;

pub const STARS_TO_PASS: u8 = 10;
const PUZZLES_FOR_A_MISSING_STAR: u8 = 2;
const LONGEST_RUN: u8 = 12;

pub fn is_passed(record: &Record, chapter: Chapter) -> bool {
    record.chapter(chapter).stars >= STARS_TO_PASS
}

/// How many new puzzles in a row, at the first try, win the stars that a chapter lacks to be passed.
/// Each new puzzle before the run adds one, or guessing would only have to go on. Once the chapter
/// is passed, each new puzzle wins a star.
pub fn run_needed(record: &Record, chapter: Chapter) -> u8 {
    let chapter = record.chapter(chapter);
    let missing = STARS_TO_PASS.saturating_sub(chapter.stars);
    if missing == 0 {
        return 1;
    }
    let before_the_run = chapter.extras.saturating_sub(chapter.run.into());
    let added = u8::try_from(before_the_run).unwrap_or(u8::MAX);
    (missing * PUZZLES_FOR_A_MISSING_STAR).saturating_add(added).min(LONGEST_RUN)
}

/// A chapter's stars, with the part of the missing ones that the run under way has earned.
pub fn stars_filling(record: &Record, chapter: Chapter) -> f32 {
    let (stars, run) = (record.chapter(chapter).stars, record.chapter(chapter).run);
    let share = (f32::from(run) / f32::from(run_needed(record, chapter))).min(1.0);
    f32::from(stars) + share * f32::from(STARS_TO_PASS.saturating_sub(stars))
}

/// What a new puzzle comes to. A wrong move, a hint and a skip are each a miss.
pub fn extra_puzzle(record: &Record, chapter: Chapter, is_first_try: bool) -> Gain {
    let before = record.chapter(chapter);
    let run = if is_first_try { before.run.saturating_add(1) } else { 0 };
    if run < run_needed(record, chapter) {
        return Gain::ExtraPuzzle { chapter, run, stars: 0 };
    }
    let goal = before.stars.saturating_add(1).clamp(STARS_TO_PASS, IN_A_CHAPTER as u8);
    Gain::ExtraPuzzle { chapter, run: 0, stars: goal.saturating_sub(before.stars) }
}

pub fn first_unsolved(record: &Record, chapter: Chapter) -> Option<u8> {
    (1..=IN_A_CHAPTER as u8).find(|&number| !record.chapter(chapter).solved.has(number))
}

/// The puzzle that most of some pupils missed at the first try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MostMissed {
    pub number: u8,
    pub missed: usize,
    pub tried: usize,
}

/// Of two that as many missed, the earlier. `None` if nobody missed any.
pub fn most_missed(pupils: &[&Record], chapter: Chapter) -> Option<MostMissed> {
    let count = |number| {
        let results = pupils.iter().filter_map(|pupil| pupil.chapter(chapter).result(number));
        let known: Vec<_> = results.filter(|&it| it != PuzzleResult::Solved).collect();
        let missed = known.iter().filter(|&&it| it != PuzzleResult::First).count();
        MostMissed { number, missed, tried: known.len() }
    };
    (1..=IN_A_CHAPTER as u8).rev().map(count).filter(|it| it.missed > 0).max_by_key(|it| it.missed)
}

/// Everyone whom a teacher may ask about: a class's pupils or, with no class, every player, and last
/// the guest if they have solved anything.
pub fn people_to_report(roster: &Roster, class: Option<&PlayerName>) -> Vec<Person> {
    let has_guest = class.is_none() && roster.record(Person::Guest).solved() > 0;
    let pupils = roster.pupils_of(class).map(|pupil| pupil.person());
    pupils.chain(has_guest.then_some(Person::Guest)).collect()
}

/// Where a pupil stands in a chapter, for a teacher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Understanding {
    NotYet,
    Understood,
    NothingHandedIn,
}

impl Understanding {
    pub const ALL: [Self; 3] = [Self::NotYet, Self::Understood, Self::NothingHandedIn];

    pub fn of(record: &Record, chapter: Chapter) -> Self {
        if is_passed(record, chapter) {
            Self::Understood
        } else if record.chapter(chapter).results().iter().any(Option::is_some) {
            Self::NotYet
        } else {
            Self::NothingHandedIn
        }
    }
}

/// The result that has cost a pupil the most stars in a chapter, with how many puzzles have it. `None`
/// is that of the puzzles that were not tried.
pub fn main_obstacle(record: &Record, chapter: Chapter) -> (Option<PuzzleResult>, usize) {
    use PuzzleResult::{Failed, Hinted, Retried, Solved};
    let results = record.chapter(chapter).results();
    let count = |result| (result, results.iter().filter(|&&it| it == result).count());
    // Of two that come as often, the later is taken.
    let counts = [Some(Solved), None, Some(Retried), Some(Hinted), Some(Failed)].map(count);
    counts.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default()
}
