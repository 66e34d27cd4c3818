//! Each shape that Nim's hints and demonstrations speak of is checked against the heaps.

use proptest::prelude::*;
use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::{Game, Outcome};
use xo_nim::strategy::nim::{GROUPS, Pairing, Reason, TableShape, groups};
use xo_nim::strategy::{Advice, Analysis, Explained, Judged, StopFlag, Value};
use xo_nim::text::{Describe, Language, Words};

use crate::rules::takes::every_set_of_takes;
use crate::support::{any_nim, children, random_game, seeded};

/// Whether the words of a shape are true of a table.
fn is_true(nim: Nim, shape: TableShape) -> bool {
    let loses = nim.variant().last_stone() == LastStone::Loses;
    // What is left of each heap outside its bundles, empty heaps aside.
    let over = |bundle: Option<u8>| -> Vec<u8> {
        assert!(bundle.is_none() || bundle == nim.variant().most().map(|most| most + 1));
        let overs = nim.heaps().iter().map(|stones| stones % bundle.unwrap_or(32));
        overs.filter(|&over| over > 0).collect()
    };
    let sizes_where = |bundle, wanted: fn(usize) -> bool| -> u8 {
        let count = |size: u8| over(bundle).iter().filter(|&&stones| stones & size != 0).count();
        GROUPS.into_iter().filter(|&size| wanted(count(size))).sum()
    };
    match shape {
        TableShape::EmptyAndWon => !loses && over(None).is_empty(),
        TableShape::EmptyAndLost => loses && over(None).is_empty(),
        TableShape::LastStone => loses && over(None) == [1],
        TableShape::WinInOne => {
            children(nim).any(|next| next.outcome() == Some(Outcome::Won(nim.turn())))
        }
        TableShape::OnlyBundles { bundle } => over(Some(bundle)).is_empty(),
        TableShape::LeftOver { over, bundle } => {
            nim.heaps().len() == 1 && nim.heaps()[0] % bundle == over
        }
        TableShape::OddSingles { singles, bundle } => {
            singles % 2 == 1 && over(bundle) == vec![1; singles.into()]
        }
        TableShape::EvenSingles { singles, bundle } => {
            singles % 2 == 0 && over(bundle) == vec![1; singles.into()]
        }
        TableShape::LosingNumber { stones, .. } => nim.heaps() == [stones] && !wins(nim),
        TableShape::WinningNumber { stones, next } => {
            nim.heaps() == [stones] && children(nim).any(|it| it.heaps() == [next] && !wins(it))
        }
        TableShape::EqualHeaps { pairs, stops } => {
            let mut heaps = over(None);
            heaps.sort_unstable();
            let are_twins = heaps.len() == 2 * usize::from(pairs)
                && heaps.chunks(2).all(|pair| pair[0] == pair[1]);
            are_twins && stops == loses && heaps.iter().any(|&stones| stones > 1)
        }
        TableShape::Paired { bundle } => sizes_where(bundle, |count| count % 2 == 1) == 0,
        TableShape::Unpaired { sizes, bundle } => {
            sizes != 0 && sizes_where(bundle, |count| count % 2 == 1) == sizes
        }
    }
}

/// For the player to move. `takes.rs` checks these values against a plain search.
fn wins(nim: Nim) -> bool {
    Analysis::of(nim).is_some_and(|analysis| analysis.value == Value::Win)
}

fn advise(analysis: &Analysis<Nim>) -> Advice<Nim> {
    Nim::advise(analysis, None, &StopFlag::never()).unwrap()
}

fn check(table: Nim) {
    assert!(is_true(table, TableShape::of(&table)), "{table:?}");
    let Some(analysis) = Analysis::of(table) else { return };
    let pairing = Pairing::of(&table);
    let odd: u8 = (1..=9).map(|heap| pairing.odd_groups(&table, heap)).sum();
    assert_eq!(odd, pairing.unpaired, "one group of each unpaired size stands out");

    let Advice { best, reason, .. } = advise(&analysis);
    assert_eq!(analysis.value_of(best), Some(analysis.value));
    assert_eq!(reason == Reason::Lost, analysis.value == Value::Loss);
    let losing: Vec<_> = analysis.moves.iter().filter(|(_, value)| *value == Value::Loss).collect();
    if let Reason::Leaves(shape) = reason {
        assert!(is_true(table.play(best).unwrap(), shape), "{table:?}: {best} {shape:?}");
        for (mistake, _) in &losing {
            assert!(
                !is_true(table.play(*mistake).unwrap(), shape),
                "{table:?}: {mistake} {shape:?}"
            );
        }
    }
    for &&(played, got) in losing.iter().step_by(17) {
        check_demonstration(&Judged { analysis: analysis.clone(), played, got });
    }
}

