//! Reading class lists, and `players import`.

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use xo_nim::platform::desktop::Journal;
use xo_nim::rules::{BadName, PlayerName};
use xo_nim::store::{
    Arrivals, BadList, ClassList, ContentError, Edit, FileError, Player, PlayerId, ProposedName,
    Remark, Source,
};

use crate::support::{
    Data, Output, assert_has, cases, finish, in_project, name, proposals, read, seeded,
    ticked_names,
};

#[track_caller]
fn names(list: impl AsRef<[u8]>) -> Vec<String> {
    let list = ClassList::decode(list.as_ref()).unwrap();
    assert_eq!(list.doubts(), []);
    ticked_names(&list)
}

fn import(data: &Data, list: impl AsRef<[u8]>) -> Output {
    data.write("class.csv", list);
    let mut command = data.command("players import");
    command.arg(data.path("class.csv"));
    finish(command, "")
}

#[test]
fn the_sample_lists_give_the_expected_names() {
    let folder = in_project("tests/cases/class-lists");
    let expected = read(folder.join("expected.txt"));
    for file in ["excel-french.csv", "pasted-columns.txt", "quoted.csv", "expected.txt"] {
        let found = names(std::fs::read(folder.join(file)).unwrap());
        assert_eq!(found, Vec::from_iter(expected.lines()), "{file}");
    }
}

#[test]
fn lists_of_many_shapes_give_the_same_two_pupils() {
    for list in [
        // Shaped as the exports of Pronote, ONDE, Google Classroom and Moodle.
        "Élève;Né(e) le;Sexe;Classe\nLéa Martin;01/03/2014;F;5B\nNoé Le Gall;02/03/2014;M;5B",
        "Nom élève;Nom d'usage élève;Prénom élève;Date naissance;Commune\n\
         Martin;;Léa;2014-03-01;Lyon\nDurand;Le Gall;Noé;2014-03-02;Brest",
        "Last Name,First Name,Email Address,Quiz\nDate,,,1 Mar\nPoints,,,20\n\
         Class average,,,14\nMartin,Léa,l@example.org,15\nLe Gall,Noé,n@example.org,13",
        "Prénom,\"Nom de famille\",\"Adresse de courriel\",Groupes\n\
         Léa,Martin,l@example.org,\"A, B\"\nNoé,\"Le Gall\",n@example.org,",
        "Élèves\n\nNOM | PRÉNOM(S) | Nom du responsable\nMartin | Léa | X\nLe Gall | Noé | Y",
        "sep=;\nName;Surname\nLéa;Martin\nName;Surname\nNoé;Le Gall\nTotal;2",
        "first_name, last_name\n\"Léa\", \"Martin\"\n\"Noé\", \"Le Gall\"",
        "First,Last,Address\nLéa,Martin,\"1 rue X\nLyon\"\nNoé,\"Le\nGall\",",
        "Nom;Prénom;Note\nMartin;Léa;\"bien\nLe Gall;Noé;12,5",
        "Classe de 5e B, salle 12\rLéa Martin\r\rNoé Le Gall",
        "Student name\nLéa Martin\n\"Noé Le Gall\"",
        "Mme Roux\n\n1\tLéa\tMartin\tF\t5B\n2\tNoé\tLe Gall\tM\t5B",
        "Léa,Martin\nNoé,Le Gall",
        "Liste des élèves\n-----\n1. Léa Martin\n2. Noé Le Gall\n3. Léa Martin",
        "Léa;Martin;abs\nNoé;Le Gall;12\nNoé;Le Gall;12",
        "Léa Martin;\nNoé Le Gall;\n;",
    ] {
        assert_eq!(names(list), ["Léa Martin", "Noé Le Gall"], "{list}");
    }
    assert_eq!(names("Nom\nMartin, Léa\nRoy, Noé"), ["Martin, Léa", "Roy, Noé"]);
    assert_eq!(names("Léa\nNoé\nJoueur\n'007\n0"), ["Léa", "Noé", "Joueur", "007"]);
}

