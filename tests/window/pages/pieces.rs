//! Nim's rows and track, the buttons that play a whole move, and pieces that grow.

use eframe::egui::{Event, Key, Rect, vec2};
use egui_kittest::kittest::NodeT;

use crate::window::{Window, name};

fn at_table(table: &str) -> Window {
    let mut window = Window::nim();
    window.click("Table").click(table);
    window
}

/// A table of one heap, as `solve nim` writes it.
fn set_up(position: &str) -> Window {
    let mut window = Window::nim();
    window.click("Table").choose("set-up").at_once([Event::Paste(position.into())]).click("Play");
    window
}

/// Each button that plays a whole move: its name, its place and whether it can be pressed.
fn take_buttons(window: &Window) -> Vec<(String, Rect, bool)> {
    let buttons = window
        .nodes()
        .filter(|node| crate::window::is_control(node) && name(node).starts_with("Take "));
    buttons.map(|node| (name(&node), node.rect(), !node.accesskit_node().is_disabled())).collect()
}

fn names(window: &Window) -> Vec<String> {
    take_buttons(window).into_iter().map(|(name, ..)| name).collect()
}

fn chosen(window: &Window, heap: &str) -> f64 {
    window.control(heap).accesskit_node().numeric_value().unwrap()
}

#[test]
fn one_tap_plays_a_whole_move_and_the_buttons_never_move() {
    let mut window = at_table("Tokens");
    let at_start = take_buttons(&window);
    assert_eq!(names(&window), ["Take 1", "Take 2", "Take 3"]);
    assert_eq!(window.click("Take 1").click("Take 2").heaps(), [17]);
    for _ in 0..5 {
        window.click("Take 3");
    }
    assert_eq!(window.heaps(), [2]);
    let mut expected = at_start;
    expected[2].2 = false;
    assert_eq!(take_buttons(&window), expected);
    assert!(window.click("Take 2").is_over());
}

#[test]
fn only_one_heap_with_a_limit_has_buttons_and_each_allowed_take_has_one() {
    assert!(names(&Window::nim()).is_empty());
    assert!(names(&at_table("Marienbad")).is_empty());
    assert!(names(&set_up("12")).is_empty());
    assert_eq!(names(&set_up("12 --takes 1,3,4")), ["Take 1", "Take 3", "Take 4"]);
    assert_eq!(names(&at_table("Race")), ["Take 1 (+1)", "Take 2 (+2)"]);
    let mut window = set_up("31 --max-take 31");
    let buttons = take_buttons(&window);
    assert_eq!(buttons.len(), 31);
    assert!(buttons.iter().all(|(_, rect, _)| rect.size().min_elem() >= 44.0));
    assert_eq!(window.click("Take 27").heaps(), [4]);
}

#[test]
fn a_button_under_the_pointer_or_the_focus_previews_its_move() {
    let mut window = at_table("Sticks");
    let at = window.control("Take 3").rect().center();
    assert_eq!(chosen(window.at_once([Event::PointerMoved(at)]), "Heap 1"), 3.0);
    // The pointer that played is still there, and chooses nothing for the next player.
    window.at_once(crate::window::click(at));
    assert_eq!((window.heaps(), chosen(&window, "Heap 1")), (vec![17], 0.0));
    window.press(&[Key::Tab]).control("Take 2").focus();
    assert_eq!(chosen(window.settle(), "Heap 1"), 2.0);
    assert_eq!(window.press(&[Key::Enter]).heaps(), [15]);
}

#[test]
fn a_button_keeps_the_keyboards_focus_across_the_computers_move() {
    let mut window = Window::new("--game nim --computer perfect");
    window.enter("Alice").click("Table").click("Tokens").press(&[Key::Tab]);
    window.control("Take 1").focus();
    window.settle().press(&[Key::Enter]).wait_until(|window| window.heaps() == [16]);
    assert_eq!(window.settle().focused(), "Take 1");
}

#[test]
fn a_slider_skips_the_takes_that_are_not_allowed() {
    let mut window = set_up("9 --takes 1,3,4");
    let mut seen = Vec::new();
    for is_more in [true, true, true, true, false, false, false] {
        let slider = window.control("Heap 1");
        if is_more {
            slider.increment_accesskit()
        } else {
            slider.decrement_accesskit()
        }
        seen.push(chosen(window.settle(), "Heap 1"));
    }
    assert_eq!(seen, [1.0, 3.0, 4.0, 4.0, 3.0, 1.0, 0.0]);
    let keys = [Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight, Key::ArrowUp];
    assert_eq!(keys.map(|key| chosen(window.press(&[key]), "Heap 1")), [1.0, 3.0, 1.0, 0.0]);
}

