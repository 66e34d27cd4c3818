//! Find the trick, as a pupil meets it.

use std::rc::Rc;

use crate::window::{Screen, Window, name};
use eframe::egui::{Key, Modifiers, Vec2, vec2};
use egui_kittest::Node;
use egui_kittest::kittest::NodeT;

use crate::shell::keyboard::top_row;

impl Window {
    fn find_the_trick(&mut self) -> &mut Self {
        self.choose("tab-learn").learn_about("learn-trick").with_the_strip()
    }

    pub fn with_the_strip(&mut self) -> &mut Self {
        self.choose("menu").choose("trick-show-strip")
    }

    /// Wins the game on show, where the computer moves at once, by the numbers to aim for.
    fn win(&mut self, aims: &[u8]) -> &mut Self {
        for &aim in aims {
            let current = self.controls().find(|node| {
                number_of(node).is_some() && node.accesskit_node().description().is_some()
            });
            let count = number_of(&current.unwrap()).unwrap().abs_diff(aim);
            self.type_in(&count.to_string());
        }
        self
    }

    /// Taps the strip's numbers: once marks one as winning, twice as losing.
    fn guess(&mut self, numbers: &[u8]) -> &mut Self {
        for number in numbers {
            let is_it = |node: &Node| number_of(node) == Some(*number);
            let center = self.controls().find(is_it).unwrap().rect().center();
            self.click_at(center);
        }
        self
    }

    fn reveal(&mut self, steps: u8) -> &mut Self {
        for _ in 0..steps {
            self.choose("trick-reveal");
        }
        self
    }

    fn table(&mut self, message: &str) -> &mut Self {
        self.click("Table").choose(message)
    }
}

fn number_of(control: &Node) -> Option<u8> {
    name(control).split_once(':')?.0.trim().parse().ok()
}

#[test]
fn the_reveal_marks_the_next_number_on_a_strip_that_the_back_row_can_read() {
    let screen = Screen { size: Vec2::new(1920.0, 1080.0), ..Screen::default() };
    let mut window = Window::open(Rc::new(tempfile::tempdir().unwrap()), "--lang en", screen);
    window.choose("tab-learn").learn_about("learn-trick").with_the_strip().reveal(4);
    let is_next =
        |node: &Node| node.accesskit_node().description().is_some_and(|it| it.contains("next"));
    let [next] = &Vec::from_iter(window.controls().filter(is_next))[..] else { panic!("not one") };
    assert!(name(next).starts_with("4"), "{}", name(next));
    let whole = window.harness.ctx.content_rect();
    assert!(next.rect().height() > whole.height() / 6.0, "{:?} in {whole:?}", next.rect());
}

pub fn tour(window: &mut Window, look: &mut impl FnMut(&str, &mut Window)) {
    look("trick-game", window.choose("tab-learn").learn_about("learn-trick"));
    look("trick-menu", window.choose("menu"));
    window.press(&[Key::Escape]);
    look("trick", window.with_the_strip().guess(&[1, 4, 4, 7, 8]));
    look("trick-test", window.choose("trick-test"));
    look("trick-step", window.reveal(7));
    look("trick-tables", window.click("Table"));
    let aims = [2, 5, 8, 11, 14, 17];
    window.choose("table-race").with_the_strip().guess(&aims).choose("trick-test");
    look("trick-question", window.win(&[5, 8, 11, 14, 17, 20]).choose("trick-test"));
    let risky = if window.shows("Risky") { "Risky" } else { "Risqué" };
    look("trick-answer", window.click(risky));
    look("trick-folded", window.reveal(22).choose("trick-reveal-rule"));
    look("trick-help", window.press(&[Key::F1]));
    look("trick-other", window.press(&[Key::Escape]).table("one-heap-other"));
    window.press(&[Key::End, Key::Tab, Key::Tab, Key::Tab, Key::End]);
    look("trick-longest", window.choose("play-this").with_the_strip());
}