fn check_demonstration(judged: &Judged<Nim>) {
    let loser = judged.analysis.position.turn();
    let after = judged.analysis.position.play(judged.played).unwrap();
    let steps = Nim::demonstrate(judged, &StopFlag::never()).unwrap().steps;
    assert_eq!(steps.is_empty(), after.outcome().is_some());
    for step in steps {
        let end = step.path.iter().try_fold(after, |nim, &take| nim.play(take)).unwrap();
        assert!(is_true(end, step.point), "{step:?}");
        assert_eq!(end.turn(), loser);
        match Analysis::of(end) {
            Some(analysis) => assert_eq!(analysis.value, Value::Loss),
            None => assert_eq!(end.outcome(), Some(Outcome::Won(loser.other()))),
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn on_any_table_reasons_are_true_of_the_best_move_and_false_of_every_mistake(start in any_nim(), seed: u64) {
        for table in random_game(start, seed) {
            check(table);
        }
    }
}

#[test]
fn so_they_are_on_every_small_table_where_the_rule_flips() {
    for last_stone in [LastStone::Loses, LastStone::Wins] {
        for most in [None, Some(1), Some(2), Some(3)] {
            let variant = Variant::new(last_stone, most).unwrap();
            for stones in 0..=20 {
                check(Nim::new(&[stones], variant).unwrap());
            }
            for code in 0..512_u16 {
                let heaps = [code / 64, code / 8 % 8, code % 8].map(|stones| stones as u8);
                check(Nim::new(&heaps, variant).unwrap());
            }
        }
    }
}

#[test]
fn so_they_are_under_every_set_of_takes() {
    for variant in every_set_of_takes() {
        for stones in 0..=31 {
            check(Nim::new(&[stones], variant).unwrap());
        }
    }
}

#[test]
fn a_hint_reads_as_a_sentence_and_names_no_heap_where_there_is_one() {
    let hint = |nim: Nim, language| {
        nim.explain(&Words::new(language), advise(&Analysis::of(nim).unwrap()))
    };
    assert_eq!(
        hint(Nim::new(&[3, 8, 7, 11], Variant::STANDARD).unwrap(), Language::English),
        "Take 7 from heap 3: then each size has an even number of groups."
    );
    assert_eq!(
        hint(Nim::new(&[3, 8, 7, 11], Variant::STANDARD).unwrap(), Language::French),
        "Prends-en 7 dans le tas\u{a0}3\u{a0}: alors, chaque taille a un nombre pair de groupes."
    );
    for (heaps, last_stone, reason) in [
        (&[1, 5][..], LastStone::Loses, "only the last stone is left"),
        (&[1, 1, 5], LastStone::Loses, "3 lone stones are left, an odd number"),
        (&[1, 1, 1, 5], LastStone::Wins, "4 lone stones are left, an even number"),
        (&[4, 6], LastStone::Wins, "the heaps are equal, so copying each move wins"),
        (&[4, 6], LastStone::Loses, "are equal, and copying works until one big heap is left"),
        (&[2, 2, 8, 9], LastStone::Loses, "the heaps make equal pairs"),
    ] {
        let table = Nim::new(heaps, Variant::new(last_stone, None).unwrap()).unwrap();
        let said = hint(table, Language::English);
        assert!(said.contains(reason) && said.split(' ').count() <= 20, "{said}");
    }
    let tokens = Nim::new(&[7], Variant::new(LastStone::Wins, Some(3)).unwrap()).unwrap();
    assert_eq!(
        hint(tokens, Language::French),
        "Prends-en 3\u{a0}: alors, il ne reste que des paquets de 4."
    );
}

#[test]
fn a_heap_is_split_into_bundles_and_groups_and_a_lone_one_keeps_its_rest_whole() {
    let split = |heaps: &[u8], last, most| -> Vec<(u8, bool)> {
        let table = Nim::new(heaps, Variant::new(last, most).unwrap()).unwrap();
        groups(&table, 1).iter().map(|group| (group.size, group.unpaired)).collect()
    };
    assert_eq!(split(&[13, 9], LastStone::Loses, None), [(8, false), (4, true), (1, false)]);
    assert_eq!(split(&[7, 1], LastStone::Wins, Some(3)), [(4, false), (2, true), (1, false)]);
    assert_eq!(split(&[7], LastStone::Wins, Some(3)), [(4, false), (3, true)]);
    assert_eq!(split(&[5], LastStone::Loses, Some(3)), [(4, false), (1, false)]);
    for heaps in [[7, 3, 7], [3, 7, 7]] {
        assert!(split(&heaps, LastStone::Wins, None).contains(&(2, true)), "all three stand out");
    }
    assert_eq!(split(&[20], LastStone::Wins, Some(31)), [(20, true)]);
}

#[test]
fn a_reason_is_one_sentence_of_at_most_20_words() {
    let mut too_long = std::collections::BTreeSet::new();
    let limits = [None, Some(3)].into_iter();
    let variants = limits.flat_map(|most| {
        [LastStone::Wins, LastStone::Loses].map(|it| Variant::new(it, most).unwrap())
    });
    let several = variants.flat_map(|variant| {
        (0..625_u16)
            .map(move |code| Nim::new(&[125, 25, 5, 1].map(|at| (code / at % 5) as u8), variant))
    });
    let lone = every_set_of_takes().flat_map(|it| [13, 30].map(|stones| Nim::new(&[stones], it)));
    let words = Language::ALL.map(Words::new);
    for analysis in several.chain(lone).filter_map(|nim| Analysis::of(nim.unwrap())) {
        for words in words.iter().filter(|_| analysis.value == Value::Win) {
            for said in
                [analysis.position.explain(words, advise(&analysis)), words.aim(&analysis.position)]
            {
                let count =
                    said.split_whitespace().filter(|it| it.contains(char::is_alphabetic)).count();
                if count > 20 || said.matches('.').count() > 1 {
                    too_long.insert(said.replace(|c: char| c.is_ascii_digit(), "#"));
                }
            }
        }
    }
    assert!(too_long.is_empty(), "{too_long:#?}");
}
