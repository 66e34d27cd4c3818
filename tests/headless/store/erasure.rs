//! A removed pupil stays removed, and `Erase for good` leaves her name in no file.

use std::path::PathBuf;

use xo_nim::play::Notice;
use xo_nim::rules::nim::Nim;
use xo_nim::store::{Edit, Person};

use crate::play::session::{bring_back, edit, open, open_as, play_nim, solve, start, take};
use crate::support::{Data, NEWER, files, in_project, name, read, solved};

fn files_with(data: &Data, word: &str) -> Vec<PathBuf> {
    files(data.0.path()).into_iter().filter(|file| read(file).contains(word)).collect()
}

fn erase_the_removed(data: &Data) {
    let mut session = open(data);
    let gone = session.roster().gone().map(|player| player.id).collect();
    edit(&mut session, Edit::Erase(gone));
    assert_eq!(session.notices(), [Notice::Erased]);
}

#[test]
fn no_name_that_an_erased_pupil_had_is_left_in_any_file() {
    let data = Data::new();
    data.enrol("5A", "Maelle\nMaellle\nTom");
    data.win("Tom", "Maelle");
    let (pupil, mut session) = (data.id("Maelle"), open(&data));
    edit(&mut session, Edit::Join(data.id("Maellle"), pupil));
    edit(&mut session, Edit::Rename(pupil, name("Maëlle Vornac")));
    start::<Nim>(&mut session, ["Maëlle Vornac", "Tom"], None);
    take(&mut session, "1-1");
    edit(&mut session, Edit::Remove(pupil));
    drop(session);
    data.write("scores.ron", read(data.path("scores.ron")).replace("undo:", "undo"));
    data.run("scores", "");

    erase_the_removed(&data);
    for word in ["Maell", "Maëlle", "Vornac"] {
        assert_eq!(files_with(&data, word), [] as [PathBuf; 0], "{word}");
    }
    assert!(read(&data.named("damaged")[0]).contains("Tom"));
    while let Some(latest) = data.ledger().latest_edit() {
        edit(&mut open(&data), Edit::Undo(latest.at));
    }
    assert_eq!((data.roster().all().count(), data.wins("Tom")), (1, 1));
}

#[test]
fn a_folder_that_an_older_release_left_keeps_an_erased_name_in_none_of_its_files() {
    let data = Data::copy_of(&in_project("tests/formats/3"));
    data.write(
        "scores.ron",
        read(in_project("tests/formats/1/scores.ron")).replace("Karim", "Léa Martin"),
    );
    data.write("settings.ron", read(data.path("settings.ron")).replace("Éloïse", "Léa Martin"));
    for stem in ["scores", "progress", "removed", "games", "settings"] {
        let text = read(data.path(&format!("{stem}.ron")));
        for kind in [
            "backup",
            "copy-2026-12-25-143005",
            "damaged-2026-12-25-143005",
            "backup.kept-2026-12-25-143005",
        ] {
            data.write(&format!("{stem}.{kind}.ron"), &text);
        }
    }
    data.write("waiting/1.ron", r#"(version: 1, game: "1", scores: [("Léa Martin", 3)])"#);
    data.write(
        "waiting.damaged-2026-12-25-143005.ron",
        r#"(version: 1, scores: [("Léa Martin", 3"#,
    );
    data.write("progress.ron.0a.tmp", read(data.path("progress.ron")));

    let mut session = open(&data);
    edit(&mut session, Edit::Remove(data.id("Léa Martin")));
    drop(session);
    erase_the_removed(&data);
    for word in ["Martin", "Zoé", "Léa"] {
        assert_eq!(files_with(&data, word), [] as [PathBuf; 0], "{word}");
    }
    assert_eq!(data.players(), ["Alice", "Éloïse", "Tom", "李明"]);
}

#[test]
fn an_erasure_leaves_the_others_work_in_the_files_that_were_kept_for_a_rescue() {
    let data = Data::new();
    for pupil in ["Maëlle", "4"] {
        data.win("Tom", pupil);
        edit(&mut open(&data), Edit::Remove(data.id(pupil)));
    }
    let kept = ["scores.backup.kept-2026-12-25-143005.ron", "scores.damaged-2026-12-25-143005.ron"];
    for file in kept {
        data.write(file, read(data.path("scores.ron")));
    }
    erase_the_removed(&data);
    assert_eq!(files_with(&data, "Maëlle"), [] as [PathBuf; 0]);
    assert_eq!(files_with(&data, "\"4\""), [] as [PathBuf; 0]);
    for text in kept.map(|file| read(data.path(file))) {
        assert!(text.contains("Tom") && text.contains("version: 4"), "{text}");
    }
}

#[test]
fn a_window_that_still_plays_as_a_removed_or_erased_pupil_does_not_make_her_again() {
    for is_erased in [false, true] {
        let data = Data::new();
        data.enrol("5A", "Maëlle\nTom");
        let mut stale = open_as(&data, "Maëlle");
        edit(&mut open(&data), Edit::Remove(data.id("Maëlle")));
        if is_erased {
            erase_the_removed(&data);
        }
        solve(&mut stale, [4]);
        assert_eq!(data.players(), ["Tom"]);
        assert!(stale.take_lost_player() && stale.player() == Person::Guest);
        if is_erased {
            assert_eq!(files_with(&data, "Maëlle"), [] as [PathBuf; 0]);
        } else {
            let back = bring_back(&stale);
            edit(&mut stale, back);
            assert_eq!(solved(&data.player("Maëlle").record), [4]);
        }
    }
}

#[test]
fn a_game_that_ends_after_one_player_was_erased_counts_for_the_other_alone() {
    let data = Data::new();
    let mut stale = open(&data);
    play_nim(&mut stale, "1-5 2-8");
    edit(&mut open(&data), Edit::Remove(data.id("Karim")));
    erase_the_removed(&data);
    take(&mut stale, "3-12");
    assert_eq!((data.wins("Alice"), files_with(&data, "Karim")), (1, vec![]));
}

#[test]
fn nobody_is_erased_who_was_brought_back_meanwhile_or_while_the_scores_cannot_be_read() {
    let data = Data::new();
    data.win("Zoé", "Max");
    let (zoe, mut session) = (data.id("Zoé"), open(&data));
    data.write("scores.damaged-2026-12-25-143005.ron", "(name: \"Zoé\"");
    edit(&mut session, Edit::Erase(vec![zoe]));
    assert_eq!(data.wins("Zoé"), 1);
    assert_eq!(read(&data.named("damaged")[0]), "(name: \"Zoé\"");

    edit(&mut session, Edit::Remove(zoe));
    data.write("scores.ron", NEWER);
    edit(&mut session, Edit::Erase(vec![zoe]));
    assert!(matches!(session.notices()[..], [Notice::Error(_), Notice::NotEdited(_)]));
    assert!(read(data.path("scores.backup.ron")).contains("Zoé"));
}
