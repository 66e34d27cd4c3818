use std::rc::Rc;

use eframe::egui::Key;
use xo_nim::platform::desktop::threads;

use crate::window::{Screen, Window, name};

fn played() -> Window {
    let mut window = Window::nim();
    window.take("1-5 2-8 3-12").teacher();
    window
}

#[test]
fn renaming_removing_and_archiving_each_ask_first() {
    let mut window = played();
    window.click("Rename Alice").enter("Alicia").expect("Alicia: last score 2");
    window.click("Nim").expect("Alicia wins!").teacher();
    window.click("Remove Karim").click("Cancel").expect("2 players");
    window
        .click("Rename Karim")
        .type_in("ALICIA")
        .expect("the two would become one")
        .click("Merge")
        .expect("Karim (no class, 0 stars) and Alicia")
        .click("Merge")
        .expect("1 player");
    window
        .more("Archive and start again")
        .click("Archive")
        .expect("Start by adding")
        .expect("Done: archive 1 player.");
    played()
        .click("Remove Karim")
        .click("Remove")
        .expect("1 player")
        .expect("Karim is no longer in the scores.")
        .more("Bring back")
        .expect("Karim (no class, 0 stars)")
        .click("Bring them back")
        .expect("2 players");
}

#[test]
fn the_notice_of_an_edit_moves_no_row() {
    let mut window = played();
    let before = window.control("Remove Karim").rect();
    window.click("Rename Alice").enter("Alicia").expect("Alice is now called Alicia.");
    assert_eq!(window.control("Remove Karim").rect(), before);
}

#[test]
fn an_open_window_shows_what_another_recorded() {
    let mut first = Window::new("");
    Window::open(first.data.clone(), "--heaps 5,8,13", Screen::default())
        .take("Zoé Max 1-5 2-8 3-12");
    first.click("Scores").expect("1. Zoé, 2 moves");
}

#[test]
fn a_recovery_is_told_until_dismissed_and_trouble_for_as_long_as_it_lasts() {
    let window = played();
    std::fs::write(window.path("scores.ron"), "(version: 1,\nplayers: [oops])").unwrap();
    let mut window = window.restart("--lang en --game xo");
    assert!(name(&window.announcement()).contains("damaged (line 2"));
    assert!(
        !window
            .expect("damaged (line 2")
            .click("Scores")
            .expect("1. Alice")
            .click("Dismiss")
            .shows("damaged")
    );

    std::fs::write(window.path("scores.ron"), "(version: 99)").unwrap();
    let mut window = window.restart("--lang en --heaps 5,8,13");
    window.take("Zoé Max 1-5 2-8 3-12").expect("Score not saved yet").expect("cannot be read");
    assert!(!window.shows("1. Zoé") && !window.shows("New personal best"));
    assert!(!window.click("Scores").expect("cannot be read").shows("players"));
    assert!(!window.click("X-O").expect("newer version").shows("Dismiss"));
}

#[test]
fn the_name_dialog_leaves_a_notice_in_sight() {
    let data = Rc::new(tempfile::tempdir().unwrap());
    std::fs::write(data.path().join("scores.ron"), "").unwrap();
    std::fs::write(data.path().join("settings.ron"), "(version: 99)").unwrap();
    let window = Window::open(data, "--lang fr --game nim", Screen::default());
    let rect = |part| window.nodes().find(|node| name(node).contains(part)).unwrap().rect();
    for notice in ["version plus récente", "était abîmé"] {
        assert!(rect(notice).bottom() < rect("Qui joue").top(), "{notice}");
    }
}

#[test]
fn a_known_player_is_not_called_new_while_the_scores_load() {
    let window = played();
    let data = window.data.clone();
    drop(window);
    // Mending a damaged file needs its lock, which keeps the scores from loading.
    std::fs::write(data.path().join("scores.ron"), "oops").unwrap();
    let stuck = std::fs::File::create(data.path().join("scores.lock")).unwrap();
    stuck.lock().unwrap();
    let mut window =
        Window::open_with(data, "--lang en --game nim", Screen::default(), threads(|| {}));
    window.type_in("Alice");
    assert!(!window.shows("First game"));
    drop(stuck);
    window.wait_for("Last score 2");
}

#[test]
fn of_100_000_players_only_the_rows_in_view_are_drawn() {
    let data = Rc::new(tempfile::tempdir().unwrap());
    let rows: String = (0..100_000).map(|n| format!("(name:\"P{n}\",last:0,best:0),")).collect();
    std::fs::write(data.path().join("scores.ron"), format!("(version:1,players:[{rows}])"))
        .unwrap();
    let mut window = Window::open(data, "--lang en", Screen::default());
    window.teacher().expect("100000 players");
    assert!(
        (5..20).contains(&window.nodes().filter(|node| name(node).contains("last score")).count())
    );
    window.click("Search").type_in("p9999").press(&[Key::Enter]).expect("P99990: last score 0");
}
