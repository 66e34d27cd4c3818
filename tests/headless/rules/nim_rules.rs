use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use xo_nim::rules::nim::{BadTable, IllegalTake, LastStone, Nim, Take, Variant};
use xo_nim::rules::{Game, Outcome, Seat};

use crate::support::{any_nim, cases, random_game, seeded, unquoted};

#[test]
fn typed_moves_are_played_or_refused_as_listed() {
    let nim = Nim::new(&[5, 0, 23, 9], Variant::STANDARD).unwrap();
    for row in cases("moves.tsv") {
        let verdict = match unquoted(&row[0]).parse().and_then(|take| nim.play(take).map(|_| take))
        {
            Ok(take) => take.to_string(),
            Err(IllegalTake::NotAMove) => "form".into(),
            Err(IllegalTake::NoSuchHeap { heaps: 4 }) => "no-such-heap".into(),
            Err(IllegalTake::EmptyHeap) => "empty-heap".into(),
            Err(IllegalTake::NoStones) => "at-least-one".into(),
            Err(IllegalTake::HeapHasOnly { .. }) => "too-many".into(),
            Err(other) => other.to_string(),
        };
        assert_eq!(verdict, row[1], "{}", row[0]);
    }
    assert_eq!("3-1²".parse::<Take>(), Err(IllegalTake::NotAMove));
    assert_eq!(format!("3-{}1", "0".repeat(1024)).parse::<Take>(), Err(IllegalTake::NotAMove));
}

#[test]
fn a_move_over_the_most_names_the_tighter_limit() {
    let nim = Nim::new(&[20, 2], Variant::new(LastStone::Wins, Some(3)).unwrap()).unwrap();
    assert_eq!(nim.play(Take::new(1, 25)), Err(IllegalTake::OverTheMost { most: 3 }));
    assert_eq!(nim.play(Take::new(2, 4)), Err(IllegalTake::HeapHasOnly { stones: 2 }));
}

#[test]
fn leaving_one_stone_wins_and_emptying_the_table_loses() {
    let nim = Nim::new(&[0, 4], Variant::STANDARD).unwrap();
    let after = |count| nim.play(Take::new(2, count)).unwrap().outcome();
    assert_eq!(
        [2, 3, 4].map(after),
        [None, Some(Outcome::Won(Seat::First)), Some(Outcome::Won(Seat::Second))]
    );
}

#[test]
fn a_table_outside_the_limits_is_refused() {
    let start = |heaps: &[u8]| Nim::start(heaps, Variant::STANDARD).unwrap_err();
    assert_eq!(start(&[]), BadTable::HeapCount);
    assert_eq!(start(&[1; 10]), BadTable::HeapCount);
    assert_eq!(start(&[32]), BadTable::HeapTooTall);
    assert_eq!(start(&[3, 0]), BadTable::EmptyHeap);
    assert_eq!(start(&[1]), BadTable::TooFewStones);
    assert_eq!(Variant::new(LastStone::Wins, Some(0)), Err(BadTable::MostPerMove));
}

#[test]
fn deals_cover_both_ranges_evenly_with_different_heights() {
    let mut counts = BTreeMap::new();
    let mut heights = BTreeMap::new();
    for deal in (0..40_000).map(Nim::deal) {
        assert_eq!(deal.heaps().iter().collect::<BTreeSet<_>>().len(), deal.heaps().len());
        *counts.entry(deal.heaps().len() as u8).or_insert(0.0) += 1.0;
        deal.heaps().iter().for_each(|&stones| *heights.entry(stones).or_insert(0.0) += 1.0);
    }
    for (seen, range) in [(counts, 3..=7), (heights, 5..=23)] {
        assert!(seen.keys().copied().eq(range));
        let mean = seen.values().sum::<f64>() / seen.len() as f64;
        assert!(seen.values().all(|times| (times / mean - 1.0).abs() < 0.04), "{seen:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_move_is_accepted_exactly_when_it_is_listed(nim in any_nim(), heap in 0..11_u8, count in 0..33_u8) {
        let take = Take::new(heap, count);
        prop_assert_eq!(nim.play(take).is_ok(), nim.moves().contains(&take));
        if let Ok(next) = nim.play(take) {
            let mut heaps = nim.heaps().to_vec();
            heaps[usize::from(heap) - 1] -= count;
            prop_assert_eq!((next.heaps(), next.turn()), (&heaps[..], nim.turn().other()));
        }
    }

    #[test]
    fn the_last_stone_decides_every_game(start in any_nim(), seed: u64) {
        let end = random_game(start, seed).pop().unwrap();
        let left: u8 = end.heaps().iter().sum();
        let takes_last = if left == 0 { end.turn().other() } else { end.turn() };
        let wins = start.variant().last_stone() == LastStone::Wins;
        prop_assert!(left <= u8::from(!wins));
        prop_assert_eq!(end.outcome(), Some(Outcome::Won(if wins { takes_last } else { takes_last.other() })));
    }

    #[test]
    fn two_numbers_parse_with_any_separator(heap: u8, count: u8, between in " {0,2}[-–−,;:/ ] {0,2}") {
        prop_assert_eq!(format!(" {heap}{between}{count}\r").parse(), Ok(Take::new(heap, count)));
    }

    #[test]
    fn whatever_parses_holds_exactly_two_numbers(typed in "[0-9]{0,3}[-0-9 ,.é]{0,3}[0-9]{0,3}") {
        let numbers = typed.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let numbers: Vec<u8> = numbers.map(|it| it.parse().unwrap_or(255)).collect();
        if let Ok(take) = typed.parse::<Take>() {
            prop_assert_eq!(numbers, [take.heap(), take.count()]);
        }
    }
}
