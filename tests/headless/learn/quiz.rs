//! The printed test: its positions, and `worksheet --quiz`.

use std::collections::BTreeMap;

use xo_nim::learn::puzzles::{Chapter, Puzzle, PuzzleSet, quiz};
use xo_nim::strategy::{Analysis, Solved, StopFlag, Value};

use crate::support::{Data, assert_has};

/// The first right move, unless the position is lost.
fn answer<G: Solved>(position: G) -> Option<String> {
    let analysis = Analysis::search(position, &StopFlag::never()).unwrap();
    let best = analysis.keeping().next();
    best.filter(|_| analysis.value != Value::Loss).map(|it| format!("{it:?}"))
}

#[test]
fn a_test_is_fresh_partly_lost_and_of_no_use_to_a_neighbour() {
    let never = &StopFlag::never();
    for chapter in Chapter::ALL {
        let usual = PuzzleSet::of(chapter, None, never).unwrap().puzzles;
        for seed in 0..if chapter == Chapter::XoBig { 1 } else { 20 } {
            let versions = quiz::versions(chapter, seed, never).unwrap();
            let answers = versions.each_ref().map(|questions| {
                let answers = questions.iter().map(|question| {
                    let answer = match question.position {
                        Puzzle::Xo(board) => answer(board),
                        Puzzle::Nim(nim) => answer(nim),
                    };
                    assert!(
                        !usual.contains(&question.position) && answer.is_none() == question.is_lost,
                        "{question:?}"
                    );
                    answer
                });
                Vec::from_iter(answers)
            });
            for version in &answers {
                let mut counts = BTreeMap::new();
                version.iter().for_each(|answer| *counts.entry(answer).or_insert(0) += 1);
                assert!(
                    counts[&None] == 2 && counts.values().all(|&it| it <= 2),
                    "{chapter:?} {seed}: {counts:?}"
                );
            }
            assert!(
                answers[0].iter().zip(&answers[1]).all(|(a, b)| a != b),
                "{chapter:?} {seed}: {answers:?}"
            );
        }
    }
}

#[test]
fn the_terminal_prints_both_versions_and_their_keys() {
    let data = Data::new();
    let pdf = |seed| {
        data.run_here(&[
            "worksheet",
            "nim-one-heap",
            "--quiz",
            "--out",
            "test.pdf",
            "--seed",
            seed,
        ]);
        std::fs::read(data.path("test.pdf")).unwrap()
    };
    assert_has(&String::from_utf8_lossy(&pdf("1")), "/Count 4");
    assert!(pdf("1") == pdf("1") && pdf("1") != pdf("2"));
    assert_has(&data.run("puzzles xo-win --quiz", "").err, "“worksheet” only");
}

#[test]
fn no_table_comes_twice_in_any_order_and_its_size_does_not_tell_that_it_is_lost() {
    for chapter in Chapter::ALL.into_iter().filter(|chapter| !chapter.is_xo()) {
        let (mut lost_among_smallest, mut smallest) = (0, 0);
        for seed in (0..200).chain([88_080]) {
            for version in quiz::versions(chapter, seed, &StopFlag::never()).unwrap() {
                let mut tables = Vec::from_iter(version.iter().map(|question| {
                    let Puzzle::Nim(nim) = question.position else { unreachable!() };
                    let mut heaps = nim.heaps().to_vec();
                    heaps.sort_unstable();
                    (
                        heaps.iter().sum::<u8>(),
                        heaps,
                        format!("{:?}", nim.variant()),
                        question.is_lost,
                    )
                }));
                tables.sort();
                assert!(tables.windows(2).all(|pair| pair[0] != pair[1]), "{chapter:?} {seed}");
                lost_among_smallest += tables[..2].iter().filter(|table| table.3).count();
                smallest += 2;
            }
        }
        // By chance, it would be a third.
        let share = lost_among_smallest as f64 / f64::from(smallest);
        println!("{chapter:?}: {share:.2}");
        assert!((0.15..0.5).contains(&share), "{chapter:?}: {share}");
    }
}
