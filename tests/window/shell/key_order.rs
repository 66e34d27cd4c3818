//! Keys take effect in the order typed, once, and only when they are meant for the game.

use eframe::egui::{Event, Key};

use crate::window::{Window, key_down, key_up};

fn stroke(key: Key, text: &str) -> Vec<Event> {
    let mut events = vec![key_down(key)];
    if !text.is_empty() {
        events.push(Event::Text(text.into()));
    }
    events.push(key_up(key));
    events
}

#[test]
fn a_digit_typed_after_enter_begins_the_next_move() {
    let mut window = Window::nim();
    window.type_in("3-1").at_once([stroke(Key::Enter, ""), stroke(Key::Num2, "2")].concat());
    assert_eq!((window.heaps(), window.choice().0), (vec![5, 8, 12], "2".into()));
}

#[test]
fn two_names_and_a_move_typed_within_one_frame_each_reach_their_field() {
    let mut window = Window::new("--heaps 5,8,13");
    let line = |text: &str| [vec![Event::Text(text.into())], stroke(Key::Enter, "")].concat();
    window.at_once(["Alice", "Karim", "1-2"].map(line).concat());
    assert_eq!(window.expect("Your turn, Karim").heaps(), [3, 8, 13]);
}

#[test]
fn holding_enter_on_the_winning_move_leaves_the_result_on_screen() {
    let mut window = Window::nim();
    window.take("1-5 2-8").type_in("3-12");
    for _ in 0..6 {
        window.at_once([key_down(Key::Enter)]).expect("Alice wins!");
    }
    window.at_once([key_up(Key::Enter)]).press(&[Key::Enter]).expect("Back to the result");
}

#[test]
fn a_digit_with_super_held_or_num_lock_off_plays_nothing() {
    let mut window = Window::new("");
    window.at_once([key_down(Key::SuperLeft)]).at_once(stroke(Key::Num1, "1"));
    window.at_once([key_up(Key::SuperLeft)]).at_once(stroke(Key::Num5, ""));
    assert_eq!(window.board(), "---/---/---");
    assert_eq!(window.at_once(stroke(Key::Num1, "1")).board(), "---/---/X--");
}

#[test]
fn a_refused_move_stays_selected_for_the_next_to_replace() {
    let mut window = Window::nim();
    assert_eq!(window.enter("1-9").choice().0, "1-9");
    assert_eq!(window.enter("1-5").heaps(), [0, 8, 13]);
}
