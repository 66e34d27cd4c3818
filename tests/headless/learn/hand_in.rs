//! Hand-in codes: their checks, what they record, and finding them in a text.

use std::collections::HashSet;

use rand::RngExt;
use xo_nim::learn::hand_in::{BadCode, HandIn, PUPIL_NUMBERS, read_pile};
use xo_nim::learn::puzzles::Chapter;
use xo_nim::store::PuzzleResult::{self, Failed, First, Hinted, Retried, Solved};

use crate::support::{Data, assert_has, dice, ledger_after, name};

fn any_code(seed: u64) -> HandIn {
    let dice = &mut dice(seed);
    HandIn {
        chapter: Chapter::ALL[dice.random_range(0..9)],
        results: std::array::from_fn(|_| PuzzleResult::ALL.get(dice.random_range(0..6)).copied()),
        is_understood: dice.random(),
        number: dice.random_range(0..PUPIL_NUMBERS),
    }
}

pub fn code(results: &[PuzzleResult], number: u16) -> String {
    let results = std::array::from_fn(|at| results.get(at).copied());
    HandIn { chapter: Chapter::NimOneHeap, results, is_understood: false, number }.to_string()
}

#[test]
fn a_code_that_was_written_down_keeps_its_meaning() {
    assert_eq!(code(&[First, Retried, Hinted, Failed, Solved], 12_345), "NCPB-3PP4-74W6");
}

#[test]
fn a_code_reads_back_however_it_is_typed() {
    let largest = HandIn {
        chapter: Chapter::ALL[8],
        results: [Some(Solved); 12],
        is_understood: true,
        number: PUPIL_NUMBERS - 1,
    };
    for code in (0..500).map(any_code).chain([largest]) {
        let text = code.to_string();
        for typed in [text.to_lowercase(), text.replace('-', ""), text.replace('-', " – "), text]
        {
            assert_eq!(typed.parse(), Ok(code), "{typed}");
        }
    }
    assert_eq!("7K2M-QX4T".parse::<HandIn>(), Err(BadCode::Length(8)));
    assert_eq!("7K2M-QX4T-9HBO".parse::<HandIn>(), Err(BadCode::Character('O')));
}

#[test]
fn any_one_wrong_character_and_any_swap_of_neighbours_is_refused() {
    for seed in 0..300 {
        let right: Vec<char> = any_code(seed).to_string().replace('-', "").chars().collect();
        let check = |typed: Vec<char>| {
            assert_eq!(
                String::from_iter(&typed).parse::<HandIn>().is_ok(),
                typed == right,
                "{typed:?}"
            )
        };
        for at in 0..right.len() {
            for wrong in ('0'..='9').chain('A'..='Z') {
                let mut typed = right.clone();
                typed[at] = wrong;
                check(typed);
            }
            let mut typed = right.clone();
            typed.swap(at, at.saturating_sub(1));
            check(typed);
        }
    }
}

#[test]
fn pupils_with_the_same_results_have_codes_of_their_own() {
    let codes: HashSet<String> =
        (0..PUPIL_NUMBERS).map(|number| code(&[First; 12], number)).collect();
    assert_eq!(codes.len(), usize::from(PUPIL_NUMBERS));
}

fn class() -> Data {
    let data = Data::new();
    data.win("Léa", "Noé");
    data
}

#[test]
fn codes_give_the_same_results_in_any_order_and_twice() {
    let (early, late) = (
        code(&[First, Failed, Failed, Solved], 7),
        code(&[First, Retried, Hinted, Solved, First], 7),
    );
    for codes in [[&early, &late, &late], [&late, &early, &early]] {
        let data = class();
        for code in codes {
            assert_eq!(data.run_here(&["progress", "add", "LÉA", code]).code, 0);
        }
        let rows = data.run("progress nim-one-heap --lang fr", "").out;
        assert_eq!(
            Vec::from_iter(rows.lines().skip(1)),
            ["Léa,first,retried,hinted,solved,first,,,,,,,", "Noé,,,,,,,,,,,,"]
        );
    }
}

#[test]
fn a_typo_and_a_stranger_record_nothing_and_a_shared_code_is_pointed_out() {
    let (data, code) = (class(), code(&[First], 7));
    for (pupil, typed, cause) in
        [("Léa", "2222-2222-2223", "typo"), ("Tom", &code, "no player “Tom”")]
    {
        let output = data.run_here(&["progress", "add", pupil, typed]);
        assert_has(&output.err, cause);
        assert!(output.code == 2 && !data.run("progress nim-one-heap", "").out.contains("first"));
    }
    assert_eq!(data.run_here(&["progress", "add", "Léa", &code]).err, "");
    assert_has(
        &data.run_here(&["progress", "add", "Noé", &code]).err,
        "Léa has handed in the same code",
    );
}

