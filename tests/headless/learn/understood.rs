//! A puzzle's result, and that only someone who knows a chapter's rule is said to understand it.

use std::collections::HashMap;

use rand::RngExt;
use xo_nim::learn::hand_in::HandIn;
use xo_nim::learn::path::{PathProgress, PathStep};
use xo_nim::learn::progress::{extra_puzzle, is_passed};
use xo_nim::learn::puzzles::{Chapter, IN_A_CHAPTER, Puzzle, PuzzleSet};
use xo_nim::store::{Fact, Gain, PuzzleResult, Record};
use xo_nim::strategy::{Analysis, Generator, Level, Solved, StopFlag, Value};

use crate::play::session::{open, solve};
use crate::strategy::habits::{Habit, NIM_HABITS, XO_HABITS};
use crate::support::{Data, dice};

const PUPILS: u64 = 300;
/// How many new puzzles a guesser tries.
const TRIES: [usize; 3] = [30, 300, 3000];
/// A habit's chance of solving a puzzle is taken from this many tries.
const SAMPLES: u32 = 200;

#[test]
fn a_result_follows_from_what_happened_until_the_puzzle_was_first_solved() {
    use Fact::{Hint, Solved, WrongMove};
    let data = Data::new();
    data.write(
        "progress.ron",
        r#"(version: 2, players: [(player: None, solved: {"xo-win": [7]})])"#,
    );
    let cases: [(&[Fact], _); 7] = [
        (&[Solved, WrongMove, Hint], Some(PuzzleResult::First)),
        (&[WrongMove, Solved, Solved], Some(PuzzleResult::Retried)),
        (&[WrongMove, Hint, Solved], Some(PuzzleResult::Hinted)),
        (&[Hint], Some(PuzzleResult::Failed)),
        (&[WrongMove], Some(PuzzleResult::Failed)),
        (&[], None),
        (&[Solved], Some(PuzzleResult::Solved)),
    ];
    for (number, (facts, expected)) in (1..).zip(cases) {
        // A restart comes between any two.
        facts.iter().for_each(|&fact| open(&data).earn(Gain::Puzzle(Chapter::XoWin, number, fact)));
        assert_eq!(open(&data).record().chapter(Chapter::XoWin).result(number), expected);
    }
}

#[test]
fn skipping_new_puzzles_never_passes_a_chapter() {
    let mut record = Record::default();
    for number in 0..10 * IN_A_CHAPTER {
        record.apply(&extra_puzzle(&record, Chapter::XoWin, number % IN_A_CHAPTER < 3), 0);
    }
    assert_eq!((record.stars(), is_passed(&record, Chapter::XoWin)), (0, false));
}

#[test]
fn a_run_of_two_for_each_missing_star_grows_by_what_was_missed_and_outlives_restarts() {
    let data = Data::new();
    solve(&mut open(&data), 1..=8);
    let tries = [true, false, true, true, true, true, true, true, true, true, true];
    let stars = tries.map(|is_first_try| {
        let mut session = open(&data);
        session.earn(extra_puzzle(session.record(), Chapter::XoWin, is_first_try));
        let (record, step) = (session.record(), PathStep::Chapter(Chapter::XoWin));
        let is_passed = PathProgress { record, has_coach: true }.has_passed(step);
        let is_understood = HandIn::of(record, Chapter::XoWin).is_understood;
        assert_eq!([is_passed, is_understood], [record.stars() >= 10; 2]);
        record.stars()
    });
    assert_eq!(stars, [8, 8, 8, 8, 8, 8, 8, 10, 11, 12, 12]);
}

#[test]
fn a_pupil_without_the_coach_counts_the_same_steps_as_the_teacher() {
    let mut record = Record::default();
    record.apply(&Gain::ExtraPuzzle { chapter: Chapter::XoWin, run: 0, stars: 10 }, 0);
    for has_coach in [false, true] {
        assert_eq!(PathProgress { record: &record, has_coach }.passed_steps(), (1, 16));
    }
}

