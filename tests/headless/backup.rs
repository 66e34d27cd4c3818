//! Saving a backup, and merging one.

use xo_nim::store::{Backup, Progress};

use crate::support::{Data, assert_has, files, in_project, name, read};

fn kept() -> String {
    read(in_project("tests/formats/backup-3.ron"))
}

fn contents(data: &Data) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let mut paths = files(data.0.path());
    paths.sort();
    paths.into_iter().map(|path| (path.clone(), std::fs::read(path).unwrap())).collect()
}

#[test]
fn a_backup_moves_everything_and_merging_twice_changes_nothing() {
    let data = Data::new();
    data.write("kept.ron", kept());
    assert_has(
        &data.run_here(&["backup", "merge", "kept.ron"]).out,
        "New players: 2 · Puzzles solved: 3",
    );
    let merged = contents(&data);
    assert_has(&data.run_here(&["backup", "merge", "kept.ron", "kept.ron"]).out, "here already");
    assert!(contents(&data) == merged);
    assert_eq!(data.run_here(&["backup", "save", "again.ron"]).code, 0);
    let [again, kept] =
        [read(data.path("again.ron")), kept()].map(|it| Backup::from_file(Ok(it.into())).unwrap());
    assert_eq!((again.earned, data.wins("Léa Martin")), (kept.earned, 3));
}

#[test]
fn a_backup_is_written_to_the_letter_and_read_as_an_editor_saves_it() {
    let backup = Backup::from_file(Ok(kept().into())).unwrap();
    assert_eq!(backup.encode().unwrap(), kept());
    let edited = format!("\u{feff}// 5B\n{}", kept()).replace('\n', "\r\n");
    let wide = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [edited.into_bytes(), wide] {
        assert_eq!(Backup::from_file(Ok(bytes)), Ok(backup.clone()));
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
    let progress: Progress = data.folder().read().unwrap();
    assert_eq!(progress.class_of(&name("Tom")), Some(&name("5B")));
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
        let before = contents(&data);
        let output = data.run_here(&["backup", "merge", "good.ron", "bad.ron"]);
        assert_has(&output.err, cause);
        assert!(output.code == 2 && contents(&data) == before, "{cause}");
    }
}
