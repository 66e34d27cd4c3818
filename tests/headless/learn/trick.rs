//! Find the trick, on every kind of table of one heap.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use xo_nim::learn::trick::{COMPUTER, PUPIL, Players, TrickSearch, TrickStage, Untested};
use xo_nim::play::{Pace, Pieces, Tick};
use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::{Game, Seat};
use xo_nim::strategy::Value;
use xo_nim::text::{Language, Words};

/// Both endings, with no limit, every limit and every set of takes.
fn variants() -> Vec<Variant> {
    let mut variants = Vec::new();
    for ending in [LastStone::Wins, LastStone::Loses] {
        variants.extend((9..=31).map(|most| Variant::new(ending, (most > 9).then_some(most))));
        for set in 0..256 {
            let takes: Vec<u8> =
                (1..=9).filter(|take| (2 * set + 1) >> (take - 1) & 1 == 1).collect();
            variants.push(Variant::with_takes(ending, &takes));
        }
    }
    variants.into_iter().map(Result::unwrap).collect()
}

/// A search on each variant, with a short row, a middling one and the longest.
fn for_each_search(mut check: impl FnMut(TrickSearch, &mut Xoshiro256PlusPlus)) {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(13);
    for variant in variants() {
        for size in [random.random_range(2..6), random.random_range(6..31), 31] {
            check(TrickSearch::new(Nim::start(&[size], variant).unwrap()), random);
        }
    }
}

fn sticks(ending: LastStone) -> TrickSearch {
    TrickSearch::new(Nim::start(&[20], Variant::new(ending, Some(3)).unwrap()).unwrap())
}

fn opposite(value: Value) -> Value {
    if value == Value::Win { Value::Loss } else { Value::Win }
}

/// Who wins from each number, worked out from the rules alone.
fn truths(variant: Variant, last: u8) -> Vec<Value> {
    let mut wins = vec![variant.last_stone() == LastStone::Loses];
    for number in 1..=last {
        let mut takes =
            (1..=number).filter(|&take| variant.most().is_none() || variant.allows(take));
        wins.push(takes.any(|take| !wins[usize::from(number - take)]));
    }
    wins.into_iter().map(|wins| if wins { Value::Win } else { Value::Loss }).collect()
}

fn mark_rightly(search: &mut TrickSearch) {
    for (number, truth) in (0..).zip(truths(search.strip().variant(), search.strip().last())) {
        search.mark(number, Some(truth));
    }
}

/// The pupil plays a winning move if `is_expert` and there is one, and otherwise any.
fn play_out(search: &mut TrickSearch, is_expert: bool, random: &mut Xoshiro256PlusPlus) -> Seat {
    loop {
        if let Some(winner) = search.game().winner() {
            return winner;
        }
        let roll = random.next_u64();
        if search.tick(Duration::ZERO, Pace::Instant, || roll).done.is_none() {
            let (number, moves) = (search.game().number(), search.game().position().moves());
            let best = search.strip().winning_way(number).filter(|_| is_expert);
            let any = moves[random.random_range(0..moves.len())].count();
            search.take(best.map_or(any, |left| number - left)).unwrap();
        }
    }
}

/// Wins the test of marks whose highest is right.
fn bear_out(search: &mut TrickSearch, random: &mut Xoshiro256PlusPlus) {
    search.test(random.next_u64());
    assert_eq!(play_out(search, true, random), PUPIL);
}

#[test]
fn a_test_starts_from_the_highest_mark_whether_the_marks_are_right_or_wrong() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(6);
    let mut search = sticks(LastStone::Wins);
    mark_rightly(&mut search);
    for toggled in (0..=20).flat_map(|number| [number, number]) {
        search.mark(toggled, search.strip().mark(toggled).map(opposite));
        for _ in 0..2 {
            search.test(random.next_u64());
            assert_eq!((search.stage(), search.game().number()), (TrickStage::Game(None), 20));
        }
    }
    search.mark(3, None);
    play_out(&mut search, true, random);
    assert!(!search.is_borne_out(), "the marks changed in mid-game");
}