#[test]
fn what_is_not_plainly_a_name_is_never_ticked() {
    let strangers = "#N/A|#REF!|#VALEUR!|Err:502|0|12,5|VRAI|03/09/2026|Moyenne|Moyenne générale|\
        MOYENNE DE LA CLASSE|Class average|Noté sur|Coefficient|Total élèves|Groupe Rouge|CM1|\
        Les garçons|Nom Prénom|Imprimé le 3 septembre|Voir avec la direction|Mme Dupont|* redoublant";
    let pupils = ["Léa Martin", "Noé de la Tour", "Inès d’Arc", "Tom Roux", "Lucie Page"];
    for stranger in strangers.split('|') {
        for at in [0, 2, 5] {
            let mut lines = pupils.to_vec();
            lines.insert(at, stranger);
            let with_marks = format!("Élève;Note\n{};12", lines.join(";12\n"));
            for list in [lines.join("\n"), with_marks] {
                assert_eq!(names(&list), pupils, "{list}");
            }
        }
    }
    assert_eq!(names("Nom;Prénom\nGrande Section;\nRoy;Léa\nPage;Tom"), ["Léa Roy", "Tom Page"]);
    assert_eq!(names("léa martin\nnoé roy"), ["léa martin", "noé roy"]);
}

#[test]
fn one_name_is_one_child_for_each_event_and_two_for_two_birthdays() {
    for (list, children) in [
        ("Nom;Action\nLéa Roy;Rejoint\nTom Roux;Rejoint\nLéa Roy;Parti\nTom Roux;Parti", 2),
        ("Heure;Nom\n09:01;Léa Roy\n09:02;Tom Roux\n09:03;Ali Ben\n09:07;Léa Roy", 3),
        ("Élève;Né(e) le;Parent\nLéa Roy;01/03/2014;A\nLéa Roy;01/03/2014;B", 1),
        ("Élève;Né(e) le\nLéa Roy;01/03/2014\nLéa Roy;02/03/2014\nTom Roux;01/03/2014", 3),
    ] {
        assert_eq!(names(list).len(), children, "{list}");
    }
}

#[test]
fn a_long_name_keeps_its_first_name_and_the_start_of_its_surname() {
    for (written, kept) in [
        ("FERREIRA DOS SANTOS OLIVEIRA Mariana", "FERREIRA DOS SANTOS Mariana"),
        ("Ferreira dos Santos Oliveira Tiago", "Ferreira dos Santos Tiago"),
        ("Nom\nFerreira dos Santos Oliveira, Ana Rita", "Ferreira dos Santos, Ana Rita"),
        ("Marie-Charlotte DE LA ROCHEFOUCAULD-MONTMORENCY", "Marie-Charlotte DE LA ROCHEFOUCA"),
        (
            "Nom;Prénom\nRAKOTOARIMANANANDRIANARIVELO;Anne Sophie",
            "Anne Sophie RAKOTOARIMANANANDRIA",
        ),
    ] {
        assert_eq!(names(written), [kept]);
    }
    assert_eq!(names(format!("{}\n", "x".repeat(1000)).repeat(1000)), [""; 0]);
}

#[test]
fn the_old_encodings_of_windows_the_mac_and_dos_are_told_apart() {
    let windows = b"L\xe9a\n\xc9lo\xefse\nFran\xe7ois\nIn\xe8s";
    let mac = b"L\x8ea\r\x83lo\x95se\rFran\x8dois\rIn\x8fs";
    let dos = b"L\x82a\r\n\x90lo\x8bse\r\nFran\x87ois\r\nIn\x8as\x1a";
    let expected = ["Léa", "Éloïse", "François", "Inès"];
    for list in [&windows[..], mac, dos] {
        assert_eq!(names(list), expected);
        for (line, expected) in
            list.split(|byte| b"\r\n".contains(byte)).filter(|it| !it.is_empty()).zip(expected)
        {
            assert_eq!(names(line), [expected]);
        }
    }
    assert_eq!(names(b"D\x92Arc\nMilo\x9a"), ["D’Arc", "Miloš"]);
}

