//! A click ends the syllable that an input method is composing, and loses none of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use eframe::egui::{Event, ImeEvent};
use xo_nim::gui::InputMethod;

use crate::window::{Window, click, key_down, screen_reader_click};

/// The name dialog, and the count of the keys sent to the input method.
fn name_dialog() -> (Window, Arc<AtomicUsize>) {
    let mut window = Window::new("--heaps 5,8,13");
    let sent = Arc::new(AtomicUsize::new(0));
    let count = sent.clone();
    window.harness.ctx.add_plugin(InputMethod::new(move || {
        count.fetch_add(1, Ordering::Relaxed);
        true
    }));
    window.settle();
    (window, sent)
}

/// One frame with these events.
fn deliver(window: &mut Window, events: Vec<Event>) {
    window.harness.input_mut().events.extend(events);
    window.harness.step();
}

fn commit(text: &str) -> Event {
    Event::Ime(ImeEvent::Commit(text.into()))
}

fn click_on(window: &Window, name: &str) -> Vec<Event> {
    click(window.control(name).rect().center())
}

/// Does as fcitx5 does under X11: the last syllable comes only in answer to a key.
fn type_name_then(window: &mut Window, sent: &AtomicUsize, click: Vec<Event>) {
    deliver(window, vec![commit("김"), commit("민")]);
    deliver(window, click);
    assert_eq!(sent.load(Ordering::Relaxed), 1);
    deliver(window, vec![commit("수"), key_down(InputMethod::KEY)]);
    window.settle();
}

#[test]
fn the_last_syllable_stays_in_the_field_that_a_click_leaves() {
    let (mut window, sent) = name_dialog();
    let click = click_on(&window, "Player 2");
    type_name_then(&mut window, &sent, click);
    assert_eq!(window.control("Player 1").value().unwrap(), "김민수");
    assert_eq!(window.control("Player 2").value().unwrap_or_default(), "");
    assert_eq!(window.focused(), "Player 2");
}

#[test]
fn the_button_that_reads_the_name_gets_the_last_syllable() {
    for by_screen_reader in [false, true] {
        let (mut window, sent) = name_dialog();
        window.enter("Alice");
        let click = if by_screen_reader {
            vec![screen_reader_click(&window.control("Start"))]
        } else {
            click_on(&window, "Start")
        };
        type_name_then(&mut window, &sent, click);
        window.expect("Your turn").expect("김민수");
    }
}

#[test]
fn a_click_outlasts_an_input_method_that_never_answers() {
    let (mut window, _) = name_dialog();
    let click = click_on(&window, "Player 2");
    deliver(&mut window, click);
    assert_eq!(window.focused(), "Player 1");
    window.wait_until(|window| window.focused() == "Player 2");
    assert_eq!(window.focused(), "Player 2");
}

#[test]
fn a_click_does_not_wait_while_no_field_has_the_focus() {
    let mut window = Window::new("--game xo");
    window.harness.ctx.add_plugin(InputMethod::new(|| panic!("a key was sent")));
    assert_eq!(window.settle().mark("11").board(), "---/-X-/---");
}

#[test]
fn a_syllable_shown_in_the_field_is_kept_too() {
    let mut window = Window::new("--heaps 5,8,13");
    let composing = ImeEvent::Preedit { text: "수".into(), active_range_chars: None };
    deliver(&mut window, vec![commit("김민"), Event::Ime(composing)]);
    window.click("Player 2");
    assert_eq!(window.control("Player 1").value().unwrap(), "김민수");
}
