//! Any position: setting it up, copying and pasting it, and `--board`.

use eframe::egui::{Event, Key, OutputCommand, ViewportCommand};
use xo_nim::cli::{Flags, Program};
use xo_nim::platform::desktop::words;

use crate::window::{Window, name};

fn paste<'a>(window: &'a mut Window, text: &str) -> &'a mut Window {
    window.harness.event(Event::Paste(text.into()));
    window.settle()
}

fn copied(window: &mut Window) -> String {
    window.control("Copy").click_accesskit();
    window.harness.step();
    match &window.harness.output().platform_output.commands[..] {
        [OutputCommand::CopyText(text)] => text.clone(),
        other => panic!("{other:?}"),
    }
}

fn can_play(window: &Window) -> bool {
    window.controls().any(|control| name(&control) == "Play")
}

#[test]
fn marks_are_placed_and_an_impossible_position_says_why() {
    let mut window = Window::new("");
    window.mark("11").click("Table").click("Set up").expect("O to move.").mark("00");
    assert!(!can_play(window.expect("X moves first, so it has as many marks as O")));
    assert_eq!(copied(window.mark("00 22").expect("O to move.")), "O--/-X-/--X");
    assert_eq!(window.board(), "---/-X-/---", "nothing moves until the user says so");
    assert_eq!(window.click("Play").board(), "O--/-X-/--X");
    window.mark("02");
    assert_eq!(window.restart("--lang en").click("Undo").board(), "O--/-X-/--X");
}

#[test]
fn a_pasted_grid_is_shown_even_if_impossible_and_other_text_changes_nothing() {
    let mut window = Window::new("");
    window.click("Table").click("Set up").control("Paste").click_accesskit();
    window.harness.step();
    assert!(window.asked_system(ViewportCommand::RequestPaste));
    assert!(!can_play(paste(&mut window, "xxx/oo-/---\n").expect("already over")));
    paste(&mut window, "solve xo X---/-O--/----/----").expect("X to move.");
    paste(&mut window, &"hello ".repeat(100_000)).expect("A board is 3, 4 or 5 rows");
    assert_eq!(window.click("Play").expect("Table: 4 × 4").board(), "X---/-O--/----/----");
}

#[test]
fn asking_the_coach_keeps_the_computer_waiting() {
    let mut window = Window::new("--computer perfect");
    window
        .click("Table")
        .click("Set up")
        .mark("00")
        .click("Ask the coach")
        .expect("This cell is on 4 lines");
    assert_eq!(window.board(), "X--/---/---");
    assert_eq!(window.click("Let it play").board(), "X--/-O-/---");
}

#[test]
fn the_board_flag_opens_a_position_as_practice_and_leaves_the_stored_game_alone() {
    let mut window = Window::new("");
    window.mark("11");
    let mut window = window.restart("--lang en --board --X/---/--- --computer easy");
    assert_eq!(window.expect("Let it play").board(), "--X/---/---");
    assert_eq!(window.restart("--lang en").board(), "---/-X-/---");

    for (board, cause) in
        [("XX-/---/---", "Impossible"), ("XXX/OO-/---", "already over"), ("X", "3, 4 or 5")]
    {
        let exit =
            Flags::parse(Program::Window, ["--lang", "en", "--board", board], words).unwrap_err();
        assert!(exit.code == 2 && exit.text.contains(cause), "{}", exit.text);
    }
}

#[test]
fn heaps_are_stepped_and_either_player_may_be_the_one_to_move() {
    let mut window = Window::nim();
    window
        .take("1-5")
        .click("Table")
        .click("Set up")
        .click("One more: Stones in heap 2")
        .click("One less: Stones in heap 3");
    window.click("One more: Most per move").click("One more: Most per move");
    assert_eq!(copied(&mut window), "0,9,12 --max-take 2");
    window.click("Ask the coach").click("Abandon it").click("Who starts").click("Player 1 starts");
    window
        .click("Hint")
        .expect("Your turn, Alice")
        .expect("1 or 2 stones a move")
        .expect("Take 2 from heap");
    assert_eq!(window.heaps(), [0, 9, 12]);
}

#[test]
fn a_pasted_table_brings_its_rules_and_a_wrong_one_says_why() {
    let mut window = Window::nim();
    paste(
        window.click("Table").click("Set up"),
        "xo-nim-term solve nim 3, 0,7 --max-take=3 --last-wins",
    );
    for (wrong, cause) in
        [("3 8", "whole numbers"), ("3,40", "at most 31"), ("3 --max-take", "1 to 31")]
    {
        paste(&mut window, wrong).expect(cause);
    }
    assert!(!paste(&mut window, "9 --takes 1,3 --max-take 3").shows("--"));
    assert_eq!(copied(&mut window), "3,0,7 --last-wins --max-take 3");
    assert!(!can_play(paste(&mut window, "0,1").expect("at least two stones")));
}

#[test]
fn the_last_custom_table_is_remembered() {
    let mut window = Window::new("--game nim");
    window.take("Alice Karim").click("Table").click("Set up");
    paste(&mut window, "2,4,6 --last-wins").click("Play").click("Table").click("Marienbad");
    let mut window = window.restart("--lang en");
    assert_eq!(
        copied(window.click("Play as guest").click("Table").click("Set up")),
        "2,4,6 --last-wins"
    );
    assert_eq!(window.press(&[Key::Escape]).heaps(), [1, 3, 5, 7]);
}

#[test]
fn one_heap_takes_a_set_of_takes_which_is_coached_and_resumed() {
    let mut window = Window::new("--game nim");
    paste(window.take("Alice Karim").click("Table").click("Set up"), "20 --last-wins");
    window.click("Allow a take of 4").click("Allow a take of 3").click("Allow a take of 1");
    assert_eq!(copied(&mut window), "20 --last-wins --takes 1,3,4");
    assert_eq!(copied(window.click("One more: Heaps")), "20,3 --last-wins --max-take 4");
    window.click("One less: Heaps").click("Play").take("3");

    let mut window = window.restart("--lang en");
    assert_eq!(window.take("2").heaps(), [17]);
    window.choose("menu").choose("menu-coach").expect("The pattern repeats every 7.");
    window.expect("Losing numbers: 0, 2, 7, 9, 14, 16, 21");
    window.click("Hint").expect("Take 3: then 14 are left, a losing number");
}
