//! Adding a class, and sorting and exporting the scores.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use eframe::egui::{DroppedFile, Event, Key, Modifiers, ViewportCommand};
use xo_nim::gui::{Abilities, FileAnswer};
use xo_nim::platform::desktop::threads;
use xo_nim::play::Runner;

use crate::window::{Screen, Window, click, name};

const SCORES: &str = r#"(version: 1, players: [
    (name: "Alice", last: 0, best: 5, wins: 6), (name: "Inès", last: 4, best: 3, wins: 2),
    (name: "Bob", last: 0, best: 0), (name: "Zoé", last: 7, best: 4, wins: 3),
])"#;

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn scores_with(runner: Runner) -> Window {
    let data = Rc::new(tempfile::tempdir().unwrap());
    std::fs::write(data.path().join("scores.ron"), SCORES).unwrap();
    let mut window = Window::open_with(data, "--lang en", Screen::default(), runner);
    window.teacher().wait_for("4 players");
    window
}

fn scores() -> Window {
    scores_with(Runner::Inline)
}

fn sample(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/class-lists").join(file)
}

fn paste<'a>(window: &'a mut Window, text: &str) -> &'a mut Window {
    window.at_once([Event::Paste(text.into())])
}

fn drop_file(window: &mut Window, path: PathBuf) -> &mut Window {
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    window.settle()
}

fn answer_with(window: &mut Window, answer: FileAnswer<PathBuf>) -> &mut Window {
    window.platform.answer_with(answer);
    window
}

fn listed(window: &Window) -> Vec<String> {
    let rows = window.nodes().map(|node| name(&node));
    rows.filter_map(|row| Some(row.split_once(": last score")?.0.to_owned())).collect()
}

#[test]
fn a_pasted_list_is_shown_and_added_only_once_confirmed() {
    let mut window = scores();
    let list = format!("Léa\nALICE\n{}\nNoé", "x\u{7}x");
    paste(&mut window, &list).expect("To add: 2 · Already here: 1 · Left out: 1");
    window.expect("Léa, new").expect("ALICE, the same child as Alice (no class, 0 stars)");
    window.expect("hidden control character").click("Cancel").expect("4 players");
    paste(&mut window, &list).press(&[Key::Enter]).expect("2 pupils were added");
    assert_eq!(listed(&window), ["Alice", "Bob", "Inès", "Léa", "Noé", "Zoé"]);
    paste(&mut window, &list).expect("Nobody to add").press(&[Key::Enter]);
    window
        .restart("--lang en")
        .teacher()
        .expect("6 players")
        .expect("Alice: last score 0, best score 5");
}

#[test]
fn keys_scroll_a_long_preview_and_the_next_starts_from_its_top() {
    let mut window = scores();
    let list: String = (10..40).map(|number| format!("P{number}\n")).collect();
    assert!(!paste(&mut window, &list).shows("P39, new"));
    assert!(!window.press(&[Key::PageDown; 6]).expect("P39, new").shows("P10, new"));
    paste(&mut window, &list).expect("P10, new");
}

#[test]
fn one_line_pasted_into_the_search_is_a_search() {
    let mut window = scores();
    assert_eq!(listed(paste(window.click("Search"), "Zoé")), ["Zoé"]);
    paste(&mut window, "Léa\nNoé").expect("Add 2 pupils");
}

#[test]
fn the_paste_button_asks_for_the_clipboard_and_says_when_it_is_empty() {
    let mut window = scores();
    let place = window.click("Add a class").control("Paste the names").rect().center();
    window.harness.input_mut().events.extend(click(place));
    window.harness.step();
    assert!(window.asked_system(ViewportCommand::RequestPaste));
    window.settle().expect("nothing to paste");
}

#[test]
fn a_dropped_file_and_a_chosen_one_lead_to_the_same_preview() {
    let mut window = scores();
    drop_file(&mut window, sample("excel-french.csv")).expect("Noé D'Aubigné, new");
    drop_file(&mut window, sample("none.csv")).expect("no such file");
    answer_with(&mut window, FileAnswer::NoDialog).click("Choose a file").expect("zenity");
    window.click("Close");
    answer_with(&mut window, FileAnswer::Chosen(sample("quoted.csv"))).click("Choose a file");
    window.expect("Noé D'Aubigné, new").click("Add 4 pupils").expect("8 players");
}

#[test]
fn the_window_rests_while_the_system_s_dialog_is_open() {
    let mut window = scores_with(threads(|| {}));
    let answer = window.platform.answer_later();
    window.click("Add a class").click("Choose a file").expect("the window that has opened");
    answer.send(FileAnswer::Chosen(sample("quoted.csv"))).unwrap();
    window.wait_for("Add 4 pupils");
}

#[test]
fn unclear_columns_are_joined_in_the_order_chosen() {
    let mut window = scores();
    paste(&mut window, "Martin;Léa;Lyon\nRoy;Noé;Brest").expect("Which columns");
    window.expect("Martin Léa, new").click("Column 1").expect("Noé, new").click("Column 1");
    window.click("Add 2 pupils").expect("Léa Martin: last score 0");
}

