//! The app as a child meets it: she is known when she comes back, and the main button always leads on.

use eframe::egui::Key;
use egui_kittest::kittest::NodeT;
use xo_nim::learn::puzzles::{Chapter, IN_A_CHAPTER, Puzzle, PuzzleSet};
use xo_nim::store::StepId;
use xo_nim::strategy::{Analysis, StopFlag};

use crate::pages::puzzles::{heaps, right_and_wrong};
use crate::window::{Screen, Window, name};

const LEARN: &str = "--lang en --game learn";

impl Window {
    /// Presses the control that the page puts the focus on.
    fn press_main_button(&mut self) -> &mut Self {
        self.press(&[Key::Enter])
    }

    /// Leaves a multiple of 4 whenever it can, until the game is over.
    fn play_tokens_by_the_rule(&mut self, left: impl Fn(&Self) -> u8) -> &mut Self {
        while self.controls().any(|node| name(&node) == "Take 1") {
            self.type_in(&(left(self) % 4).max(1).to_string());
        }
        self
    }
}

#[test]
fn the_next_day_she_taps_her_name_and_continue_is_hers() {
    let mut window = Window::new(LEARN);
    window.click("Player").enter("Karim").click("Player").enter("Léa").learn("Block a line");
    window.click("Your turn").mark(&right_and_wrong(Chapter::XoBlock, 1)[0]);
    let mut window = window.restart(LEARN);
    let tiles: Vec<String> =
        window.expect("Who is playing?").controls().map(|it| name(&it)).collect();
    assert!(tiles.ends_with(&["Léa", "Karim", "Someone else", "Play as guest"].map(String::from)));
    window.click("Léa").expect("Player: Léa").control("Continue: Block a line: puzzle 2");
    let step = window.control("Step 3 of X-O");
    assert_eq!(step.accesskit_node().description().as_deref(), Some("1 star"));
}

#[test]
fn nine_stars_ask_for_two_new_puzzles_and_the_first_outlasts_the_window() {
    let flags = "--lang en --game learn --seed 5";
    let mut window = Window::new(flags);
    window.click("Continue").enter("Léa").click("Your turn");
    for number in 1..=IN_A_CHAPTER {
        let [right, wrong] = right_and_wrong(Chapter::XoWin, number);
        if number > 9 {
            window.mark(&wrong).press_main_button();
        }
        window.mark(&right).press_main_button();
    }
    let extras = PuzzleSet::extras(Chapter::XoWin, 6, &StopFlag::never()).unwrap();
    let right = |at: usize| {
        let Puzzle::Xo(board) = extras[at] else { panic!("{:?} is of Nim", extras[at]) };
        let cell = Analysis::of(board).unwrap().keeping().next().unwrap();
        format!("{}{}", cell.row(), cell.column())
    };
    window.expect("9 stars").expect("Solve 2 new ones").press_main_button().mark(&right(0));
    let mut window = window.restart(flags);
    window.click("Léa").click("Continue").mark(&right(1)).expect("10 stars").press_main_button();
    assert_eq!(window.expect("Step passed!").focused(), "Continue: Beat Chick");
    assert_eq!(window.record_of("Léa").chapter(Chapter::XoWin).first_tries(), 9);
}

#[test]
fn a_game_on_the_road_resumes_for_its_player_alone() {
    let mut window = Window::new(LEARN);
    window.click("Player").enter("Tom").click("Player").enter("Léa");
    window.learn("Beat Owl at Tokens").click("Take 2");
    assert_eq!(heaps(&window), [16]);
    let mut window = window.restart(LEARN);
    assert_eq!(heaps(window.click("Tom").learn("Beat Owl at Tokens")), [20]);
    let mut window = window.restart(LEARN);
    assert_eq!(heaps(window.click("Léa").click("Continue: Beat Owl at Tokens")), [16]);
}

