//! The review: finding the mistake, seeing why it loses, and trying again.

use eframe::egui::Key;
use egui_kittest::kittest::NodeT;

use crate::window::{Window, name};

/// X threatens the middle column, and loses to a fork.
fn lost_to_a_fork() -> Window {
    let mut window = Window::new("");
    window.mark("01 00 21 11 22 20 10 02").expect("Player O wins!");
    window
}

/// What a screen reader is told of an imagined mark.
fn ghost(window: &Window, cell: &str) -> String {
    window.control(cell).accesskit_node().description().unwrap_or_default()
}

#[test]
fn a_loss_invites_the_review_which_opens_on_the_mistake_and_keeps_the_answer() {
    let mut window = lost_to_a_fork();
    window.expect("Player X, press Review to see why you lost").click("Review");
    window.expect("Move 3 of 8").expect("could have been drawn. Press Show why to see how.");
    assert!(!window.shows("X threatens"), "a mistake gets no praise");
    assert!(!window.shows("Better"));
    window.click("Show a better move").expect("Better: in the centre");
    window
        .expect("O must block, and that block threatens nothing.")
        .expect("Row 2, column 1: empty");
    window.expect("X threatens the middle column. O blocks, and threatens the falling diagonal.");
}

#[test]
fn show_why_plays_the_fork_out_step_by_step() {
    let mut window = lost_to_a_fork();
    window.click("Review").click("Show why").expect("Why this move loses");
    assert!(name(&window.announcement()).contains("O blocks, and makes two threats at once."));
    window.expect("1. O blocks, and threatens the falling diagonal.");
    window.expect("2. X blocks, and threatens the bottom row.");
    window.expect("3. O blocks, and makes two threats at once.").expect("X can block only one");
    assert_eq!(ghost(&window, "Row 2, column 0"), "Step 3: O");

    window.press(&[Key::ArrowLeft]);
    assert_eq!(name(&window.announcement()), "X blocks, and threatens the bottom row.");
    assert_eq!(
        [ghost(&window, "Row 2, column 2"), ghost(&window, "Row 2, column 0")],
        ["Step 2: X", ""]
    );
    window
        .press(&[Key::Escape])
        .expect("Move 3 of 8")
        .press(&[Key::Escape])
        .expect("Player O wins!");
}

#[test]
fn each_move_says_what_it_did() {
    let mut window = lost_to_a_fork();
    window.click("Review").click("6. Player O").expect("O blocks, and makes two threats at once.");
    window.click("Next move").expect("X blocks one threat, but O still has the rising diagonal.");
    window.click("Next move").expect("O completes the rising diagonal and wins.");
    assert!(!window.controls().any(|control| name(&control) == "Try again"));
}

#[test]
fn a_win_thrown_away_is_shown() {
    let mut window = Window::new("");
    window.mark("11 01 21 00 02 20 10 12 22").expect("Draw").click("Review");
    window.expect("Move 2 of 9").click("Show why").expect("X makes two threats at once.");
    window.press(&[Key::Escape]).click("Next move").expect("This move throws away a win.");
    window.click("Show why").expect("The win that was there").expect("Row 2, column 1: empty");
    window.expect("O can block only one");
}

#[test]
fn try_again_says_whether_the_move_holds_and_the_game_goes_on_as_practice() {
    let mut window = lost_to_a_fork();
    window.click("Review").click("Try again").expect("find a move that saves the game");
    assert_eq!(window.board(), "OX-/---/---");
    window.mark("02").expect("That move loses too.").click("Undo").expect("find a move");
    assert!(name(&window.mark("11").announcement()).contains("Yes, that move holds!"));
    window
        .mark("22 21")
        .expect("Player X wins!")
        .expect("Player X: 0 wins")
        .expect("Player O: 1 win");
}

#[test]
fn a_review_of_nim_keeps_the_trick_until_it_is_asked_for_and_changes_no_score() {
    let mut window = Window::nim();
    window.take("1-5 2-8 3-12").expect("Karim, press Review");
    let scores = std::fs::read(window.path("scores.ron")).unwrap();
    window.click("Review").expect("Move 2 of 3").expect("2. Karim: 2-8, mistake");
    window.expect("Heaps: 0, 0, 13. This move turns a won game into a lost one.");
    assert!(!window.click("Previous move").shows("groups of"));

    window.click("Next move").click("Show a better move").expect("Better: 5 stones from heap 3");
    window.expect("Alice takes 12 from heap 3. Karim must then take the last stone, and loses.");
    // One move at a time: the stones show the better move, and no longer the mistake.
    let slider = |window: &Window, heap| window.control(heap).accesskit_node().numeric_value();
    assert_eq!([slider(&window, "Heap 2"), slider(&window, "Heap 3")], [Some(0.0), Some(5.0)]);
    window.click("Previous move").expect("groups of 4 and 1 is odd");
    assert!(!window.click("Back to the result").expect("Score saved").shows("Practice"));
    assert_eq!(std::fs::read(window.path("scores.ron")).unwrap(), scores);
}

#[test]
fn a_game_lost_from_the_start_says_so_and_says_why_only_when_asked() {
    let mut window = Window::new("--game nim --computer perfect");
    window.enter("Alice").click("Table").click("Tokens").take("1 1 1 1 1");
    window.expect("Want to see why you lost").click("Review").expect("Move 1 of 10");
    window.expect("Alice: 1 token").expect("this game was lost from the start");
    assert!(!window.shows("bundle"));

    window.click("Show why").expect("1. Owl takes 3: only bundles of 4 are left.");
    assert!(!window.shows("take 1?"));
    window.click("And then?");
    for (tried, answer) in [(1, 3), (2, 2), (3, 1)] {
        window.expect(&format!("You take {tried}? Owl takes {answer}, which leaves 12."));
    }
    window.expect("Each of the 3 possible moves has such an answer");
}
