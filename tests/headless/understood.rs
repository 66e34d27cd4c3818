//! A puzzle's result, and that only someone who knows a chapter's rule is said to understand it.

use std::collections::HashMap;

use rand::RngExt;
use xo_nim::learn::hand_in::HandIn;
use xo_nim::learn::path::{PathStep, Walker};
use xo_nim::learn::progress::{extra_puzzle, is_passed};
use xo_nim::learn::puzzles::{Chapter, IN_A_CHAPTER, Puzzle, PuzzleSet};
use xo_nim::store::{Fact, Gain, PuzzleResult, Record};
use xo_nim::strategy::{Analysis, Generator, Level, Solved, StopFlag, Value};

use crate::habits::{Habit, NIM_HABITS, XO_HABITS};
use crate::session::{open, solve};
use crate::support::{Data, dice};

const PUPILS: u64 = 300;
const PUZZLES: usize = 60;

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
fn two_new_puzzles_in_a_row_win_each_missing_star_even_across_restarts() {
    let data = Data::new();
    solve(&mut open(&data), 1..=8);
    let tries = [true, true, true, false, true, true, true, true, true, true, true];
    let stars = tries.map(|is_first_try| {
        let mut session = open(&data);
        session.earn(extra_puzzle(session.record(), Chapter::XoWin, is_first_try));
        let (record, step) = (session.record(), PathStep::Chapter(Chapter::XoWin));
        let is_passed = Walker { record, has_coach: true }.has_passed(step);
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
        assert_eq!(Walker { record: &record, has_coach }.passed_steps(), (1, 16));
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

/// How many pupils are called understood, after the chapter's puzzles and then new ones.
fn understood(
    chapter: Chapter,
    puzzles: &[Puzzle],
    mut is_right: impl FnMut(Puzzle, &mut Generator) -> bool,
) -> usize {
    let understands = |&seed: &u64| {
        let (mut dice, mut record) = (dice(seed), Record::default());
        for (number, &puzzle) in (1..).zip(puzzles) {
            let is_first_try = is_right(puzzle, &mut dice);
            if usize::from(number) > IN_A_CHAPTER {
                record.apply(&extra_puzzle(&record, chapter, is_first_try), 0);
                continue;
            }
            for fact in (!is_first_try).then_some(Fact::WrongMove).into_iter().chain([Fact::Solved])
            {
                record.apply(&Gain::Puzzle(chapter, number, fact), 0);
            }
        }
        is_passed(&record, chapter)
    };
    (0..PUPILS).filter(understands).count()
}

#[test]
fn luck_and_habits_are_called_understood_under_1_time_in_50_and_knowledge_nearly_always() {
    let mut faults = Vec::new();
    for chapter in Chapter::ALL {
        let sets = [None, Some(1), Some(2), Some(3), Some(4)];
        let set = |seed| PuzzleSet::of(chapter, seed, &StopFlag::never()).unwrap().puzzles;
        let puzzles = sets.map(set).concat();
        assert_eq!(puzzles.len(), PUZZLES);
        let (mut boards, mut tables) = (HashMap::new(), HashMap::new());
        for at in 0..if chapter.is_xo() { XO_HABITS.len() } else { NIM_HABITS.len() } {
            let count = understood(chapter, &puzzles, |puzzle, dice| match puzzle {
                Puzzle::Xo(board) => solves(board, XO_HABITS[at].1, dice, &mut boards),
                Puzzle::Nim(nim) => solves(nim, NIM_HABITS[at].1, dice, &mut tables),
            });
            let name = if chapter.is_xo() { XO_HABITS[at].0 } else { NIM_HABITS[at].0 };
            println!("{chapter:?}, {name}: {count} of {PUPILS}");
            faults.extend((50 * count as u64 >= PUPILS).then_some((chapter, name, count)));
        }
        let knowing = understood(chapter, &puzzles, |_, dice| !dice.random_ratio(1, 10));
        println!("{chapter:?}, knowing the rule: {knowing} of {PUPILS}");
        assert!(knowing as u64 >= PUPILS * 95 / 100, "{knowing}");
    }
    assert_eq!(faults, []);
}