#[test]
fn every_high_byte_of_the_old_encodings_reads_as_it_was_released() {
    let cases = cases("old-encodings.tsv");
    assert_eq!(cases.len(), 128);
    for case in cases {
        let byte = u8::from_str_radix(&case[0], 16).unwrap();
        // The lines of `Léa` settle the encoding.
        for (e_acute, expected) in [0xe9, 0x8e, 0x82].into_iter().zip(&case[1..]) {
            let mut list = [b'L', e_acute, b'a', b'\n'].repeat(8);
            list.extend([b'x', byte, b'x']);
            let all = proposals(&ClassList::decode(&list).unwrap());
            let is_read = |it: &&ProposedName| !it.is_left_out() || it.is_doubtful();
            let found =
                Vec::from_iter(all.iter().filter(is_read).map(|it| name(&it.name).to_string()));
            assert_eq!(found[0], "Léa");
            assert_eq!(found.get(1).map_or("-", String::as_str), expected, "{case:?}");
        }
    }
}

#[test]
fn a_refused_name_has_its_line_and_cause_and_the_others_go_in() {
    let mut list =
        format!("5e B;\n\nNom;Âge\nLéa;9\n\n\n{};9\nA\u{7}b;9\n;9\nLÉA;9\n", "X".repeat(33))
            .into_bytes();
    list.extend(b"No\xe9;9\nYanis;9");
    let list = ClassList::decode(&list).unwrap();
    assert_eq!(ticked_names(&list), ["Léa", &"X".repeat(32), "Yanis"]);
    assert_eq!(
        Vec::from_iter(proposals(&list).into_iter().filter_map(|it| Some((it.line, it.remark?)))),
        [
            (1, Remark::Caption),
            (3, Remark::Headings),
            (7, Remark::Shortened),
            (8, Remark::BadName(BadName::Control)),
            (9, Remark::BadName(BadName::Blank)),
            (10, Remark::SameAs { line: 4 }),
            (11, Remark::LostLetter)
        ]
    );
}

#[test]
fn unclear_columns_are_asked_about() {
    for (list, columns) in [
        ("1;Martin;Léa;Lyon\n2;Roy;Noé;Brest", vec![1, 2, 3]),
        ("Nom;Prénom;Âge;Nom;Prénom\nMartin;Léa;9;Martin;Paul", vec![0, 1, 3, 4]),
        ("Vorname;Nachname;Alter\nLéa;Martin;9\nNoé;Roy;9", vec![0, 1]),
        ("CE1\tCE2\nLéa\tNoé\nTom\tZoé", vec![0, 1]),
        ("Léa\tNoé\nTom\tZoé\nAli\t", vec![0, 1]),
        ("Léa;;Noé\nTom;;Zoé", vec![0, 2]),
        ("Léa;Rouge\nNoé;Bleu\nTom;Rouge\nZoé;Bleu", vec![0, 1]),
    ] {
        let doubts = ClassList::decode(list.as_bytes()).unwrap().doubts();
        assert_eq!(Vec::from_iter(doubts.iter().map(|it| it.place)), columns, "{list}");
        let data = Data::new();
        let output = import(&data, list);
        assert_has(&output.err, "not clear which columns");
        assert_eq!((output.code, data.named("scores").len()), (2, 0));
    }
}

#[test]
fn what_is_no_list_or_too_long_is_refused_whole() {
    let why = |bytes: &[u8]| ClassList::decode(bytes).err();
    let rows = |count| format!("Name\n{}", "a\n".repeat(count)).into_bytes();
    assert_eq!(why(&rows(10_000)), None);
    assert_eq!(why(&rows(10_001)), Some(BadList::TooManyRows));
    assert_eq!(why(&vec![b'a'; 1 << 20]), None);
    assert_eq!(why(&vec![b'a'; (1 << 20) + 1]), Some(BadList::TooBig));
    assert_eq!(why(b"\xd0\xcf\x11\xe0\xa1\xb1"), Some(BadList::Document));
    assert_eq!(why(b"\x89PNG\r\n\x1a\n\0\0"), Some(BadList::NotText));
    assert_eq!(why(b"<meta charset=utf-8>\n<table><tr><td>Roy"), Some(BadList::WebPage));
    assert_eq!(why(b"MIME-Version: 1.0\n\n<td class=3Dx>Roy</td>"), Some(BadList::WebPage));
    assert_eq!(why(b"Nom;Prenom\n;\n"), Some(BadList::Empty));
    assert_eq!(why(b""), Some(BadList::Empty));

    let data = Data::new();
    assert_has(&import(&data, b"PK\x03\x04\x14\0").err, "save it as CSV");
    for (arguments, cause) in [
        ("players import no-such.csv", "no such file"),
        ("players import .", "a folder"),
        ("players import", "A file is missing"),
        ("players import a b", "Unexpected"),
        ("nim --csv", "“scores” only"),
    ] {
        let output = data.run(arguments, "");
        assert_has(&output.err, cause);
        assert_eq!(output.code, 2);
    }
}

