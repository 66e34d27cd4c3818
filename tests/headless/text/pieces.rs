//! Each table of Nim is told in its own words.

use xo_nim::play::{NimPreset, Pieces, Playable};
use xo_nim::rules::nim::{IllegalTake, LastStone, Nim, Take, Variant};
use xo_nim::rules::{Game, Seat};
use xo_nim::strategy::{Analysis, Explained, Judged, StopFlag};
use xo_nim::text::{Describe, Language, Words};

use crate::support::assert_has;

const PIECES: [Pieces; 4] = [Pieces::Stones, Pieces::Matches, Pieces::Sticks, Pieces::Tokens];

/// The noun for each of `PIECES`.
fn nouns(language: Language) -> [&'static str; 4] {
    match language {
        Language::English => ["stone", "match", "stick", "token"],
        Language::French => ["pierre", "allumette", "bâtonnet", "jeton"],
    }
}

const BAD_FRENCH: [&str; 13] = [
    "une bâtonnet",
    "une jeton",
    "un allumette",
    "un rangée",
    "dernière bâtonnet",
    "dernière jeton",
    "dernier allumette",
    "de allumette",
    "bâtonnet est prise",
    "jeton est prise",
    "allumette est pris,",
    "seule jeton",
    "seule bâtonnet",
];

/// All that can be said of the moves from one position.
fn said_at(words: &Words, nim: Nim) -> Vec<String> {
    let who = ["Alice".to_owned(), "Karim".to_owned()];
    let stop = StopFlag::never();
    let analysis = Analysis::of(nim).unwrap();
    let advice = Nim::advise(&analysis, None, &stop).unwrap();
    let mut said = vec![nim.explain(words, advice), words.aim_and_verdict(&nim, "Alice")];
    for take in [(0, 1), (1, 0), (1, 2), (1, 4), (1, 31)].map(|(heap, n)| Take::new(heap, n)) {
        said.extend(nim.play(take).err().map(|why| nim.refusal_here(words, why)));
    }
    said.push(nim.refusal_here(words, IllegalTake::NotAMove));
    for played in nim.moves() {
        let after = nim.play(played).unwrap();
        said.push(nim.tell_move_here(words, "Alice", played));
        said.push(nim.list_move(words, played));
        said.push(words.stones_left(&after));
        said.extend([true, false].map(|trick| nim.tell_deed(words, played, trick)));
        said.extend(after.outcome().map(|_| words.nim_ending(&after, &who)));
        let judged = Judged::new(nim, played, &stop).unwrap();
        if judged.is_mistake() {
            let steps = Nim::demonstrate(&judged, &stop).unwrap().steps;
            said.extend(steps.iter().map(|step| Nim::tell_step(words, step, &who)));
            said.extend(Nim::conclude(words, &steps));
        }
    }
    said
}

/// The help, and all that can be said along a game of the smallest moves.
fn all_said(language: Language, preset: NimPreset) -> String {
    let words = &Words::new(language).about(preset.pieces());
    let mut nim = Nim::first_position(preset, 1, Seat::First);
    let help = words.nim_help(&nim);
    let mut said = vec![help.title, help.rules, help.footnote, help.secret, help.promise];
    said.push(words.nim_rule(nim.variant()));
    while nim.outcome().is_none() {
        said.extend(said_at(words, nim));
        nim = nim.play(nim.moves()[0]).unwrap();
    }
    said.join("\n").to_lowercase()
}

#[test]
fn no_table_speaks_of_another_tables_pieces() {
    for preset in NimPreset::NAMED.into_iter().filter(|&preset| preset != NimPreset::Classic) {
        for language in Language::ALL {
            let said = all_said(language, preset);
            for (pieces, noun) in PIECES.into_iter().zip(nouns(language)) {
                assert_eq!(said.contains(noun), pieces == preset.pieces(), "{preset:?}: {noun}");
            }
            let mut wrong = vec!["heap", " tas", "race-", "nim-", "shape-", "help-", "take-"];
            wrong.extend(BAD_FRENCH);
            if preset != NimPreset::Marienbad {
                wrong.extend(["row 1", "rangée 1"]);
            }
            if preset == NimPreset::Race {
                wrong.extend(["take", "prend", "bundle", "paquet"]);
            }
            for line in said.replace("mistake", "").replace("take turns", "").lines() {
                assert!(!wrong.iter().any(|wrong| line.contains(wrong)), "{preset:?}: {line}");
            }
        }
    }
}

#[test]
fn french_agrees_with_the_piece() {
    let sticks = all_said(Language::French, NimPreset::Sticks);
    assert_has(&sticks, "qui prend le dernier bâtonnet a perdu · 1 à 3 bâtonnets par coup");
    assert_has(&sticks, "il ne reste que 2 bâtonnets");
    let matches = all_said(Language::French, NimPreset::Marienbad);
    assert_has(&matches, "alice prend 2 allumettes dans la rangée 3.");
    assert_has(&matches, "un nombre impair d’allumettes seules");
    assert_has(&matches, "cette rangée n’a qu’une allumette");
}

#[test]
fn the_race_counts_up_and_teaches_its_safe_numbers() {
    let said = all_said(Language::English, NimPreset::Race);
    for sentence in [
        "whoever says 20 wins · add 1 or 2 a move",
        "alice adds 2 and says 14.",
        "to win, say 2, 5, 8, 11, 14, 17, 20.",
        "add 2 and say 2. whatever the other player adds, you can then say 5.",
        "the next safe number, 17, is out of reach.",
        "after 13, the other player can say 14, a safe number.",
        "alice says 3? karim says 5.",
        "the race stops at 20",
    ] {
        assert_has(&said, sentence);
    }
}

#[test]
fn a_set_of_takes_is_listed_in_the_rule_and_in_a_refusal() {
    let words = Words::new(Language::English);
    let variant = Variant::with_takes(LastStone::Wins, &[1, 3, 4]).unwrap();
    assert_eq!(
        words.nim_rule(variant),
        "Whoever takes the last stone wins · 1, 3 or 4 stones a move"
    );
    let nim = Nim::start(&[20], variant).unwrap();
    for count in [2, 5] {
        let why = nim.play(Take::new(1, count)).unwrap_err();
        assert_eq!(nim.refusal_here(&words, why), "Take 1, 3 or 4 stones");
    }
}

#[test]
fn a_move_on_one_heap_is_listed_by_the_number_that_it_leads_to() {
    let listed = |preset: NimPreset| {
        let words = Words::new(Language::English).about(preset.pieces());
        let count = Nim::first_position(preset, 1, Seat::First).count_move(&words, Take::new(1, 2));
        count.map(|count| format!("{} {}", count.change, count.after))
    };
    assert_eq!(listed(NimPreset::Tokens).unwrap(), "−2 18");
    assert_eq!(listed(NimPreset::Race).unwrap(), "+2 2");
    assert_eq!(listed(NimPreset::Classic), None);
}
