//! Folders and backups from the releases in which a player was a name.

use std::path::Path;

use xo_nim::rules::xo::Board;
use xo_nim::store::{Edit, Rival, TableId};

use crate::play::session::{edit, open, seated_names, tally};
use crate::support::{Data, assert_has, files, in_project, name, read, solved};

/// It has every kind of file that 1.2.0 wrote.
fn old_folder() -> Data {
    let data = Data::copy_of(&in_project("tests/formats/3"));
    for file in ["scores.ron", "waiting/00001798160400000000-a41c9e07d3b6f258.ron"] {
        data.write(file, read(in_project("tests/formats/1").join(file)));
    }
    data
}

/// The backup of one Emma, who has solved one puzzle. `labels` are more fields of her progress.
fn old_backup(labels: &str, puzzle: u8) -> String {
    let solved = format!(r#"{{"xo-win": [{puzzle}]}}"#);
    let emma = format!(r#"(player: Some("Emma"), {labels} solved: {solved}, watched: {solved})"#);
    format!("(version: 3, backup: (scores: [], earned: (players: [{emma}], tallies: [])))")
}

fn merge(data: &Data, backup: &str) -> String {
    data.write("old.ron", backup);
    data.run_here(&["backup", "merge", "old.ron"]).out
}

#[test]
fn a_window_and_a_terminal_that_convert_copies_of_one_folder_agree_on_who_is_who() {
    let (first, second) = (old_folder(), old_folder());
    open(&first);
    second.run("scores", "");
    assert_eq!(first.roster(), second.roster());

    edit(&mut open(&first), Edit::Rename(first.id("Tom"), name("Thomas")));
    second.merge(&first);
    assert_eq!(second.players(), ["Alice", "Éloïse", "Karim", "Léa Martin", "Thomas", "李明"]);
}

#[test]
fn two_folders_that_merge_one_old_backup_agree_on_who_is_who() {
    let (first, second) = (Data::new(), Data::new());
    second.win("Ali", "Zoé");
    for data in [&first, &second] {
        merge(data, &read(in_project("tests/formats/backup-3.ron")));
    }
    assert!(["Léa Martin", "Tom"].iter().all(|pupil| first.id(pupil) == second.id(pupil)));
}

#[test]
fn an_old_folders_own_backup_finds_its_pupil_though_she_was_renamed_since() {
    let data = Data::new();
    let backup = old_backup(r#"class: Some("5B"),"#, 1);
    let players = &backup[backup.find("players:").unwrap()..backup.len() - 2];
    data.write("progress.ron", format!("(version: 3, {players}"));
    let mut session = open(&data);
    edit(&mut session, Edit::Rename(data.id("Emma"), name("Emma Roy")));
    assert_has(&merge(&data, &backup), "here already");
}

#[test]
fn two_old_namesakes_stay_two_where_their_classes_or_their_numbers_tell_them_apart() {
    let of_5b = r#"class: Some("5B"), number: Some(1),"#;
    for (labels, expected) in [
        (r#"class: Some("3C"),"#, &["Emma, 5B, 1", "Emma (3C), 3C, 1"][..]),
        (r#"class: Some("5B"), number: Some(2),"#, &["Emma, 5B, 1", "Emma (5B), 5B, 1"]),
        ("number: Some(2),", &["Emma, 5B, 1", "Emma (2), -, 1"]),
        (r#"class: Some("5B"),"#, &["Emma, 5B, 2"]),
        (of_5b, &["Emma, 5B, 2"]),
    ] {
        let data = Data::new();
        for _ in 0..2 {
            merge(&data, &old_backup(of_5b, 1));
            merge(&data, &old_backup(labels, 2));
            assert_eq!(data.register(), expected, "{labels}");
        }
    }
}

#[test]
fn a_pupil_who_was_removed_under_an_older_release_is_not_her_namesake() {
    let data = old_folder();
    data.write("removed.ron", read(data.path("removed.ron")).replace("Zoé", "Tom"));
    let roster = open(&data).roster().clone();
    let (here, gone) = (data.player("Tom"), &roster.removals()[0].0[0]);
    assert_eq!((here.record.scores.wins, gone.record.scores.wins), (0, 2));
}

#[test]
fn a_conversion_that_was_killed_with_any_old_files_left_ends_the_same() {
    let (old, converted) = (old_folder(), old_folder());
    open(&converted);
    let mut cleared = files(old.0.path());
    cleared.retain(|file| !file.ends_with("scores.ron"));
    assert_eq!(cleared.len(), 6);
    let within = |file: &Path| file.strip_prefix(&old.0).unwrap().to_str().unwrap().to_owned();
    for left in 1..1 << cleared.len() {
        let data = Data::copy_of(converted.0.path());
        for (_, file) in cleared.iter().enumerate().filter(|(at, _)| left & 1 << at != 0) {
            data.write(&within(file), read(file));
        }
        let session = open(&data);
        assert_eq!((data.roster(), session.notices()), (converted.roster(), vec![]), "{left:06b}");
        assert_eq!(seated_names::<Board>(&session), [Some("Tom"), Some("Léa Martin")]);
        let is_old = |file: &&std::path::PathBuf| {
            ["version: 1", "version: 3"].iter().any(|it| read(file).contains(it))
        };
        assert_eq!(files(data.0.path()).iter().find(is_old), None, "{left:06b}");
    }
}

#[test]
fn looking_at_an_old_folder_from_the_terminal_leaves_it_to_the_older_release() {
    let data = Data::new();
    data.write("scores.ron", read(in_project("tests/formats/1/scores.ron")));
    data.write("progress.ron", read(in_project("tests/formats/3/progress.ron")));
    let before = data.contents();
    assert_has(&data.run("progress xo-win", "").out, "Léa Martin,solved,solved,,");
    assert!(data.contents() == before);
}

#[test]
fn what_an_older_copy_goes_on_saving_in_a_converted_folder_is_taken_in_once() {
    let data = old_folder();
    open(&data);
    let point = r#"(table: "xo-3", between: (Person("Léa Martin"), Person("Tom")), wins: (1, 0), draws: 0)"#;
    let earned = |puzzle| {
        format!(
            r#"players: [(player: Some("Tom"), solved: {{"xo-win": [{puzzle}]}})], tallies: [{point}]"#
        )
    };
    for _ in 0..2 {
        data.write("waiting/1.ron", r#"(version: 1, game: "1", scores: [("TOM", 3), ("Noé", 0)])"#);
        data.write(
            "earned/2.ron",
            format!(r#"(version: 3, id: "2", entry: Add(({})))"#, earned(5)),
        );
        data.write("progress.ron", format!(r#"(version: 3, {}, changes: ["3"])"#, earned(6)));
        assert_eq!(data.run("scores", "").err, "");

        let (tom, lea) = (data.player("Tom"), data.id("Léa Martin"));
        assert_eq!((tom.record.scores.wins, solved(&tom.record)), (1, vec![5, 6]));
        let games = data.roster().tally(TableId::Xo3, [lea, tom.id].map(Rival::Player));
        assert_eq!((games, data.players().len()), (tally(6, 1, 2), 7));
    }
}