#[test]
fn a_lost_game_shows_its_mistake_and_its_lesson_leads_back_to_the_opponent() {
    let mut window = Window::new("--game learn --seed 1");
    window.learn("One heap").click("Your turn").click("Hint").click("Back");
    window.learn("Beat Owl at Tokens").click("Owl starts").press(&[Key::Num1; 10]);
    window.expect("Here is the move").click("Lesson: One heap").expect("make bundles");
    window.press_main_button().expect("Who should start?");
    window.click("Back").control("Continue: Beat Owl at Tokens");
}

#[test]
fn after_the_reveal_the_main_button_leads_to_two_wins_and_the_end_of_the_step() {
    let mut window = Window::new("--game learn --seed 1");
    window.learn("Find the trick").expect("win twice in a row").with_the_strip();
    window.click("Reveal a step");
    while window.shows("Reveal a step") {
        window.click("Reveal a step");
    }
    window.choose("trick-reveal-rule");
    assert_eq!(window.focused(), "Continue");
    assert!(!window.press(&[Key::Enter]).shows("not marked"));
    let left = |window: &Window| {
        let heading = window.nodes().map(|node| name(&node)).find(|it| it.ends_with(" left"));
        heading.unwrap().split(' ').find_map(|word| word.parse().ok()).unwrap()
    };
    window.play_tokens_by_the_rule(left).expect("once more");
    assert!(!window.guests_record().steps.contains(&StepId::Trick));
    window.press_main_button().play_tokens_by_the_rule(left).press_main_button();
    assert_eq!(window.expect("Step passed!").focused(), "Continue: One heap");
}

#[test]
fn two_children_take_x_in_turn_and_keep_their_wins() {
    let mut window = Window::nim();
    window.click("X-O").mark("00 10 01 11 02").expect("Alice wins!").click("New game");
    window.expect("Your turn, Karim").expect("Player: Alice").expect("Alice: 1 win");
    window
        .mark("00 10 01 11 02")
        .expect("Karim wins!")
        .click("New game")
        .expect("Your turn, Alice");
    window.expect("Alice: 1 win").expect("Karim: 1 win").click("Nim").expect("Your turn, Alice");
}

#[test]
fn beating_frog_offers_no_weaker_opponent() {
    let mut window = Window::new("--seed 1 --computer adaptive");
    assert!(!window.beat_the_computer().expect("plays better each time").shows("Challenge"));
}

#[test]
fn the_review_of_her_game_against_the_computer_speaks_to_her() {
    let mut window = Window::new("--seed 1 --computer perfect");
    while !window.shows("Owl wins") {
        let empty = window.controls().map(|node| name(&node)).find(|it| it.ends_with("empty"));
        window.click(&empty.unwrap());
    }
    window.click("Review").expect("You: ").click("Show why").expect("Owl ");
    assert!(!window.shows("X must") && !window.shows("O completes"));
}

#[test]
fn tokens_can_be_chosen_before_any_name_is_given() {
    let mut window = Window::new("--game nim");
    window.click("Table: Classic").click("Tokens").click("Play as guest").control("Take 3");
}

#[test]
fn handing_in_is_in_the_bar_only_for_work_that_was_given() {
    let mut family = Window::new(LEARN);
    assert!(!family.learn("Two heaps").shows("Hand in"));
    family.click("Menu").click("Hand in").expect("Copy");
    Window::new("--chapter nim-two-heaps").as_guest().control("Hand in");
}

#[test]
fn a_phone_shows_one_road_and_opens_where_she_is() {
    let mut window = Window::new(LEARN);
    window.click("Player").enter("Léa").learn("The ending").click("Your turn").click("Hint");
    let phone = Screen { size: crate::window::SMALLEST[1], ..Screen::default() };
    let data = window.data.clone();
    drop(window);
    let mut window = Window::open(data, LEARN, phone);
    assert!(!window.click("Léa").shows("of X-O:"));
    let step = window.control("Step 7 of Nim");
    assert!(crate::window::visible_part(&step).contains_rect(step.rect().shrink(1.0)));
}
