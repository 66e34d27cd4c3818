//! One heap with a set of allowed takes.

use xo_nim::cli::positions;
use xo_nim::rules::Game;
use xo_nim::rules::nim::{BadTable, IllegalTake, LastStone, Nim, Take, Variant};
use xo_nim::strategy::nim::Pattern;
use xo_nim::strategy::{Analysis, Value};
use xo_nim::text::{Language, Words};

use crate::support::{Data, assert_has, cases};

pub fn every_set_of_takes() -> impl Iterator<Item = Variant> {
    (0..256_u16).flat_map(|set| {
        let takes: Vec<u8> = (1..=9).filter(|take| (2 * set + 1) >> (take - 1) & 1 == 1).collect();
        [LastStone::Loses, LastStone::Wins].map(|last| Variant::with_takes(last, &takes).unwrap())
    })
}

fn one_three_four(stones: u8) -> Nim {
    Nim::new(&[stones], Variant::with_takes(LastStone::Wins, &[4, 1, 3]).unwrap()).unwrap()
}

#[test]
fn only_the_allowed_takes_are_moves() {
    let counts =
        |stones| Vec::from_iter(one_three_four(stones).moves().iter().map(|it| it.count()));
    assert_eq!((counts(20), counts(3), counts(2)), (vec![1, 3, 4], vec![1, 3], vec![1]));
    for (stones, count, why) in [
        (20, 2, IllegalTake::NotAllowed),
        (20, 255, IllegalTake::NotAllowed),
        (20, 0, IllegalTake::NoStones),
        (2, 3, IllegalTake::HeapHasOnly { stones: 2 }),
    ] {
        assert_eq!(one_three_four(stones).play(Take::new(1, count)), Err(why));
    }
}

#[test]
fn a_set_has_1_and_nothing_over_9_and_one_with_no_gap_is_a_most() {
    for wrong in [&[][..], &[2, 3], &[0, 1], &[1, 10], &[1, 255]] {
        assert_eq!(Variant::with_takes(LastStone::Wins, wrong), Err(BadTable::Takes));
    }
    let up_to_three = Variant::new(LastStone::Wins, Some(3));
    assert_eq!(Variant::with_takes(LastStone::Wins, &[3, 1, 2, 2]), up_to_three);
    assert_eq!(Nim::new(&[5, 5], one_three_four(5).variant()), Err(BadTable::TakesNeedOneHeap));
}

#[test]
fn the_pattern_and_the_solver_agree_with_counting_up_for_every_set_and_every_most() {
    let limited = (1..=31).flat_map(|most| {
        [LastStone::Loses, LastStone::Wins].map(|last| Variant::new(last, Some(most)).unwrap())
    });
    for variant in every_set_of_takes().chain(limited) {
        let mut loses = vec![variant.last_stone() == LastStone::Wins];
        for stones in 1..=255_u8 {
            let mut allowed = (1..=stones).filter(|&count| variant.allows(count));
            loses.push(!allowed.any(|count| loses[usize::from(stones - count)]));
        }
        let pattern = Pattern::of(variant);
        for (stones, &lost) in (0..=255).zip(&loses) {
            assert_eq!(pattern.value(stones) == Value::Loss, lost, "{variant:?} {stones}");
        }
        for stones in 2..=31 {
            let nim = Nim::new(&[stones], variant).unwrap();
            let moves = Analysis::of(nim).unwrap().moves;
            assert_eq!(Vec::from_iter(moves.iter().map(|(take, _)| *take)), nim.moves());
            for (take, value) in moves {
                let leaves_a_loss = loses[usize::from(stones - take.count())];
                assert_eq!(value == Value::Win, leaves_a_loss, "{nim:?} {take}");
            }
        }
    }
}

#[test]
fn the_shortest_period_is_found_even_when_it_starts_late() {
    let found = |takes: &[u8]| {
        let pattern = Pattern::of(Variant::with_takes(LastStone::Wins, takes).unwrap());
        (pattern.start, pattern.period)
    };
    assert_eq!(found(&[1, 3, 4]), (0, 7));
    assert_eq!(found(&[1, 3, 5]), (0, 2));
    assert_eq!(found(&[1, 6, 9]), (10, 5));
}

#[test]
fn solve_gives_the_listed_answers() {
    let data = Data::new();
    for case in cases("nim-takes.tsv") {
        let output = data.run(&format!("solve nim {} {}", case[0], case[1]), "");
        assert_eq!(output.out.trim_end(), case[2], "{case:?}");
    }
}

#[test]
fn solve_names_the_cause_of_a_wrong_set() {
    for (command, cause) in [
        ("solve nim 9 --takes 2,3", "that include 1"),
        ("solve nim 9 --takes 1,x", "from 1 to 9"),
        ("solve nim 9,4 --takes 1,2", "one heap"),
        ("solve nim - --takes 1,3 --max-take 3", "cannot be used together"),
        ("scores --takes 1,3", "solve nim"),
    ] {
        let output = Data::new().run(command, "");
        assert_eq!(output.code, 2, "{command}");
        assert_has(&output.err, cause);
    }
}

#[test]
fn a_set_is_copied_and_pasted_as_solve_reads_it() {
    let text = positions::nim_text(&one_three_four(20));
    assert_eq!(text, "20 --last-wins --takes 1,3,4");
    assert_eq!(positions::read_nim(&text).ok(), Some(one_three_four(20)));
}

#[test]
fn the_secret_lists_the_losing_numbers_and_their_period() {
    let secret = Words::new(Language::English).nim_help(&one_three_four(20)).secret;
    assert_has(&secret, "are 0, 2, 7, 9, 14, 16. The pattern repeats every 7.");
}
