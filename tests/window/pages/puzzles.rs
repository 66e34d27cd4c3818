//! Puzzles, solved in the window.

use std::rc::Rc;

use eframe::egui::accesskit::Role;
use eframe::egui::epaint::ClippedShape;
use eframe::egui::{Key, Shape, vec2};
use egui_kittest::kittest::NodeT;
use xo_nim::gui::Sound;
use xo_nim::learn::puzzles::{Chapter, Puzzle, PuzzleSet};
use xo_nim::platform::desktop::threads;
use xo_nim::rules::Game;
use xo_nim::rules::xo::{Board, Cell};
use xo_nim::store::PuzzleResult;
use xo_nim::strategy::{Analysis, StopFlag};

use crate::window::{Screen, Window, name, visible_part};

const LEARN: &str = "--game learn --seed 1";

fn in_chapter(flags: &str, chapter: &str) -> Window {
    let mut window = Window::new(&format!("{LEARN} {flags}"));
    window.learn(chapter);
    window
}

fn guest_has_solved(window: &Window, chapter: Chapter) -> Vec<u8> {
    window.guests_record().chapter(chapter).solved.into()
}

/// A right move and a wrong one of a puzzle of X-O, as [`Window::mark`] takes them.
pub fn right_and_wrong(chapter: Chapter, number: usize) -> [String; 2] {
    let set = PuzzleSet::of(chapter, None, &StopFlag::never()).unwrap();
    let Puzzle::Xo(board) = set.puzzles[number - 1] else { panic!("{chapter:?} is of Nim") };
    let analysis = Analysis::of(board).unwrap();
    let (wrong, _) = *analysis.moves.iter().min_by_key(|&&(_, value)| value).unwrap();
    let right = analysis.keeping().next().unwrap();
    [right, wrong].map(|cell| format!("{}{}", cell.row(), cell.column()))
}

/// The heaps on show, from their sliders' names.
pub fn heaps(window: &Window) -> Vec<u8> {
    let names = window.controls().map(|node| name(&node)).filter(|it| it.starts_with("Heap "));
    names.map(|name| name.split(' ').nth(2).unwrap().parse().unwrap()).collect()
}

/// The puzzles' part of the tour of every screen, from Learn's first page.
pub fn tour(window: &mut Window, look: &mut impl FnMut(&str, &mut Window)) {
    look("puzzle-idea", window.learn_about("chapter-xo-defend"));
    let [right, wrong] = right_and_wrong(Chapter::XoDefend, 1);
    look("puzzle-wrong", turn_to(window, 1).mark(&wrong));
    look("puzzle-hint", window.choose("try-again").choose("hint"));
    look("puzzle-solved", window.mark(&right));
    window.choose("learn-back").learn_about("chapter-xo-big");
    look("puzzle-big", turn_to(window, 12).mark("00"));
    look("puzzle-heap-idea", window.choose("learn-back").learn_about("chapter-nim-one-heap"));
    look("puzzle-heap", turn_to(window, 11).choose("hint"));
    look("puzzle-play-on", window.choose("puzzle-show-move").press(&[Key::Enter]));
    window.choose("learn-back").learn_about("chapter-nim-pairs");
    look("puzzle-heaps-wrong", turn_to(window, 12).press(&[Key::End, Key::Enter]));
    window.choose("learn-back").learn_about("chapter-nim-ending");
    look("puzzle-heaps", turn_to(window, 12).choose("hint").choose("puzzle-show-move"));
}

/// Clicks a puzzle's number, in whichever language, solved or not.
fn turn_to(window: &mut Window, number: u8) -> &mut Window {
    let is_wanted = |name: &String| name.split([' ', ',']).nth(1) == Some(&number.to_string());
    let numbers =
        window.controls().filter(|node| node.accesskit_node().role() == Role::RadioButton);
    let wanted = numbers.map(|node| name(&node)).find(is_wanted).unwrap();
    window.click(&wanted)
}

#[test]
fn a_new_learner_does_not_inherit_a_puzzle_in_progress() {
    let mut window = Window::new(LEARN);
    window.click("Player").enter("Zoé").learn("Two heaps").click("Puzzle 7");
    window.click("Hint").click("Scores").click("Learn").expect("Look at heap");
    window.teacher().click("Remove Zoé").click("Remove").click("Learn");
    assert!(!window.expect("Who is playing?").shows("Look at heap"));
}