#[test]
fn a_won_test_leads_to_a_wrong_mark_which_beats_the_pupil_however_they_play() {
    for_each_search(|mut search, random| {
        let truths = truths(search.strip().variant(), search.strip().last());
        for (number, &truth) in (0..).zip(&truths) {
            let marks = [None, Some(truth), Some(truth), Some(opposite(truth))];
            search.mark(number, marks[random.random_range(0..marks.len())]);
        }
        let number = random.random_range(search.strip().numbers());
        search.mark(number, Some(opposite(truths[usize::from(number)])));
        search.new_game(Players::ALL[random.random_range(0..3)]);
        // Each wrong mark in turn, as the pupil mends them.
        while search.strip().numbers().any(|number| search.strip().is_marked_wrongly(number)) {
            search.test(random.next_u64());
            if !search.strip().is_marked_wrongly(search.game().number()) {
                assert_eq!(play_out(&mut search, true, random), PUPIL);
                search.test(random.next_u64());
            }
            let start = search.game().number();
            let truth = truths[usize::from(start)];
            assert_eq!(search.strip().mark(start), Some(opposite(truth)));
            let starter = if truth == Value::Win { COMPUTER } else { PUPIL };
            assert_eq!(search.game().position().turn(), starter);
            assert_eq!(play_out(&mut search, random.random(), random), COMPUTER, "{search:?}");
            assert_eq!(search.strip().mark(start), Some(opposite(truth)));
            search.mark(start, Some(truth));
        }
    });
}

#[test]
fn a_mark_where_the_game_is_over_is_tested_last_and_by_the_rule() {
    let words = Words::new(Language::English).about(Pieces::Sticks);
    for (ending, number, mark, why) in [
        (LastStone::Wins, 0, Value::Win, "The computer has just taken the last stick."),
        (LastStone::Loses, 0, Value::Loss, "You have just taken the last stick."),
        (LastStone::Loses, 1, Value::Win, "You must take the last stick."),
    ] {
        let mut search = sticks(ending);
        search.mark(number, Some(mark));
        search.mark(10, Some(Value::Loss));
        search.test(0);
        assert_eq!(search.game().number(), 10);
        search.mark(10, None);
        search.test(0);
        assert_eq!(words.trick_heading(&search), "The computer wins");
        assert!(words.trick_note(&search).unwrap().ends_with(why));
    }
}

#[test]
fn an_idea_that_is_missing_or_unfinished_earns_no_question() {
    let mut search = sticks(LastStone::Wins);
    search.take(2);
    search.test(0);
    assert_eq!(search.stage(), TrickStage::Game(Some(Untested::NothingMarked)));
    assert_eq!(search.game().number(), 18);
    for number in [4, 8, 12, 16, 20] {
        search.mark(number, Some(Value::Loss));
        bear_out(&mut search, &mut Xoshiro256PlusPlus::seed_from_u64(0));
        search.test(0);
        assert_eq!(search.stage() == TrickStage::Game(Some(Untested::RightSoFar)), number < 20);
    }
    assert!(matches!(search.stage(), TrickStage::Question(_)));
    assert_eq!(search.take(1), None);
    assert_eq!(search.tick(Duration::ZERO, Pace::Instant, || 0), Tick::IDLE);
}

#[test]
fn the_computer_pauses_longest_before_it_opens_a_game() {
    let mut search = sticks(LastStone::Wins);
    search.new_game(Players::ComputerStarts);
    let mut now = Duration::ZERO;
    for pause in [1500, 550].map(Duration::from_millis) {
        assert_eq!(search.tick(now, Pace::Human, || 0), Tick::waiting(pause));
        now += pause;
        assert_eq!(search.tick(now, Pace::Human, || 0).done.unwrap().seat, COMPUTER);
        search.take(1).unwrap();
    }
}

