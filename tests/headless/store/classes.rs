//! Lists as schools have them, and the classes that they make.

use xo_nim::store::Edit;

use crate::play::session::{bring_back, edit, open};
use crate::support::{Data, Output, assert_has, files, in_project, name, read};

fn import(data: &Data, list: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    data.write("list", list);
    data.run_here(&[&["players", "import", "list"], flags].concat())
}

fn school_list(file: &str) -> Vec<u8> {
    std::fs::read(in_project("tests/cases/school-lists").join(file)).unwrap()
}

/// Names, whatever their order and that of their words.
fn unordered<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Vec<&'a str>> {
    let mut names: Vec<Vec<&str>> =
        names.map(|it| it.split([' ', ',']).filter(|it| !it.is_empty()).collect()).collect();
    names.iter_mut().for_each(|words| words.sort_unstable());
    names.sort();
    names
}

#[test]
fn each_school_list_gives_its_names_or_a_question_and_never_other_names() {
    let expected = read(in_project("tests/cases/school-lists/expected.tsv"));
    let cases: Vec<Vec<&str>> = expected
        .lines()
        .filter(|it| !it.starts_with('#'))
        .map(|it| it.split('\t').collect())
        .collect();
    assert_eq!(cases.len(), 24);
    for case in cases {
        let data = Data::new();
        let (output, players) = (import(&data, school_list(case[0]), &[]), data.players());
        match (case[1], output.code) {
            ("either", 2) => assert!(
                players.is_empty()
                    && ["--columns", "The window", "copy the names"]
                        .iter()
                        .any(|it| output.err.contains(it)),
                "{case:?}: {}",
                output.err
            ),
            ("count", _) => assert_eq!(players.len().to_string(), case[2], "{case:?}"),
            _ => assert_eq!(
                unordered(players.iter().map(String::as_str)),
                unordered(case[2].split('|')),
                "{}",
                case[0]
            ),
        }
    }
}

#[test]
fn columns_settle_a_question_and_a_wrong_one_adds_nobody() {
    let (data, list) = (Data::new(), "Martin;Léa;Lyon\nRoy;Noé;Brest");
    for (columns, cause) in [("2,9", "nothing in column 9"), ("0", "from 1"), ("a", "from 1")] {
        let output = import(&data, list, &["--columns", columns]);
        assert_has(&output.err, cause);
        assert_eq!((output.code, data.players().len()), (2, 0));
    }
    import(&data, list, &["--columns", "2,1"]);
    assert_eq!(data.players(), ["Léa Martin", "Noé Roy"]);
}

#[test]
fn namesakes_get_a_suffix_that_a_second_import_finds_again() {
    let data = Data::new();
    for told in ["the one in 5A", "the same child as Tom ROUX (5B)"] {
        let output = import(&data, school_list("namesakes.csv"), &["--class", "5A"]);
        assert_has(&output.err, "another pupil than line 2");
        assert_has(&import(&data, "Tom ROUX\nAli Ben", &["--class", "5B"]).err, told);
        assert_eq!(
            data.players(),
            ["Ali Ben", "Maëlle VORNAC", "Maëlle VORNAC (2)", "Tom ROUX", "Tom ROUX (5B)"]
        );
    }
    let rows = data.run("progress xo-win --class 5b", "").out;
    assert_eq!(
        Vec::from_iter(rows.lines().map(|it| it.trim_end_matches(','))),
        ["name,1,2,3,4,5,6,7,8,9,10,11,12", "Ali Ben", "Tom ROUX (5B)"]
    );
    assert_has(&data.run("progress xo-win --class 6C", "").err, "Choose from: 5A, 5B");
    assert!(files(data.0.path()).iter().all(|file| !read(file).contains("2017")));
}

#[test]
fn a_long_name_is_shortened_and_a_reversed_one_is_asked_about() {
    let data = Data::new();
    assert_has(&import(&data, school_list("long-name.csv"), &[]).err, "shortened");
    assert_has(&import(&data, "VORNAC Maëlle\nROUX Tom", &[]).err, "looks like “Maëlle VORNAC”");
    assert_eq!(data.players(), ["Maëlle VORNAC", "Marie-Charlotte DA SILVEIRA", "ROUX Tom"]);
}

#[test]
fn a_pupil_moves_and_one_class_is_archived_and_brought_back() {
    let data = Data::new();
    import(&data, "Léa\nNoé\nTom", &["--class", "5A"]);
    import(&data, "Ali", &["--class", "5B"]);
    data.win("Léa", "Ali");
    let mut session = open(&data);
    edit(&mut session, Edit::Move(data.id("Tom"), Some(name("5B"))));
    let class = name("5A");
    edit(&mut session, Edit::Archive(Some(class.clone())));
    assert_eq!(data.players(), ["Ali", "Tom"]);
    assert_eq!(session.roster().classes(), [name("5B")]);

    let back = bring_back(&session);
    edit(&mut session, back);
    let pupils = session.roster().pupils_of(Some(&class)).map(|pupil| pupil.name.as_str());
    assert_eq!(Vec::from_iter(pupils), ["Léa", "Noé"]);
    assert_eq!((data.wins("Léa"), data.players().len()), (1, 4));
}

#[test]
fn the_terminal_adds_nobody_while_a_line_may_be_a_pupil() {
    let (data, list) = (Data::new(), "Léa Martin\nNoé Roy\nMadonna\nTom Roux\nTotal 4");
    let output = import(&data, list, &[]);
    assert_has(&output.err, "Line 3 left out (“Madonna”): one word");
    assert_eq!((output.code, data.players().len()), (2, 0));
    import(&data, list, &["--columns", "1"]);
    assert_eq!(data.players(), ["Léa Martin", "Noé Roy", "Tom Roux"]);
}

#[test]
fn a_column_of_classes_is_used_and_the_same_list_adds_nobody_after_renames_and_moves() {
    let list = "Nom;Prénom;Classe\nRoy;Emma;5A\nRoy;Emma;5B\nPetit;Noé;5B";
    for flags in [&[][..], &["--class", "6C"]] {
        let data = Data::new();
        import(&data, list, flags);
        let mut session = open(&data);
        if flags.is_empty() {
            assert_eq!(data.players(), ["Emma Roy", "Emma Roy (5B)", "Noé Petit"]);
            assert_eq!(session.roster().classes(), [name("5A"), name("5B")]);
        }
        edit(&mut session, Edit::Move(data.id("Emma Roy"), Some(name("4D"))));
        edit(&mut session, Edit::Rename(data.id("Noé Petit"), name("Noé P.")));
        let before = data.players();
        assert_has(&import(&data, list, flags).out, "Added: 0");
        assert_eq!(data.players(), before);
    }
    // The class was typed the first time, and is renamed or forgotten the next.
    let data = Data::new();
    import(&data, "Léa Martin\nNoé Petit\nTom Roux", &["--class", "6B"]);
    let mut session = open(&data);
    edit(&mut session, Edit::Rename(data.id("Noé Petit"), name("Noé P.")));
    edit(&mut session, Edit::RenameClass(name("6B"), name("6e B")));
    for flags in [&[][..], &["--class", "6B"], &["--class", "6e B"]] {
        assert_has(&import(&data, "Léa Martin\nNoé Petit\nTom Roux", flags).out, "Added: 0");
    }
}