#[test]
fn a_chapter_opens_on_its_idea_and_a_solved_puzzle_is_ticked_and_kept() {
    let [right, wrong] = right_and_wrong(Chapter::XoDefend, 1);
    let mut window = in_chapter("", "See the trap coming");
    window
        .expect("Spoil that trap")
        .expect("For example")
        .click("Your turn")
        .expect("does not lose");
    window.mark(&wrong).expect("This move loses").expect("can block only one");
    assert_eq!(window.focused(), "Try again");
    assert_eq!(guest_has_solved(&window, Chapter::XoDefend), []);
    window.click("Try again").mark(&right).expect("Solved!").expect("Now no cell allows that");
    assert_eq!(window.heard.take().last(), Some(&Sound::Solved));
    assert_eq!(window.focused(), "Next");
    window.expect("Puzzle 1, solved").click("The idea").expect("Spoil that trap");
    assert_eq!(window.board(), "---/---/---");

    let mut window = window.restart(LEARN);
    window.learn("See the trap coming");
    assert!(name(&window.announcement()).contains("Puzzle 2."));
    assert_eq!(window.press(&[Key::Escape]).focused(), "Continue: See the trap coming: puzzle 2");
}

#[test]
fn a_win_is_played_out_by_keyboard_and_counts_only_at_its_end() {
    let mut window = in_chapter("", "Two heaps");
    window.click("Puzzle 7");
    let mut moves = 0;
    while !window.shows("Solved!") {
        assert_eq!(guest_has_solved(&window, Chapter::NimTwoHeaps), []);
        let [first, second] = heaps(&window)[..] else { panic!("two heaps") };
        if second > first && first > 0 {
            window.press(&[Key::ArrowRight, Key::ArrowUp]);
        }
        window.press(&vec![Key::ArrowDown; first.abs_diff(second).into()]).press(&[Key::Enter]);
        assert!(name(&window.announcement()).contains("After your move"));
        moves += 1;
    }
    assert!(moves > 1);
    assert_eq!(guest_has_solved(&window, Chapter::NimTwoHeaps), [7]);
}

#[test]
fn a_hint_says_where_to_look_and_then_makes_the_move_ready() {
    let mut window = in_chapter("", "Pair the groups");
    window.click("Puzzle 3").click("Hint").expect("the largest size with an odd number");
    assert!(!window.shows("an even number"));
    window.click("Show the move").expect("an even number");
    assert!(!window.shows("Show the move"));
    window.click("Take").expect("Right move!");
    window.expect("finish the game").control("Hint");
}

#[test]
fn a_screen_reader_chooses_stones_and_hears_the_punishment() {
    let mut window = in_chapter("", "Two heaps");
    window.click("Puzzle 5");
    let before = heaps(&window);
    window.slide("Heap 1", before[0]).click("Take");
    let said = name(&window.announcement());
    assert!(said.starts_with("This move loses. Owl takes"), "{said}");
    assert_eq!(heaps(window.press(&[Key::Enter])), before);
}

#[test]
fn a_tap_on_a_heap_is_mended_by_one_stone_at_a_time() {
    let mut window = in_chapter("", "Two heaps");
    window.click("Puzzle 12").slide("Heap 2", 1).click("One stone more").control("Take 2");
    window.click("One stone fewer").click("One stone fewer").control("Take 1");
    let stones = heaps(&window)[1];
    window.slide("Heap 2", stones).click("One stone more").control(&format!("Take {stones}"));
}

#[test]
fn after_the_twelve_come_new_puzzles_that_are_not_counted() {
    let mut window = in_chapter("", "One heap");
    window.click("Puzzle 12").click("Next");
    assert!(name(&window.announcement()).starts_with("Puzzle 1."));
    window.click("New puzzle");
    for number in 2..=14 {
        window.click("Next").expect(&format!("Extra puzzle {number}"));
    }
    while !window.shows("Solved!") {
        window.click("Hint").click("Show the move").press(&[Key::Enter]);
    }
    assert_eq!(window.guests_record().solved(), 0);
}

#[test]
fn without_the_coach_there_is_no_idea_no_hint_and_a_loss_is_played_out() {
    let mut window = in_chapter("--no-coach", "Two heaps");
    window.expect("find a winning move").click("Puzzle 5");
    assert!(!window.shows("The idea") && !window.shows("Hint"));
    let [first, second] = heaps(&window)[..] else { panic!("two heaps") };
    let (taller, shorter) =
        if first > second { ("Heap 1", "Heap 2") } else { ("Heap 2", "Heap 1") };
    window.slide(shorter, 1).click("Take").expect("Owl takes");
    assert!(!window.shows("equal") && !window.shows("loses") && !window.shows("Try again"));
    let result = |window: &Window| window.guests_record().chapter(Chapter::NimTwoHeaps).result(5);
    assert_eq!(result(&window), Some(PuzzleResult::Failed));
    while !window.shows("You lost this game") {
        window.press(&[Key::End, Key::Enter]);
    }
    assert_eq!(heaps(window.click("Try again")), [first, second]);
    window.slide(taller, first.abs_diff(second)).click("Take").expect("Owl takes");
    assert!(!window.shows("Right move!") && !window.shows("equal"));
}

#[test]
fn the_opponent_replies_from_another_thread_after_a_pause() {
    let [right, _] = right_and_wrong(Chapter::XoFork, 1);
    let data = Rc::new(tempfile::tempdir().unwrap());
    let runner = threads(|| {});
    let mut window = Window::open_with(data, LEARN, Screen::default(), runner);
    window.learn("Make two threats").click("Puzzle 1").wait_for("Your turn:");
    window.mark(&right).wait_for("You make two threats at once").wait_for("finish the game");
}