#[test]
fn each_column_sorts_both_ways_with_no_score_last() {
    let mut window = scores();
    for (column, expected) in [
        ("best", ["Inès", "Zoé", "Alice", "Bob"]),
        ("best", ["Alice", "Zoé", "Inès", "Bob"]),
        ("last", ["Inès", "Zoé", "Alice", "Bob"]),
        ("wins", ["Alice", "Zoé", "Inès", "Bob"]),
        ("wins", ["Bob", "Inès", "Zoé", "Alice"]),
        ("name", ["Alice", "Bob", "Inès", "Zoé"]),
        ("name", ["Zoé", "Inès", "Bob", "Alice"]),
    ] {
        assert_eq!(listed(window.click(&format!("Sort by {column}"))), expected, "{column}");
    }
    window.expect("Sort by name: now descending");
}

#[test]
fn an_export_is_saved_or_says_why_not() {
    let mut window = scores();
    assert!(!window.more("Export").shows("exported"));
    let (typed, nowhere) = (window.path("class"), window.path("gone/class.csv"));
    answer_with(&mut window, FileAnswer::Chosen(typed)).more("Export");
    window.expect("class.csv").click("Close");
    let saved = std::fs::read_to_string(window.path("class.csv")).unwrap();
    assert!(saved.ends_with("3,Alice,5,0,6\r\n,Bob,0,0,0\r\n"), "{saved}");
    answer_with(&mut window, FileAnswer::Chosen(nowhere)).more("Export");
    window.expect("its folder does not exist");
}

#[test]
fn an_export_always_gets_its_extension_and_replaces_nothing_unasked() {
    let mut window = scores();
    for (typed, saved) in [("CM2 12.03", "CM2 12.03.csv"), ("5A.CSV", "5A.CSV")] {
        let path = window.path(typed);
        answer_with(&mut window, FileAnswer::Chosen(path)).more("Export").click("Close");
        assert!(window.path(saved).is_file(), "{saved}");
    }

    let (typed, stale) = (window.path("5B"), window.path("5B.csv"));
    std::fs::write(&stale, "stale").unwrap();
    answer_with(&mut window, FileAnswer::Chosen(typed.clone())).more("Export");
    window.expect("Replace this file?").expect("5B.csv").click("Cancel");
    assert_eq!(std::fs::read_to_string(&stale).unwrap(), "stale");
    window.more("Export").click("Replace").expect("Export finished");
    assert!(std::fs::read_to_string(&stale).unwrap().contains("Alice") && !typed.exists());
}

#[test]
fn the_wait_for_a_dialog_and_a_failure_show_on_any_page() {
    let mut window = scores_with(threads(|| {}));
    let answer = window.platform.answer_later();
    window.more("Export").more("Export").click("X-O").expect("the window that has opened");
    assert_eq!(window.platform.suggested.take(), ["scores.csv"]);
    answer.send(FileAnswer::Chosen(window.path("gone/class.csv"))).unwrap();
    window.wait_for("its folder does not exist");
    assert!(!window.shows("the window that has opened"));
}

#[test]
fn a_dialog_that_fails_is_not_taken_for_a_cancel() {
    let mut window = scores();
    answer_with(&mut window, FileAnswer::DialogFailed).more("Export");
    window.expect("stopped with an error").click("Close");
    window.click("Add a class").click("Choose a file").expect("stopped with an error");
}

#[test]
fn what_the_platform_cannot_do_is_not_offered() {
    let mut window = scores();
    window.click("Add a class").expect("drop it here").click("Cancel");
    let abilities = &window.platform.abilities;
    abilities.set(Abilities { drop_files: false, quit: false, ..abilities.get() });
    assert!(!window.click("Add a class").expect("choose a CSV").shows("drop it"));
    assert!(!window.click("Cancel").click("Menu").shows("Quit"));
}

#[test]
fn a_doubtful_row_can_be_ticked_and_any_name_corrected() {
    let mut window = scores();
    paste(&mut window, "5e B\nLéa Martn\nNoé Roy\nAli Ben\nTom Roux\nMadonna")
        .expect("Add 4 pupils");
    window.expect("5e B, a heading").click("Madonna, one word").click("Tom Roux, new");
    window.click("Name on line 2").chord(Modifiers::COMMAND, Key::A).type_in("Léa Martin");
    window.click("Class").type_in("5B").click("Add 4 pupils").expect("Class: 5B");
    assert_eq!(listed(&window), ["Ali Ben", "Léa Martin", "Madonna", "Noé Roy"]);
    paste(&mut window, "ROY Noé\nROUX Tom").expect("ROY Noé, the same child as Noé Roy (5B");
}

#[test]
fn two_pupils_on_a_line_are_taken_apart() {
    let mut window = scores();
    paste(&mut window, "Léa Martin\tAli Ben\nNoé Roy\tTom Roux").click("One pupil in each cell");
    window.click("Add 4 pupils").expect("Ali Ben: last score").expect("8 players");
}

#[test]
fn two_rows_of_one_name_that_are_both_ticked_are_two_children() {
    let mut window = scores();
    paste(&mut window, "DURAND Paul\nROUX Tom\nDURAND Paul").click("DURAND Paul, same name");
    window.expect("another child: DURAND Paul (2)").click("Add 3").expect("DURAND Paul (2): last");
}

#[test]
fn a_step_back_keeps_the_list_and_cancel_drops_it() {
    let mut window = scores();
    paste(&mut window, "Léa Martin\nNoé Roy").click("Noé Roy").press(&[Key::Escape]);
    window.click("Add a class").expect("Add 1 pupil").click("Cancel");
    window.click("Add a class").expect("Paste the names");
}
