//! Nim's other tables in the window: their words, their list of moves and their endings.

use eframe::egui::Key;
use xo_nim::rules::nim::Nim;
use xo_nim::rules::{Game, Seat};

use crate::window::{Window, name};

/// Alice and Karim at the table that this message names.
fn at(table: &str) -> Window {
    let mut window = Window::nim();
    window.click("Table").choose(table);
    window
}

#[test]
fn the_words_follow_the_table() {
    let mut window = at("table-sticks");
    window.expect("Whoever takes the last stick loses").expect("Heap 1: 20 sticks");
    window.take("3").expect("Alice takes 3 sticks.");
    window.press(&[Key::F1]).expect("a row of sticks");
    assert!(!window.shows("stone"));
    at("table-race").take("2 1").expect("Karim adds 1 and says 3.");
}

#[test]
fn a_table_just_set_up_does_not_inherit_the_alternation() {
    let mut window = Window::nim();
    let turn = |window: &Window| window.session().series::<Nim>().game().position().turn();
    window.take("1-5 2-8 3-12").choose("new-game");
    assert_eq!(turn(&window), Seat::Second);
    window.click("Table").choose("set-up").choose("play-this");
    assert_eq!(turn(&window), Seat::First);
}

#[test]
fn an_unscored_table_ends_on_a_tally_that_can_be_reset() {
    let mut window = at("table-tokens");
    window.take("3 3 3 3 3 3 2").expect("Alice wins!").expect("Games won: Alice 1, Karim 0");
    assert!(!window.shows("Top 10") && !window.shows("(lost)"));
    window.choose("new-game").expect("Alice: 1 win.").expect("Karim: 0 wins.");
    window.choose("menu").choose("menu-reset-tally").click("Reset").expect("Alice: 0 wins.");
}

#[test]
fn a_game_with_help_says_why_it_adds_no_win() {
    let mut window = at("table-tokens");
    window.take("3 3 3 3 3 3").choose("hint").press(&[Key::Enter]);
    window.expect("Games won: Alice 0, Karim 0").expect("adds no win");
}

#[test]
fn the_list_of_moves_gives_what_is_left_or_what_was_said() {
    let mut tokens = at("table-tokens");
    tokens.choose("menu").choose("menu-moves").take("1 3 2 2");
    tokens.expect("2. Karim: 3 tokens, 16 left").expect("4. Karim: 2 tokens, 12 left");
    tokens.take("3 1 1 3 2 2").expect("Karim wins!").expect("8. Karim: 3 tokens, 4 left");
    at("table-race").choose("menu").choose("menu-moves").take("2 1").expect("2. Karim: 3 (+1)");
}

#[test]
fn show_why_letters_its_alternatives() {
    let mut window = at("table-tokens");
    window.take("1 1 2 3 1 3 1 3 1 3 1").choose("review").choose("show-why");
    window.expect("1. Alice takes 2: only bundles of 4 are left.");
    window
        .click("And then?")
        .expect("A. Karim takes 1? Alice takes 3, which leaves 12.")
        .expect("C. Karim takes 3?");
}

#[test]
fn the_last_move_stays_in_sight_as_the_list_grows() {
    let mut window = at("table-race");
    window.choose("menu").choose("menu-moves").choose("menu").choose("menu-coach");
    for number in 1..=18 {
        window.take("1");
        let note = window.nodes().find(|node| name(node).starts_with("To win")).unwrap().rect();
        let last = window.nodes().find(|node| name(node).starts_with(&format!("{number}. ")));
        assert!(last.unwrap().rect().bottom() <= note.top() - 8.0, "move {number}");
    }
}

#[test]
fn only_a_change_of_ending_is_announced_and_shown_until_the_first_move() {
    assert!(!at("table-sticks").shows("New rule"));
    let mut window = at("table-tokens");
    let news = "New rule! Whoever takes the last token wins.";
    assert!(name(&window.announcement()).contains(news));
    assert!(!window.expect(news).click("Take 1").shows(news));
    assert!(!window.click("New game").shows(news));
}

#[test]
fn practice_shows_only_where_a_score_was_possible() {
    assert!(!at("table-tokens").shows("Practice"));
    assert!(!Window::new("").mark("00").click("Undo").shows("Practice"));
    Window::new("--game nim").click("Play as guest").expect("Practice");
}
