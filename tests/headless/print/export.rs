//! The scores as CSV, and saving a file that the user chose.

use proptest::prelude::*;
use xo_nim::platform::desktop::save_as;
use xo_nim::print::scores_csv;
use xo_nim::rules::PlayerName;
use xo_nim::store::{ClassList, DiskError, NotSaved};
use xo_nim::text::{Language, Words};

use crate::support::{Data, assert_has, files, ledger_after, name, proposals, read, seeded};

#[test]
fn the_csv_has_every_player_and_no_formula() {
    let data = Data::new();
    data.write(
        "scores.ron",
        r#"(version: 1, players: [
            (name: "=1+1", last: 0, best: 5, wins: 2), (name: "Zoé", last: 4, best: 3, wins: 1),
            (name: "007", last: 0, best: 0), (name: "A; \"B\"", last: 0, best: 0),
            (name: "Mars 2", last: 0, best: 0), (name: "Vrai", last: 0, best: 0),
        ])"#,
    );
    let english = "\u{feff}rank,name,best,last,wins\r\n1,Zoé,3,4,1\r\n2,'=1+1,5,0,2\r\n\
        ,'007,0,0,0\r\n,\"A; \"\"B\"\"\",0,0,0\r\n,'Mars 2,0,0,0\r\n,'Vrai,0,0,0\r\n";
    assert_eq!(data.run("scores --csv", "").out, english);
    let french = english.replace("rank,name,best,last,wins", "rang,nom,meilleur,dernier,victoires");
    assert_eq!(data.run("--csv scores --lang fr", "").out, french.replace(',', ";"));
}

#[test]
fn a_formula_inside_a_name_is_guarded_too() {
    let ledger = ledger_after(["a;=1+1;b", "c,=2+2,d", "Martin, Léa"].map(|it| (name(it), 0)));
    for language in Language::ALL {
        let csv = scores_csv(&Words::new(language), ledger.roster());
        for cell in ["\"a;'=1+1;b\"", "\"c,'=2+2,d\"", "\"Martin, Léa\""] {
            assert_has(&csv, cell);
        }
    }
}

#[test]
fn unreadable_scores_give_no_csv() {
    let data = Data::new();
    data.write("scores.ron", "(version: 99)");
    let output = data.run("scores --csv", "");
    assert_eq!((&*output.out, output.code), ("", 1));
}

#[test]
fn a_file_is_saved_whole_or_left_alone() {
    let data = Data::new();
    let path = data.path("scores.csv");
    assert_eq!([save_as(&path, b"older"), save_as(&path, b"new")], [Ok(()), Ok(())]);
    assert_eq!(save_as(&data.path("gone/scores.csv"), b""), Err(NotSaved::NoFolder));
    assert_eq!(save_as(data.0.path(), b""), Err(NotSaved::Disk(DiskError::NotAFile)));
    let mut rights = std::fs::metadata(&path).unwrap().permissions();
    rights.set_readonly(true);
    std::fs::set_permissions(&path, rights).unwrap();
    assert_eq!(save_as(&path, b"newer"), Err(NotSaved::Disk(DiskError::Denied)));
    assert_eq!((read(&path), files(data.0.path())), ("new".into(), vec![path]));
}

fn awkward_name() -> impl Strategy<Value = PlayerName> {
    let pieces = vec![
        "=", "+", "-", "@", "'", "\"", ";", ",", "|", " ", "007", "é", "李", "Nom", "Prénom",
        "name", "Total", "Classe", "true", "mai", "#",
    ];
    prop::collection::vec(prop::sample::select(pieces), 1..5)
        .prop_filter_map("not a name", |pieces| pieces.concat().parse().ok())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn no_separator_cuts_a_formula_out_of_an_export(
        name in awkward_name(),
        language in prop::sample::select(&Language::ALL[..]),
    ) {
        let ledger = ledger_after([(name, 1)]);
        let csv = scores_csv(&Words::new(language), ledger.roster());
        for separator in *b",;\t|" {
            let mut reader = csv::ReaderBuilder::new();
            reader.delimiter(separator).flexible(true);
            for row in reader.from_reader(csv.as_bytes()).records() {
                let is_formula = |cell: &str| cell.trim_start().starts_with(['=', '+', '-', '@']);
                prop_assert!(!row.unwrap().iter().any(is_formula), "{csv}");
            }
        }
    }

    #[test]
    fn an_export_imports_back_to_the_same_names(
        names in prop::collection::vec(awkward_name(), 1..8),
        language in prop::sample::select(&Language::ALL[..]),
    ) {
        let ledger = ledger_after(names.into_iter().zip((0..3).cycle()));
        let list = ClassList::decode(scores_csv(&Words::new(language), ledger.roster()).as_bytes()).unwrap();
        // Names as odd as these are mostly left for the teacher to tick.
        let rows = proposals(&list).into_iter().skip(1);
        let mut back = Vec::from_iter(rows.map(|it| name(&it.name)));
        back.sort();
        prop_assert_eq!(list.doubts(), []);
        prop_assert_eq!(
            Vec::from_iter(back.iter().map(PlayerName::as_str)),
            Vec::from_iter(ledger.roster().players().map(|player| player.name.as_str()))
        );
    }
}
