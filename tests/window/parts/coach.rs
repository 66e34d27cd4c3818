use eframe::egui::Key;
use egui_kittest::kittest::NodeT;

use crate::window::Window;

fn description(window: &Window, control: &str) -> String {
    window.control(control).accesskit_node().description().unwrap_or_default()
}

#[test]
fn a_hint_in_xo_says_why_and_keeps_the_game_out_of_the_tally() {
    let mut window = Window::new("");
    window.mark("00 11 01").click("Hint").expect("Block the top row.");
    window.mark("22 02").expect("Player X wins!").expect("Player X: 0 wins");
}

#[test]
fn the_coach_values_every_cell_only_when_asked() {
    let mut window = Window::new("");
    window.mark("01 12");
    let values = |window: &Window| {
        ["Row 1, column 1", "Row 2, column 2"].map(|cell| description(window, cell))
    };
    assert_eq!(values(&window), ["", ""]);
    assert_eq!(values(window.click("Menu").click("Coach")), ["winning", "drawing"]);
}

#[test]
fn undo_and_redo_go_to_ones_own_turn_and_the_list_follows() {
    let mut window = Window::new("--computer perfect");
    window.click("Menu").click("List of moves").mark("00").expect("2. Owl: in the centre");
    assert_eq!(window.click("Undo").expect("No move yet").board(), "---/---/---");
    assert_eq!(window.click("Redo").board(), "X--/-O-/---");
}

#[test]
fn nim_asks_before_a_hint_makes_it_practice() {
    let mut window = Window::nim();
    assert!(!window.take("1-5").click("Hint").click("No hint").shows("Practice game"));
    window
        .click("Hint")
        .click("Show the hint")
        .expect("Take 5 from heap 3")
        .expect("Practice game");
    assert_eq!(window.press(&[Key::Enter]).heaps(), [0, 8, 8]);
    window.click("Hint").expect("this game is lost");
}

#[test]
fn the_coach_in_nim_follows_the_slider_and_explains_the_ending() {
    let mut window = Window::nim();
    window.click("Menu").click("Coach").click("Turn the coach on");
    window.expect("Heap 3: 8, 4 and 1").expect("groups of each size. Alice has no winning move.");
    window.slide("Heap 3", 1).expect("After this move");
    window.expect("Karim has 1 winning move.");
    assert_eq!(description(window.click("Take"), "Heap 1"), "Winning: take 1");
    window
        .take("1-4 2-7")
        .expect("only lone stones, an odd number")
        .slide("Heap 3", 11)
        .expect("Alice has no winning move.");
    window
        .click("Table")
        .click("Tokens")
        .expect("To win, leave only bundles of 4. Alice has no winning move.");
}

#[test]
fn the_coach_divides_a_lone_heap_into_bundles_down_to_the_last_stones() {
    let mut window = Window::nim();
    window.click("Table").click("Tokens").click("Menu").click("Coach");
    window.expect("20 = 5 × 4 + 0").slide("Heap 1", 3).expect("17 = 4 × 4 + 1");
    window.expect("4 bundles of 4, 1 over").press(&[Key::Enter]).take("1-3 1-3 1-3 1-3");
    window.expect("1 bundle of 4, 1 over").take("1-2").expect("3 = 0 × 4 + 3");
    window.expect("only bundles of 4. Alice has 1 winning move.");
}

#[test]
fn the_coach_says_who_wins_and_how_soon() {
    let mut window = Window::new("");
    window.click("Menu").click("Coach").mark("11").expect("it ends in a draw");
    window.mark("01").expect("X wins in 3 moves at most.");
}

#[test]
fn the_coach_counts_the_winning_moves_and_can_write_the_binary_out() {
    let mut window = Window::nim();
    window.click("Table").click("Marienbad").click("Menu").click("Coach").take("1-1");
    window.expect("Karim has 3 winning moves.");
    let mut window = Window::nim();
    window.click("Menu").click("Coach").click("Turn the coach on");
    window
        .click("Menu")
        .click("Write it in binary")
        .expect("Heap 3: 13 = 8 + 4 + 1, in binary 1101");
    window.expect("16, 8, 4, 2 and 1: 0, 2, 2, 0, 2");
}

#[test]
fn a_table_of_one_heap_names_no_heap() {
    let mut window = Window::nim();
    window.click("Table").click("Tokens").click("New game").expect("How many will you take?");
    window.click("Take 3").expect("Alice takes 3 tokens.");
}

#[test]
fn the_secret_is_behind_a_click() {
    let mut window = Window::new("");
    assert!(!window.press(&[Key::F1]).expect("X goes first").shows("two threats"));
    window.click("Show the secret").expect("two threats");
}

#[test]
fn the_rules_and_the_secret_are_those_of_the_table() {
    let mut window = Window::nim();
    window.press(&[Key::F1]).expect("fewer is better").press(&[Key::Escape]);
    for (table, secret) in [("Tokens", "multiple of 4."), ("Sticks", "of 4, plus one stick.")] {
        window.click("Table").click(table).press(&[Key::F1]).expect("at a row of");
        window.expect("it changes no score").click("Show the secret").expect(secret);
        window.press(&[Key::Escape]);
    }
}

#[test]
fn the_rules_can_be_read_before_the_names_are_given() {
    let mut window = Window::new("--game nim");
    window.type_in("Ali").press(&[Key::F1]).expect("How to play Nim").press(&[Key::Escape]);
    window.enter("ce").enter("Karim").expect("Your turn, Alice");
}

#[test]
fn with_no_coach_the_games_offer_no_hint_secret_or_review() {
    let helps = ["Hint", "Review", "Coach", "Show the secret", "Ask the coach", "why you lost"];
    let offered = |flags: &str| {
        let mut seen = std::collections::BTreeSet::new();
        let mut look = |window: &mut Window| {
            seen.extend(helps.into_iter().filter(|help| window.shows(help)));
            window.press(&[Key::Escape]);
        };
        let window = &mut Window::new(&format!("--heaps 5,8,13 --computer perfect {flags}"));
        window.enter("Alice");
        for tab in ["Nim", "X-O"] {
            look(window.click(tab));
            look(window.choose("menu"));
            look(window.press(&[Key::F1]));
            look(window.click("Table").click("Set up"));
        }
        look(window.click("Nim").take("1-5 2-8").expect("Owl wins!"));
        seen.len()
    };
    assert_eq!((offered(""), offered("--no-coach")), (helps.len(), 0));
}