#[test]
fn where_buttons_play_there_is_no_field_and_a_count_and_enter_still_play() {
    let mut window = at_table("Tokens");
    assert!(window.controls().all(|it| name(&it) != "Move" && name(&it) != "Take"));
    assert_eq!(chosen(window.press(&[Key::Num3]), "Heap 1"), 3.0);
    assert_eq!(window.press(&[Key::Enter]).heaps(), [17]);
    window.press(&[Key::Num1, Key::Num2, Key::Enter]).expect("Take at most 3");
    assert_eq!(window.press(&[Key::Num1, Key::Backspace, Key::Num2, Key::Enter]).heaps(), [15]);
    assert_eq!(set_up("31 --max-take 31").press(&[Key::Num1, Key::Num2, Key::Enter]).heaps(), [19]);
}

#[test]
fn each_piece_that_is_touched_is_picked_up_or_put_down() {
    let mut window = set_up("9 --max-take 3");
    let row = window.control("Heap 1").rect();
    let mut touch = |piece: u8| {
        let at = row.left_center() + vec2((f32::from(piece) + 0.5) * row.width() / 9.0, 0.0);
        window.harness.run_steps(4);
        chosen(window.click_at(at), "Heap 1")
    };
    assert_eq!([1, 5, 1, 2, 3, 4].map(&mut touch), [1.0, 2.0, 1.0, 2.0, 3.0, 3.0]);
    assert_eq!(touch(0), 0.0, "the last piece is out of reach");
    window.expect("Take at most 3").slide("Heap 1", 2).expect("Now press “Take 2”.");
    assert_eq!(window.click("Take 2").heaps(), [7]);
}

#[test]
fn a_click_on_a_match_chooses_it_and_those_to_its_right() {
    let mut window = at_table("Marienbad");
    let third_row = window.control("Heap 3").rect();
    assert_eq!(window.click_at(third_row.center()).click("Take").heaps(), [1, 3, 2, 7]);
    window.press(&[Key::ArrowDown, Key::ArrowDown, Key::ArrowLeft, Key::Enter]);
    assert_eq!(window.heaps(), [1, 1, 2, 7]);
}

#[test]
fn a_click_on_the_track_counts_up_to_that_number() {
    let mut window = at_table("Race");
    let track = window.control("Heap 1").rect();
    // Three lines of seven numbers, from 0.
    let two = track.min + track.size() * vec2(2.5 / 7.0, 0.5 / 3.0);
    assert_eq!(window.click_at(two).press(&[Key::Enter]).heaps(), [18]);
    assert_eq!(window.press(&[Key::ArrowRight, Key::Enter]).heaps(), [17]);
}

#[test]
fn stones_grow_as_the_table_empties_but_not_under_the_pointer() {
    let mut window = Window::nim();
    let height = |window: &Window| window.control("Heap 1").rect().height();
    window.take("1-3 2-7");
    let before = height(&window);
    let on_stones = window.control("Heap 1").rect().center();
    window.type_in("3-12").at_once([Event::PointerMoved(on_stones)]);
    window.control("Take").click_accesskit();
    assert_eq!((window.settle().heaps(), height(&window)), (vec![2, 1, 1], before));
    window.at_once([Event::PointerGone]);
    assert!(height(&window) > 2.0 * before, "{before} to {}", height(&window));
}

#[test]
fn the_table_menu_gives_each_tables_rule() {
    let mut window = Window::nim();
    window.click("Table");
    for (table, rule) in
        [("Sticks", "stick loses"), ("Tokens", "token wins"), ("Set up", "your own")]
    {
        let about = window.control(table).accesskit_node().description().unwrap();
        assert!(about.contains(rule), "{table}: {about}");
    }
}

#[test]
fn someone_with_no_keyboard_is_told_what_take_needs() {
    let mut window = Window::nim();
    window.click("Take").expect("First click a stone, or type a move such as 3-13.");
    window.click("Table").click("Marienbad").slide("Heap 2", 2).expect("Press Take to play this");
}
