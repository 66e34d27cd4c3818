//! The path: Continue, its opponents, the step that says why, and where a step or a lost game leads.

use eframe::egui::Key;
use xo_nim::learn::puzzles::{Chapter, IN_A_CHAPTER};
use xo_nim::store::TableId;
use xo_nim::strategy::Level;

use crate::pages::puzzles::{heaps, right_and_wrong};
use crate::window::{Window, name};

impl Window {
    /// Opens a step, counted from 1 on a road that is named as its tab is, in whichever language.
    fn step(&mut self, road: &str, number: u8) -> &mut Self {
        let values = [("number", number.into()), ("road", road.into()), ("name", "".into())];
        self.learn(&self.words.format("path-step", &values))
    }

    /// Takes from a heap, on a table with no move field, in whichever language.
    fn take_from(&mut self, heap: u8, count: u8) -> &mut Self {
        let is_it = |it: &String| it.split([' ', '\u{a0}', ':']).nth(1) == Some(&heap.to_string());
        let slider = self.controls().map(|node| name(&node)).find(is_it).unwrap();
        self.slide(&slider, count).choose("nim-take")
    }

    fn answer(&mut self, number: u8) -> &mut Self {
        let ending = format!(" {number}");
        let answer = self.controls().map(|node| name(&node)).find(|it| it.ends_with(&ending));
        self.click(&answer.unwrap())
    }
}

/// The path's part of the tour of every screen, from Learn's first page.
pub fn tour(window: &mut Window, look: &mut impl FnMut(&str, &mut Window)) {
    look("duel-xo", window.step("X-O", 7));
    look("duel-nim", window.choose("learn-back").step("Nim", 8));
    window.choose("learn-back").step("Nim", 3).choose("i-start");
    look("duel-lost", window.press(&[Key::Num1; 10]));
    look("proof-size", window.choose("learn-back").step("Nim", 6).answer(4));
    look("proof-rebuild", window.answer(8).answer(2));
    look("proof-keep", window.take_from(2, 6).choose("path-continue").take_from(2, 2));
    look("proof-break", window.choose("proof-give-up").choose("path-continue").take_from(3, 4));
    look("proof-why", window.choose("proof-give-up"));
    look("step-end", window.choose("path-continue"));
    look("path", window.choose("learn-back"));
}

fn learn(flags: &str) -> Window {
    Window::new(&format!("--game learn --seed 1 {flags}"))
}

#[test]
fn continue_leads_through_a_chapter_to_its_end_and_on_to_the_next_step() {
    let mut window = learn("");
    window.click("Continue: Complete a line").enter("Léa").click("Your turn");
    for number in 1..=IN_A_CHAPTER {
        window.mark(&right_and_wrong(Chapter::XoWin, number)[0]).click("Next");
        if number == 4 {
            window = window.restart("--lang en --game learn");
            window.click("Player").enter("Léa").click("Continue: Complete a line: puzzle 5");
        }
    }
    window.expect("Step passed!").expect("You can now spot the cell that wins");
    assert_eq!(window.focused(), "Continue: Beat Chick");
    window.click("Continue").expect("Do you want to start?").click("Back");
    window.expect("Step 1 of X-O: Complete a line, passed").expect("12 stars");
}

#[test]
fn twelve_solved_by_guessing_do_not_pass_and_still_lead_on() {
    let mut window = learn("");
    window.step("X-O", 3).click("Your turn");
    for number in 1..=IN_A_CHAPTER {
        let [right, wrong] = right_and_wrong(Chapter::XoBlock, number);
        window.mark(&wrong).click("Try again").mark(&right).click("Next");
    }
    window.expect("Solve 12 new ones").control("Continue: Make two threats");
    assert!(!window.click("New puzzle").expect("Extra puzzle 1").click("Back").shows("passed"));
}

#[test]
fn owl_at_tokens_is_beaten_by_choosing_well_who_starts() {
    let mut window = learn("");
    window.step("Nim", 3).click("I start").press(&[Key::Num1; 10]);
    window.expect("Owl wins").expect("who should start").click("Try again").click("Owl starts");
    while !window.shows("You beat Owl!") {
        let left = heaps(&window)[0];
        window.click(&format!("Take {}", left % 4));
    }
    window.click("Continue").expect("beat anyone at Tokens").control("Continue: Two heaps");
    assert!(window.guests_record().has_beaten(TableId::Tokens, Level::Perfect));
}

#[test]
fn a_lost_challenge_and_a_lost_game_offer_the_lesson_of_their_mistake() {
    let mut window = learn("");
    window.step("Nim", 3).click("Owl starts").press(&[Key::Num1; 10]);
    window.expect("you could have done better").click("Lesson: One heap").expect("make bundles");
    window.click("X-O").mark("00 11 01 22 02").click("Review");
    window.click("Lesson: Block a line").expect("look for your opponent’s threat");
    window.click("X-O").expect("Move 4 of 5");
}

#[test]
fn the_method_and_its_two_halves_are_tried_on_the_board() {
    let mut window = learn("");
    window
        .step("Nim", 6)
        .answer(4)
        .expect("2 groups of 4: that is even")
        .answer(2)
        .expect("larger size");
    window.answer(8).answer(1).expect("Heap 1 has no group of 8").answer(2).expect("lack 4 and 2");
    window.take_from(2, 8).expect("groups of 2 is odd").click("Try again").take_from(2, 6);
    assert!(!window.click("Continue").shows("cannot be done"));
    window.take_from(1, 1).click("It cannot be done").expect("only one heap").click("Continue");
    window
        .take_from(3, 4)
        .expect("all is in pairs again")
        .click("It cannot be done")
        .click("Continue");
    window.expect("Step passed!").click("Back").expect("Why it works, passed");
    assert!(!learn("--no-coach").expect("Step 6 of Nim: The ending").shows("Why it works"));
}

#[test]
fn groups_are_introduced_by_a_picture_until_they_are_met_on_the_path() {
    let mut window = Window::new("--heaps 3,8,7,11 --game nim");
    window.click("Play as guest").click("Hint").expect("largest first: 13 = 8 + 4 + 1");
    window.click("Learn").step("Nim", 5).click("Your turn").click("Hint");
    assert!(!window.click("Nim").expect("even number of groups").shows("largest first"));
}