#[test]
fn names_and_codes_are_found_in_forms_and_messages() {
    let ledger = ledger_after(["Léa Martin", "Léa Petit", "Noé Le Gall"].map(|it| (name(it), 0)));
    let roster = ledger.roster();
    let found = |text: &str| {
        let whose = |id| roster.player(id).unwrap().name.as_str();
        Vec::from_iter(read_pile(text, roster).into_iter().map(|it| (it.pupil.map(whose), it.code)))
    };
    let [a, b] = [1, 2].map(|number| code(&[First, Retried], number));
    let (lower, spaced) = (a.to_lowercase().replace('-', ""), b.replace('-', " "));
    let (lea, noe) = (Some("Léa Martin"), Some("Noé Le Gall"));
    for (text, [first, second]) in [
        (
            format!(
                "Horodatage,Nom,Code\n2026-12-01 10:02,MARTIN Lea,{a}\n2026-12-01 10:05,Noé,{b}"
            ),
            [lea, None],
        ),
        (format!("{a}\tLéa Martin\r\n{b}\tnoe le gall"), [lea, noe]),
        (
            format!(
                "De : Léa Martin\nBonjour,\nmon code : {lower}.\n\nDe : Noé Le Gall\nvoilà {spaced} merci"
            ),
            [None; 2],
        ),
        (format!("Bonjour, voici {a}\nLéa Martin\n\nBonsoir : {b}\nNoé"), [None; 2]),
        (format!("Léa Martin {a}, Noé Le Gall {b}"), [None; 2]),
    ] {
        assert_eq!(found(&text), [(first, a.parse()), (second, b.parse())], "{text}");
    }
    assert_eq!(
        found(&format!("Léa {a}\nNoé Le Gall 2222-2222-222A")),
        [(None, a.parse()), (noe, Err(BadCode::Mistyped))]
    );
}

/// For each code that is found in a school of two classes: whose it is, and whether it is right.
fn pile(text: &str) -> Vec<(Option<String>, bool)> {
    let data = Data::new();
    data.enrol("6A", "Léo Petit\nChloé Dubois\nEmma Roy");
    data.enrol("6B", "Manon Petit\nEmma Roy");
    data.win("Rose", "Léo Petit");
    let roster = data.roster();
    let whose = |id| roster.player(id).unwrap().name.to_string();
    read_pile(text, &roster).iter().map(|it| (it.pupil.map(whose), it.code.is_ok())).collect()
}

#[test]
fn a_code_is_ticked_only_for_one_whole_name_on_its_own_line_among_all_classes() {
    let cases = [
        ("Manon Petit 6B CODE", Some("Manon Petit")),
        ("DUBOIS Chloe;6A;CODE", Some("Chloé Dubois")),
        ("Rose : CODE", Some("Rose")),
        ("J’ai eu un petit souci, voici CODE", None),
        ("Bonjour Madame Dubois : CODE", None),
        ("Léo CODE", None),
        ("Rose Martin CODE", None),
        ("Emma Roy CODE", None),
        ("Léo Petit pour Chloé Dubois : CODE", None),
        ("Léo Petit\nCODE\nChloé Dubois", None),
    ];
    let text = cases.map(|(line, _)| line.replace("CODE", &code(&[First], 7))).join("\n");
    assert_eq!(pile(&text), cases.map(|(_, pupil)| (pupil.map(String::from), true)));
}

#[test]
fn two_childrens_codes_beside_one_name_are_ticked_for_nobody() {
    let [own, later, other] = [code(&[First], 1), code(&[First; 2], 1), code(&[First], 2)];
    assert_eq!(pile(&format!("Léo Petit {own}, Noé {other}")), [(None, true), (None, true)]);
    assert_eq!(
        pile(&format!("Léo Petit {own} {later}")),
        vec![(Some("Léo Petit".into()), true); 2]
    );
}

#[test]
fn a_mistyped_code_is_shown_however_it_is_laid_out_and_a_date_or_a_name_is_not() {
    let mut lines = Vec::new();
    for typo in ["NCPB-3PP4-74W7", "NCPB-3PP4-74W", "NCPB-3PP44-74W6", "NCP8-3PP4-74W6"] {
        for typed in [typo.into(), typo.replace('-', " "), typo.replace('-', "")] {
            lines.extend([
                format!("Léo Petit {}", typed.to_lowercase()),
                format!("Léo Petit {typed}"),
            ]);
        }
    }
    assert_eq!(pile(&lines.join("\n")), vec![(Some("Léo Petit".into()), false); lines.len()]);
    assert_eq!(pile("Le 2026-12-01 à 10:02, Anne-Lise-Rose : merci pour tout, 0612 3456 7890"), []);
}

#[test]
fn the_code_that_the_terminal_gives_as_an_example_is_a_sound_one() {
    for language in ["en", "fr"] {
        let advice = Data::new().run(&format!("progress add --lang {language}"), "").err;
        let example = advice
            .split(|c: char| c.is_whitespace() || c == '”')
            .find(|word| word.len() == "XXXX-XXXX-XXXX".len());
        assert!(example.unwrap().parse::<HandIn>().is_ok(), "{advice}");
    }
}