fn lesson(flags: &str) -> Window {
    let mut window = Window::at_human_pace(&format!("--seed 1 {flags}"));
    window.find_the_trick();
    window
}

#[test]
fn a_wrong_mark_is_answered_by_a_defeat_and_stays_as_it_was() {
    let mut window = lesson("");
    window.expect("Your turn: 20 tokens left").click("Test my idea").expect("First give your idea");
    window.guess(&[4, 4, 6, 6]).click("Test my idea").expect("the computer starts from 6");
    window.wait_for("Your turn: 4 tokens left").click("Take 1").wait_for("The computer wins");
    window.expect("Was it your moves, or your idea?").expect("6: marked losing");
    window
        .guess(&[6])
        .expect("6: not marked")
        .click("Test my idea")
        .expect("the computer starts from 4");
}

#[test]
fn right_marks_lead_to_a_far_number_and_its_reason() {
    let mut window = Window::new("--seed 1");
    window.find_the_trick().guess(&[4, 4, 8, 8, 12, 12, 16, 16, 20, 20]).click("Test my idea");
    window.win(&[16, 12, 8, 4, 0]).expect("Your idea held from 20").click("Test my idea");
    window.expect("Every mark is right!");
    let question = window.nodes().map(|node| name(&node)).find(|it| it.starts_with("Now imagine"));
    let number: u8 = question.unwrap().split(' ').nth(2).unwrap().parse().unwrap();
    let verdict = if number.is_multiple_of(4) { "Yes, # is losing" } else { "No, # is winning" };
    window.click("Losing").expect(&verdict.replace('#', &number.to_string()));
    window.expect(&format!("so {number} has the same remainder as {}.", number % 4));
    window.click("Another number").expect("Now imagine");
    assert!(!window.shows(&format!("Now imagine {number} ")));
    for _ in 0..10 {
        window.click("Losing").click("Another number");
    }
    assert!(window.guests_record().steps.is_empty());
}

#[test]
fn the_reveal_keeps_the_guesses_and_ends_with_the_losing_numbers_in_a_column() {
    let mut window = lesson("");
    window.guess(&[4]).reveal(5).expect("4: losing, you marked it winning");
    window.expect("You can only leave 1, 2 or 3").expect("You thought 4 was winning.");
    window.guess(&[2]).expect("Take 2: you leave 0");
    window.press(&[Key::Escape]).expect("4: marked winning").expect("2: not marked");
    window.reveal(1).expect("5 is winning").reveal(3).expect("8 is losing").expect("7: winning");
    window.click("Step back").expect("7 is winning").expect("8: not marked").reveal(14);
    assert!(!window.expect("What do you notice?").shows("multiple"));
    window.click("Show the rule").expect("leave a multiple of 4: 0, 4, 8, 12, 16, 20.");
    window.expect("losing: leave it to your opponent!").expect("your mark was wrong");
    let left = window.control("0:").rect().left();
    let in_column = window.controls().filter(|node| node.rect().left() == left);
    assert_eq!(Vec::from_iter(in_column.filter_map(|it| number_of(&it))), [0, 4, 8, 12, 16, 20]);
    window.click("Start again").expect("0 is losing").expect("4: marked winning");
    assert!(!window.shows("your mark was wrong"));
}

#[test]
fn the_race_counts_up_and_calls_no_number_winning() {
    let mut window = lesson("");
    window.table("table-race").with_the_strip().expect("we are at 0");
    assert!(window.control("0:").rect().left() < window.control("20:").rect().left());
    window.guess(&[16]).click("Test my idea").expect("whoever says 16 wins");
    window.wait_for("Your turn: we are at 17").reveal(1).expect("20 is safe");
    window.reveal(1).expect("19 is risky").reveal(2).expect("can only say 18 or 19");
    window
        .reveal(18)
        .click("Show the rule")
        .expect("a multiple of 3, plus 2: 2, 5, 8, 11, 14, 17, 20.");
    assert!(!window.expect("safe: say it").shows("winning") && !window.shows("losing"));
}

