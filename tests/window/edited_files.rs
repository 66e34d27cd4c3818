//! Files that a person has edited into something legal that the game would never write.

use std::rc::Rc;

use eframe::egui::Key;
use xo_nim::play::NimPreset;
use xo_nim::rules::nim::Nim;

use crate::window::{Screen, Window};

fn open(file: &str, text: &str, flags: &str) -> Window {
    let data = Rc::new(tempfile::tempdir().unwrap());
    std::fs::write(data.path().join(file), text).unwrap();
    Window::open(data, &format!("--lang en {flags}"), Screen::default())
}

#[test]
fn a_game_that_is_not_of_its_named_table_goes_on_as_a_custom_one() {
    let starts = [
        "heaps: [31], last_wins: false, most: None",
        "heaps: [31, 0, 2, 9, 9, 9, 9, 9, 31], last_wins: true, most: Some(2)",
        "heaps: [25], last_wins: true, most: None, takes: Some([1, 9])",
    ];
    for table in ["Marienbad", "Sticks", "Tokens", "Race"] {
        for start in starts {
            let games = format!(
                "(version: 2, tally: (wins: (0, 0), draws: 0), xo: None, nim: Some((table: {table},
                names: (None, None), starter: First, game: Some((id: \"3f60b7d5c21e98a4\", seed: 1,
                start: ({start}, turn: First), moves: [(1, 1)], undone: 0, computer: None,
                computer_waits: false, practice: true, helped: true, concluded: false)))))"
            );
            let mut window = open("games.ron", &games, "--game nim");
            window.choose("menu").choose("menu-coach").click("Hint").press(&[Key::Enter, Key::F1]);
            let session = window.session();
            assert_eq!(session.series::<Nim>().game().history().len(), 2, "{table} {start}");
            assert!(matches!(session.series::<Nim>().preset(), NimPreset::Custom(_)));
        }
    }
}

#[test]
fn a_machine_with_odd_beads_and_results_is_shown_and_plays() {
    let machines = "(version: 2, nim: Some((
        table: (heaps: [2], last_wins: false, most: None, turn: Second), pieces: Matches,
        seat: Second, rule: Rewards, cups: [(2, [(1, 0), (2, 4294967295), (2, 4294967295)])],
        results: [(0, 0, 0), (18446744073709551615, 9, 9), (1, 18446744073709551615, 0)],
    )), xo: Some((boxes: [(\"---/---/---\", [(0, 0, 0), (2, 1, 0), (1, 1, 0)])], results: [])))";
    let mut window = open("machines.ron", machines, "--game learn");
    window.click("The machine").click("Stop playing").click("Menu").click("Wrong beads");
    window.press(&[Key::Escape]).click("One game").expect("The machine lost");
    window.click("Machine for X-O").click("Stop playing").click("One game").expect("1 game");
}
