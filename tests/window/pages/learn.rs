//! Learn's first page: who is learning, and who has solved what.

use std::rc::Rc;

use eframe::egui::Key;
use xo_nim::gui::FileAnswer;

use crate::window::{Screen, Window};

const PROGRESS: &str = r#"(version: 2, players: [
    (player: None, solved: {"xo-win": [1]}),
    (player: Some("Zoé"), solved: {"xo-win": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], "xo-fork": [2]}),
    (player: Some("=1+1"), solved: {"nim-ending": [12]}),
    (player: Some("alice"), solved: {"xo-win": [1, 2, 13], "nim-pairs": [7], "chess": [1]}),
])"#;
const SCORES: &str = r#"(version: 1, players: [
    (name: "Zoé", last: 0, best: 0), (name: "Éloi", last: 0, best: 0), (name: "Alice", last: 4, best: 4),
])"#;

fn class() -> Window {
    let data = Rc::new(tempfile::tempdir().unwrap());
    std::fs::write(data.path().join("scores.ron"), SCORES).unwrap();
    std::fs::write(data.path().join("progress.ron"), PROGRESS).unwrap();
    Window::open(data, "--lang en --game learn", Screen::default())
}

#[test]
fn the_first_page_goes_on_for_the_chosen_player() {
    let mut window = class();
    window
        .as_guest()
        .expect("Continue: Complete a line: puzzle 2")
        .click("Player: Guest")
        .click("Zoé");
    window.expect("Continue: Make two threats: puzzle 1").click("Player: Zoé").click("Alice");
    window.expect("Continue: Pair the groups: puzzle 1");
}

#[test]
fn a_newcomer_gives_a_name_and_joins_the_players_with_no_score() {
    let mut window = Window::new("--game learn");
    window.click("Player: Guest").expect("Write your name").type_in("Léa").click("Add Léa");
    assert!(!window.shows("added"));
    window.click("Player: Léa").type_in("Lé").expect("Add Lé").type_in("a");
    assert!(!window.shows("Add Lé"));
    window.press(&[Key::Enter]).click("Player: Léa").enter("Tom").expect("Player: Tom");
    window.teacher().expect("2 players");
}

#[test]
fn a_teacher_sees_and_exports_who_has_solved_what() {
    let mut window = class();
    window.teacher().grid();
    window
        .subject("chapter-xo-win")
        .expect("Alice: 0 at the first try, 1 solved earlier, 2 solved");
    window.subject("class-whole-path").expect("Éloi").expect("Guest");

    let path = window.path("out.csv");
    window.platform.answer_with(FileAnswer::Chosen(path.clone()));
    window.click("Export").expect("Export finished");
    let csv = std::fs::read_to_string(path).unwrap();
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let names: Vec<&str> = rows[1..].iter().map(|row| row[0]).collect();
    assert_eq!(names, ["'=1+1", "Alice", "Éloi", "Zoé", "Guest"]);
    let ticked = rows[0].iter().zip(&rows[2]).skip(11).take(108).filter(|(_, cell)| **cell == "1");
    let ticked: Vec<&str> = ticked.map(|(heading, _)| *heading).collect();
    assert_eq!(ticked, ["Complete a line 1", "Complete a line 2", "Pair the groups 7"]);
    assert_eq!(rows[2][1..11], ["3", "2", "0", "0", "0", "0", "0", "0", "1", "0"]);

    window.press(&[Key::Escape; 3]).expect("Who is playing?");
}