#[test]
fn importing_keeps_only_names_and_twice_changes_nothing() {
    let data = Data::new();
    data.win("Léa", "Noé");
    let before = data.ledger();
    let list = "Prénom;Né le\nLÉA;01/03/2014\nZoé;02/03/2014\n\u{1b}[2J;03/03/2014\nAli;04/03/2014";
    let output = import(&data, list);
    assert_eq!((&*output.out, output.code), ("+ Zoé\n+ Ali\nAdded: 2. Already known: 1.\n", 0));
    assert_eq!(
        Vec::from_iter(output.err.lines()),
        [
            "Line 4 left out (“?[2J”): has a hidden control character",
            "Line 2 (“LÉA”) is taken as the same child as Léa (no class, 0 stars)"
        ]
    );
    let after = data.ledger();
    for known in before.roster().players() {
        let now = after.roster().player(known.id).unwrap();
        assert_eq!((now.name.as_str(), &now.record), (known.name.as_str(), &known.record));
    }
    assert_eq!((after.scored_games(), after.roster().count()), (before.scored_games(), 4));

    let file = read(data.path("scores.ron"));
    assert!(!file.contains("/2014"));
    assert_eq!(import(&data, list).out, "Added: 0. Already known: 3.\n");
    assert_eq!(read(data.path("scores.ron")), file);
}

fn enrol(names: [&str; 2]) -> Edit {
    let pupils = (1..).zip(names).map(|(id, it)| Arc::new(Player::new(PlayerId(id), name(it))));
    Edit::Admit(Arc::new(Arrivals::new(Source::List, pupils.collect())))
}

#[test]
fn a_player_who_won_since_the_preview_keeps_the_win() {
    let data = Data::new();
    let add = enrol(["LÉA", "Zoé"]);
    data.win("Léa", "Noé");
    Journal::new(data.folder()).edit(&[add], Duration::ZERO, &mut Vec::new()).unwrap();
    assert_eq!(data.run("scores", "").out, "1. Léa 2\n");
    assert_eq!(data.players().len(), 3);
}

#[test]
fn a_list_that_would_pass_100_000_players_adds_nobody() {
    let data = Data::new();
    let rows: String = (0..99_999).map(|n| format!("(name:\"P{n}\",last:0,best:0),")).collect();
    let file = format!("(version:1,players:[{rows}])");
    data.write("scores.ron", &file);
    let add = enrol(["Léa", "Zoé"]);
    let outcome = Journal::new(data.folder()).edit(&[add], Duration::ZERO, &mut Vec::new());
    assert!(matches!(outcome, Err(FileError::Content(_, ContentError::TooManyPlayers))));
    assert!(read(data.path("scores.ron")) == file);
}

fn list_like_bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces = vec![
        "Nom", "Prénom", "Élève", "Last", "first", "sep=", "Léa", "Total", "Classe 5", "12", ";",
        ";", ",", "\t", "|", "\"", "\n", "\n", "\r", " ", "'", "=", "\u{feff}",
    ];
    let piece = prop_oneof![
        20 => prop::sample::select(pieces).prop_map(|it| it.as_bytes().to_vec()),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
    ];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn any_bytes_are_read_or_refused(bytes in list_like_bytes()) {
        if let Ok(list) = ClassList::decode(&bytes) {
            prop_assert!(!list.name_columns().is_empty() && list.doubts().len() != 1);
            let lines = bytes.split(|byte| b"\r\n".contains(byte)).count();
            let proposals = proposals(&list);
            prop_assert!(proposals.iter().all(|it| it.line >= 1 && it.line <= lines));
            prop_assert!(ticked_names(&list).iter().all(|it| it.parse::<PlayerName>().is_ok()));
        }
    }
}
