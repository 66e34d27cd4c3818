//! Saving a backup, and merging one.

use xo_nim::store::{Arrivals, Roster, backup};

use crate::support::{Data, assert_has, in_project, name, read};

fn kept() -> String {
    read(in_project("tests/formats/backup-3.ron"))
}

fn arrivals(bytes: impl Into<Vec<u8>>) -> Arrivals {
    backup::read(Ok(bytes.into())).unwrap()
}

#[test]
fn a_backup_moves_everything_and_merging_twice_changes_nothing() {
    let data = Data::new();
    data.write("kept.ron", kept());
    assert_has(
        &data.run_here(&["backup", "merge", "kept.ron"]).out,
        "New players: 2 · Puzzles solved: 3",
    );
    let merged = data.contents();
    assert_has(&data.run_here(&["backup", "merge", "kept.ron", "kept.ron"]).out, "here already");
    assert!(data.contents() == merged);
    assert_eq!(data.run_here(&["backup", "save", "again.ron"]).code, 0);
    let [again, kept] = [read(data.path("again.ron")), kept()].map(arrivals);
    assert_eq!((again.players, data.wins("Léa Martin")), (kept.players, 3));
}

#[test]
fn a_backup_is_read_as_an_editor_saves_it() {
    let todays = backup::encode(&arrivals(kept()).admitted_to(&Roster::default())).unwrap();
    for text in [kept(), todays] {
        let edited = format!("\u{feff}// 5B\n{text}").replace('\n', "\r\n");
        let wide = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [edited.into_bytes(), wide] {
            assert_eq!(arrivals(bytes), arrivals(text.clone()));
        }
    }
}

#[test]
fn merging_keeps_the_better_of_each_and_the_last_score() {
    let data = Data::new();
    data.win("Tom", "Léa Martin");
    data.write(
        "progress.ron",
        r#"(version: 2, players: [(player: Some("Léa Martin"), solved: {"xo-win": [2, 4, 9]})])"#,
    );
    data.write("kept.ron", kept());
    data.run_here(&["backup", "merge", "kept.ron"]);
    let scores = data.run("scores --csv", "").out;
    assert_eq!(Vec::from_iter(scores.lines().skip(1)), ["1,Tom,2,2,1", "2,Léa Martin,4,0,3"]);
    assert_has(
        &data.run("progress xo-win", "").out,
        "Léa Martin,first,retried,hinted,solved,,,,,solved,",
    );
    assert_eq!(data.player("Tom").class, Some(name("5B")));
}

#[test]
fn a_file_that_cannot_be_merged_says_why_and_stops_the_others() {
    for (text, cause) in [
        ("Nom;Prénom\nMartin;Léa".to_owned(), "not a backup"),
        (read(in_project("tests/formats/1/scores.ron")), "not a backup"),
        (kept()[..kept().len() / 2].to_owned(), "damaged (line"),
        (kept().replace("version: 3", "version: 99"), "newer version"),
        (kept() + &" ".repeat(32 << 20), "32 MiB"),
    ] {
        let data = Data::new();
        data.win("Ali", "Zoé");
        data.write("good.ron", kept());
        data.write("bad.ron", text);
        let before = data.contents();
        let output = data.run_here(&["backup", "merge", "good.ron", "bad.ron"]);
        assert_has(&output.err, cause);
        assert!(output.code == 2 && data.contents() == before, "{cause}");
    }
}