#[test]
fn right_marks_earn_a_question_beyond_the_strip_which_is_judged_truly() {
    for_each_search(|mut search, random| {
        mark_rightly(&mut search);
        bear_out(&mut search, random);
        search.test(random.next_u64());
        let TrickStage::Question(question) = search.stage() else { panic!("{search:?}") };
        let last = search.strip().last();
        let truths = truths(search.strip().variant(), question.number);
        let truth = truths[usize::from(question.number)];
        assert!(question.number > last);
        match question.alike {
            Some(alike) => assert!(alike <= last && truths[usize::from(alike)] == truth),
            None => assert_eq!(question.number, last + 1),
        }
        assert_eq!(search.clone().answer(opposite(truth)), Some(false));
        assert_eq!(search.answer(truth), Some(true));
        assert_eq!(search.answer(opposite(truth)), None);
    });
}

#[test]
fn always_answering_winning_is_right_half_the_time() {
    let mut search = sticks(LastStone::Wins);
    mark_rightly(&mut search);
    bear_out(&mut search, &mut Xoshiro256PlusPlus::seed_from_u64(0));
    let is_right = |&roll: &u64| {
        search.test(roll);
        search.answer(Value::Win).unwrap()
    };
    assert_eq!((0..100).filter(is_right).count(), 50);
}

#[test]
fn the_computer_can_be_beaten_from_a_lost_start_until_it_has_lost_four_times() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(13);
    let mut search = sticks(LastStone::Wins);
    let is_won = |_: &u8| {
        search.new_game(Players::PupilStarts);
        play_out(&mut search, true, random) == PUPIL
    };
    assert_eq!((0..100).filter(is_won).count(), 4);
    search.new_game(Players::ComputerStarts);
    assert_eq!(play_out(&mut search, true, random), PUPIL);
}

#[test]
fn luck_never_bears_out_a_wrong_mark_in_an_ordinary_game() {
    for_each_search(|mut search, random| {
        let last = search.strip().last();
        let truth = search.strip().value(last);
        search.mark(last, Some(opposite(truth)));
        let wins = truth == Value::Win;
        search.new_game(if wins { Players::ComputerStarts } else { Players::PupilStarts });
        assert_eq!(play_out(&mut search, true, random), COMPUTER);
    });
}

#[test]
fn the_reveal_settles_each_number_from_those_below_and_keeps_the_marks() {
    let words = Language::ALL.map(|language| Words::new(language).about(Pieces::Sticks));
    for_each_search(|mut search, random| {
        let truths = truths(search.strip().variant(), search.strip().last());
        let worded = random.random_range(search.strip().numbers());
        search.mark(worded, Some(Value::Win));
        let mut stages = Vec::new();
        for number in search.strip().numbers() {
            if !search.is_settled(number) {
                search.reveal_step();
                stages.push(search.stage());
            }
            let is_a_stop = stages.last() == Some(&TrickStage::Step(number));
            assert!(is_a_stop || truths[usize::from(number)] == Value::Win);
            search.explain(number);
            assert_eq!(search.is_settled(number + 1), !is_a_stop);
            let strip = search.strip();
            assert_eq!(strip.value(number), truths[usize::from(number)]);
            let moves = strip.position(number, PUPIL).moves();
            let reached: Vec<u8> = moves.iter().map(|take| number - take.count()).collect();
            assert_eq!(strip.reached_from(number), reached);
            for words in words.iter().filter(|_| number == worded) {
                assert!(words.trick_note(&search).unwrap().ends_with('.'));
            }
        }
        for stage in [TrickStage::Folded, TrickStage::Rule] {
            search.reveal_step();
            assert_eq!(search.stage(), stage);
            stages.push(stage);
        }
        for &stage in stages.iter().rev().skip(1) {
            assert!(search.can_step_back());
            search.step_back();
            assert_eq!(search.stage(), stage);
        }
        assert!(!search.can_step_back());
        search.return_to_game();
        assert!(!search.is_settled(0));
        search.restart_reveal();
        assert_eq!(search.stage(), TrickStage::Step(0));
        assert_eq!(search.strip().mark(worded), Some(Value::Win));
    });
}

#[test]
fn the_marks_of_an_adopted_rule_have_yet_to_be_tested() {
    let mut search = sticks(LastStone::Wins);
    mark_rightly(&mut search);
    bear_out(&mut search, &mut Xoshiro256PlusPlus::seed_from_u64(1));
    assert!(search.is_borne_out());
    search.adopt_the_rule();
    assert!(!search.is_borne_out());
}