#[test]
fn two_people_play_any_table_and_each_table_keeps_its_marks() {
    let mut window = lesson("");
    window.guess(&[3]).table("one-heap-other").slide("Sticks", 7);
    window.click("Allow a take of 2").click("Allow a take of 4").choose("play-this");
    window.expect("1, 3 or 4 tokens a move").with_the_strip().expect("3: not marked");
    window.click("Who plays").click("Two players").click("Take 4").expect("Player 2: 3 tokens");
    window.click("Take 3").expect("Player 2 wins!");
    window.click("Table").click("Sticks (the last loses)").expect("last stick loses");
    window.table("table-tokens").expect("3: marked winning");
    window.choose("menu").click("Clear my marks").click("Clear").expect("3: not marked");
}

#[test]
fn the_keyboard_plays_marks_and_goes_round() {
    let mut window = lesson("");
    window.control("Take 1").focus();
    window.settle().press(&[Key::Tab]);
    assert_eq!(window.focused(), "Take 2");
    window.press(&[Key::Enter]).wait_for("Your turn");
    assert_eq!(window.settle().focused(), "Take 2");
    assert!(name(&window.announcement()).starts_with("The computer takes"));
    let before = name(&window.announcement());
    window.type_in("1").wait_for("Your turn");
    assert_ne!(name(&window.announcement()), before);
    assert_eq!(window.settle().focused(), "Take 1");
    window.chord(Modifiers::SHIFT, Key::Tab);
    window.press(&[Key::ArrowLeft, Key::ArrowRight, Key::ArrowRight, Key::Space]);
    assert_eq!(window.focused(), "2: marked winning");
    assert_eq!(window.press(&[Key::End, Key::ArrowRight]).focused(), "20: not marked");
    let stops: Vec<_> = (0..8).map(|_| window.press(&[Key::Tab]).focused()).collect();
    assert_eq!([&stops[0], &stops[6], &stops[7]], ["Take 1", "New game", "Back"]);
}

#[test]
fn an_azerty_top_row_takes_without_shift() {
    let mut window = lesson("");
    window.click("Who plays").click("Two players");
    top_row(&mut window, &[("é", Key::Num2), ("'", Key::Num4)]);
    window.expect("Player 2: 18 tokens");
}

#[test]
fn on_a_phone_the_strip_takes_three_lines_that_the_arrows_cross() {
    let screen = Screen { size: vec2(360.0, 640.0), ..Screen::default() };
    let mut window = Window::open(Rc::new(tempfile::tempdir().unwrap()), "--lang en", screen);
    window.find_the_trick().guess(&[3]);
    assert_eq!(window.press(&[Key::ArrowDown]).focused(), "10: not marked");
    assert_eq!(window.press(&[Key::ArrowDown, Key::ArrowDown]).focused(), "17: not marked");
}

#[test]
fn without_the_coach_there_is_a_test_but_no_reveal_and_no_secret() {
    let mut window = lesson("--no-coach");
    assert!(!window.shows("Reveal a step"));
    window.guess(&[4]).click("Test my idea").expect("you start from 4");
    assert!(!window.press(&[Key::F1]).expect("Play a few games").shows("secret"));
    assert!(lesson("").press(&[Key::F1]).shows("secret"));
}

#[test]
fn it_opens_on_a_game_and_then_keeps_each_players_marks_over_a_restart() {
    let mut window = Window::new("--game learn --seed 1");
    window.open_step("Find the trick").enter("Léa").expect("20 tokens left");
    while !window.shows("Tap a number") {
        assert!(!window.shows("not marked") && !window.shows("Test my idea"));
        window.click("Take 1");
    }
    window.guess(&[4, 4, 7]);
    let mut window = window.restart("--lang en --game learn");
    assert!(!window.click("Someone else").enter("Tom").learn("Find the trick").shows("marked"));
    window.click("Player").click("Léa").expect("4: marked losing").expect("7: marked winning");
}
