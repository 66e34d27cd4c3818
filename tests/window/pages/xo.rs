use std::rc::Rc;

use eframe::egui::Key;
use egui_kittest::kittest::NodeT;
use xo_nim::platform::desktop::threads;

use crate::window::{Screen, Window, key_down, name, screen_reader_click};

#[test]
fn the_game_of_the_dialogue_ends_with_o_winning() {
    let answers: Vec<&str> = include_str!("../../cases/xo-dialogue.txt")
        .lines()
        .filter_map(|line| line.strip_prefix("Ligne: ").or(line.strip_prefix("Colonne: ")))
        .collect();
    let mut window = Window::new("--lang fr");
    window.expect("Au tour du joueur X");
    let mut refusals = 0;
    for cell in answers.chunks(2).filter(|cell| cell.iter().all(|&it| it < "3")) {
        refusals += usize::from(window.mark(&cell.concat()).shows("La position 0 0 est occupée"));
    }
    window.expect("Joueur O a gagné!").expect("Joueur O\u{a0}: 1 victoire");
    assert_eq!((window.board().as_str(), refusals), ("OOO/XX-/--X", 1));
}

#[test]
fn a_line_on_the_ninth_move_wins_and_a_click_after_it_changes_nothing() {
    let mut window = Window::new("");
    window.mark("00 01 02 10 11 12 21 20 22").expect("Player X wins!").expect("Row 2, column 2: X");
    window.click("New game").mark("00 10 01 11 02 22");
    window.expect("Row 2, column 2: empty").expect("Player X wins!").expect("Player X: 2 wins");
}

#[test]
fn a_new_game_after_a_draw_starts_clean_and_keeps_the_tally() {
    let mut window = Window::new("");
    window.mark("00 01 02 11 10 12 21 20 22").expect("Draw").control("Quit");
    window.click("New game").expect("Player X to move").expect("Player O: 0 wins · 1 draw");
    assert_eq!(window.board(), "---/---/---");
    assert!(!window.click("Menu").click("Reset the tally").click("Reset").shows("1 draw"));
}

#[test]
fn a_game_survives_a_switch_of_panel_and_a_restart() {
    let mut window = Window::new("");
    window.mark("11").click("Nim").press(&[Key::Escape]).expect("Row 1, column 1: X");
    window.click("Scores").click("X-O").expect("Player O to move");
    window.restart("--lang en").expect("Row 1, column 1: X").expect("Player O to move");
}

#[test]
fn the_language_is_switched_in_the_window_and_remembered() {
    let mut window = Window::new("");
    window.click("Menu").click("Français").expect("Au tour du joueur X");
    window.restart("").expect("Annuler le coup");
}

#[test]
fn the_same_refusal_is_announced_twice() {
    let mut window = Window::new("");
    assert_eq!(
        name(&window.mark("00").announcement()),
        "Player X plays top left. Player O to move"
    );
    let ids = [(); 2].map(|()| {
        let node = window.mark("00").announcement();
        assert_eq!(name(&node), "Position 0 0 is taken");
        node.accesskit_node().id()
    });
    assert_ne!(ids[0], ids[1]);
}

#[test]
fn the_computer_takes_either_seat_and_is_remembered() {
    let mut window = Window::new("");
    window.click("Seat of Player O").click("Computer (Perfect)").mark("00");
    assert_eq!(window.board(), "X--/-O-/---");
    window.click("New game").click("Seat of Player X").click("Computer (Easy)");
    window.expect("Seat of Player O: Person").expect("Your turn");
    window.restart("--lang en --seed 1").expect("Seat of Player X: Computer (Easy)");
    Window::new("--computer hard").expect("Seat of Player O: Computer (Hard)");
}

#[test]
fn a_larger_grid_states_its_rule_and_resumes() {
    let mut window = Window::new("");
    window.click("Table").click("5 × 5").mark("44 00 33 01 22").expect("Four in a row wins");
    window.restart("--lang en").mark("02 11").expect("Player X wins!");
}

#[test]
fn a_computer_asked_for_nim_spares_the_tally() {
    let mut window = Window::new("");
    window.mark("00 10 01 11 02");
    let mut window = window.restart("--lang en --game nim --computer hard");
    window.expect("Fox · Hard").press(&[Key::Escape]).expect("Player X: 1 win");
}

#[test]
fn no_flag_is_saved() {
    let mut window = Window::new("--computer hard").restart("--game nim").restart("--lang en");
    window.expect("Seat of Player O: Person");
    let mut window = window.restart("--lang fr --game nim --computer easy");
    window.enter("Alice").expect("Facile");
    let mut window = window.restart("--lang en");
    window.expect("Play the computer");
    assert_eq!(window.session().settings.language, None);
}

#[test]
fn the_computer_waits_while_a_dialog_hides_its_board() {
    let data = Rc::new(tempfile::tempdir().unwrap());
    let flags = "--lang en --computer perfect";
    let mut window = Window::open_with(data, flags, Screen::default(), threads(|| {}));
    let clicks = vec![screen_reader_click(&window.control("Row 0, column 0")), key_down(Key::F1)];
    window.harness.input_mut().events.extend(clicks);
    window.wait_for("How to play").harness.run_steps(20);
    assert_eq!(window.board(), "X--/---/---");
    window.harness.key_press(Key::Escape);
    window.wait_for("Row 1, column 1: O");
}

#[test]
fn sentences_name_a_place_on_the_small_grid_and_numbers_on_a_larger_one() {
    let mut window = Window::new("");
    window.mark("02").expect("Row 0, column 2: X");
    assert!(name(&window.announcement()).starts_with("Player X plays top right."));
    window.click("Table").click("4 × 4").mark("02");
    assert!(name(&window.announcement()).starts_with("Player X plays row 0, column 2."));
}