/// Whether a habit solves a puzzle with no wrong move. `known` saves solving a position twice.
fn solves<G: Solved + std::hash::Hash + Eq>(
    mut position: G,
    habit: Habit<G>,
    dice: &mut Generator,
    known: &mut HashMap<G, Analysis<G>>,
) -> bool {
    let mut last = None;
    loop {
        let analysis = known.entry(position).or_insert_with(|| Analysis::of(position).unwrap());
        let chosen = habit(position, last, dice);
        if analysis.value_of(chosen) != Some(analysis.value) {
            return false;
        }
        position = position.play(chosen).unwrap();
        if analysis.value != Value::Win || position.outcome().is_some() {
            return true;
        }
        last = Level::reply_in_a_puzzle(position, 1, dice.random(), &StopFlag::never());
        position = position.play(last.unwrap()).unwrap();
        if position.outcome().is_some() {
            return true;
        }
    }
}

/// How many pupils pass, after the chapter's own puzzles and so many new ones. `chances` is their
/// chance of solving each: the chapter's own, then the new ones, which come round again.
fn passing(chapter: Chapter, chances: &[f64], tries: usize) -> u64 {
    let (own, extras) = chances.split_at(IN_A_CHAPTER);
    let passes = |&seed: &u64| {
        let (mut dice, mut record) = (dice(seed), Record::default());
        for (number, &chance) in (1..).zip(own) {
            let fact = if dice.random_bool(chance) { Fact::Solved } else { Fact::WrongMove };
            record.apply(&Gain::Puzzle(chapter, number, fact), 0);
        }
        let first = dice.random_range(0..extras.len() / IN_A_CHAPTER) * IN_A_CHAPTER;
        for &chance in extras.iter().cycle().skip(first).take(tries) {
            record.apply(&extra_puzzle(&record, chapter, dice.random_bool(chance)), 0);
        }
        is_passed(&record, chapter)
    };
    (0..PUPILS).filter(passes).count() as u64
}

#[test]
fn luck_and_habits_pass_under_1_chapter_in_50_and_knowledge_nearly_always() {
    let (stop, mut faults) = (StopFlag::never(), Vec::new());
    for chapter in Chapter::ALL {
        let mut puzzles = PuzzleSet::of(chapter, None, &stop).unwrap().puzzles;
        puzzles.extend((1..=4).flat_map(|seed| PuzzleSet::extras(chapter, seed, &stop).unwrap()));
        let (mut boards, mut tables, mut dice) = (HashMap::new(), HashMap::new(), dice(0));
        for at in 0..if chapter.is_xo() { XO_HABITS.len() } else { NIM_HABITS.len() } {
            let mut is_right = |puzzle| match puzzle {
                Puzzle::Xo(board) => solves(board, XO_HABITS[at].1, &mut dice, &mut boards),
                Puzzle::Nim(nim) => solves(nim, NIM_HABITS[at].1, &mut dice, &mut tables),
            };
            let chance = |&puzzle: &Puzzle| {
                (0..SAMPLES).filter(|_| is_right(puzzle)).count() as f64 / f64::from(SAMPLES)
            };
            let chances: Vec<f64> = puzzles.iter().map(chance).collect();
            let counts = TRIES.map(|tries| passing(chapter, &chances, tries));
            let name = if chapter.is_xo() { XO_HABITS[at].0 } else { NIM_HABITS[at].0 };
            println!("{chapter:?}, {name}: {counts:?} of {PUPILS}");
            let is_too_many = counts.iter().any(|count| 50 * count >= PUPILS);
            faults.extend(is_too_many.then_some((chapter, name, counts)));
        }
        let knowing = passing(chapter, &vec![0.9; puzzles.len()], TRIES[0]);
        println!("{chapter:?}, knowing the rule: {knowing} of {PUPILS}");
        assert!(knowing >= PUPILS * 95 / 100, "{knowing}");
    }
    assert_eq!(faults, []);
}