/// All the words that the last frame painted, told to a screen reader or not.
fn painted(window: &Window) -> Vec<String> {
    let text = |clipped: &ClippedShape| match &clipped.shape {
        Shape::Text(text) => Some(text.galley.text().to_owned()),
        _ => None,
    };
    window.harness.output().shapes.iter().filter_map(text).collect()
}

#[test]
fn a_first_hint_tags_the_bundles_and_not_the_stones_to_take() {
    let mut window = in_chapter("", "One heap");
    // 14 stones are two bundles of 6, and 2 to take.
    window.click("Puzzle 7");
    let tags = |window: &Window| {
        ["6", "2"].map(|size| painted(window).iter().filter(|text| *text == size).count())
    };
    let [sixes, twos] = tags(&window);
    assert_eq!(tags(window.click("Hint")), [sixes + 2, twos]);
}

#[test]
fn the_focus_leaves_a_heap_that_has_been_emptied() {
    let mut window = in_chapter("", "The ending");
    window.click("Puzzle 7").click("Hint").click("Show the move").press(&[Key::Enter]);
    assert_eq!(heaps(&window)[2], 0);
    let focused = window.settle().focused();
    assert!(focused.starts_with("Heap ") && focused.contains(": 1 stone"), "{focused}");
}

#[test]
fn enter_with_no_stone_chosen_does_nothing_and_a_digit_takes_from_a_lone_heap() {
    let mut window = in_chapter("", "One heap");
    window.click("Puzzle 1").press(&[Key::Enter]);
    assert!(!window.heard.take().contains(&Sound::Refusal));
    window.expect("find a winning move").press(&[Key::Num1]).expect("This move loses");
}

#[test]
fn on_an_upright_phone_the_grid_is_large_and_the_numbers_follow_the_puzzle() {
    let screen = Screen { size: vec2(360.0, 640.0), ..Screen::default() };
    let data = Rc::new(tempfile::tempdir().unwrap());
    let mut window = Window::open(data, &format!("--lang en {LEARN}"), screen);
    window.learn("Complete a line").click("Your turn");
    let corners = ["Row 0, column 0", "Row 2, column 2"].map(|it| window.control(it).rect());
    let grid = corners[0].union(corners[1]);
    assert!(grid.width() > 0.8 * screen.size.x, "{grid:?}");

    assert!(!visible_part(&window.control("Puzzle 12")).is_positive());
    for _ in 1..12 {
        window.click("Next");
    }
    let last = window.control("Puzzle 12");
    assert_eq!(visible_part(&last).size().round(), last.rect().size().round());
}

#[test]
fn the_example_of_an_idea_can_be_played_and_earns_nothing() {
    let set = PuzzleSet::of(Chapter::XoWin, None, &StopFlag::never()).unwrap();
    let Puzzle::Xo(example) = set.example else { panic!() };
    let cell = Analysis::of(example).unwrap().best()[0];
    let mut window = in_chapter("", "Complete a line");
    window.mark(&format!("{}{}", cell.row(), cell.column())).expect("Solved!");
    assert_eq!(guest_has_solved(&window, Chapter::XoWin), []);
    window.click("Your turn").expect("win in one move");
}

impl Window {
    /// Solves the puzzle of `Complete a line` that is on show, as its cells' names tell it.
    fn complete_the_line(&mut self) -> &mut Self {
        let content = |row, column| name(&self.control(&format!("Row {row}, column {column}")));
        let cell =
            |row, column| content(row, column).chars().last().filter(char::is_ascii_uppercase);
        let row = |row| String::from_iter((0..3).map(|column| cell(row, column).unwrap_or('-')));
        let board: Board = [0, 1, 2].map(row).join("/").parse().unwrap();
        let wins = |cell: &Cell| board.play(*cell).unwrap().outcome().is_some();
        let winning = board.moves().into_iter().find(wins).unwrap();
        self.mark(&format!("{}{}", winning.row(), winning.column())).expect("Solved!")
    }
}

#[test]
fn skipping_a_new_puzzle_is_a_miss_and_leaving_brings_the_same_one_back() {
    let mut window = in_chapter("", "Complete a line");
    window.click("New puzzle");
    for _ in 0..4 {
        for run in 1..=3 {
            window.complete_the_line().expect(&format!("{run} of 12")).click("Next");
        }
        window.click("Next");
    }
    assert_eq!(window.guests_record().stars(), 0);
    window.complete_the_line().click("Next").expect("Extra puzzle 18");

    let mut window = window.restart(&format!("--lang en {LEARN}"));
    window.learn("Complete a line").click("New puzzle").expect("Extra puzzle 18");
    for _ in 2..12 {
        window.complete_the_line().click("Next");
    }
    window.complete_the_line().expect("You have understood");
    assert_eq!(window.guests_record().stars(), 10);
}
