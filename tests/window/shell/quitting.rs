//! Quit and the system's close button, while a result is not on disk yet.

use std::rc::Rc;

use eframe::egui::{Event, Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};

use crate::window::{Gate, Screen, Window};

const QUESTION: &str = "A result could not be saved";
const WAITING: &str = "The window will close by itself";

fn request_close(window: &mut Window) {
    let viewport = window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    viewport.events.push(ViewportEvent::Close);
    window.harness.step();
}

/// A won game whose result the worker has not got to.
fn saving(gate: &Gate) -> Window {
    let data = Rc::new(tempfile::tempdir().unwrap());
    let flags = "--lang en --heaps 5,8,13";
    let mut window = Window::open_with(data, flags, Screen::default(), gate.runner());
    window.take("Alice Karim").wait_for("last 0").take("1-5 2-8 3-12").expect("Saving…");
    window
}

/// A won game with a plain file where its data folder should be.
fn at_risk() -> Window {
    let data = Rc::new(tempfile::tempdir().unwrap());
    std::fs::write(data.path().join("folder"), "").unwrap();
    let flags = "--lang en --heaps 5,8,13 --data-dir folder";
    let mut window = Window::open(data, flags, Screen::default());
    window.take("Alice Karim 1-5 2-8 3-12");
    window
}

#[test]
fn with_nothing_to_lose_quit_closes_at_once_and_so_may_the_system() {
    let mut window = Window::nim();
    request_close(window.take("1-5 2-8 3-12"));
    assert!(!window.asked_system(ViewportCommand::CancelClose));
    window.control("Quit").click_accesskit();
    window.harness.step();
    assert!(window.asked_system(ViewportCommand::Close));
}

#[test]
fn quitting_while_a_result_is_being_saved_waits_for_it_and_says_so() {
    let gate = Gate::closed();
    let mut window = saving(&gate);
    window.chord(Modifiers::COMMAND, Key::Q).expect(WAITING);
    assert!(!window.click("Stay").shows(WAITING));

    request_close(&mut window);
    assert!(window.asked_system(ViewportCommand::CancelClose));
    window.settle().expect(WAITING);
    assert!(!window.path("scores.ron").exists());
    gate.open();
    window.wait_until(|window| window.asked_system(ViewportCommand::Close));
    assert!(window.asked_system(ViewportCommand::Close));
    assert!(std::fs::read_to_string(window.path("scores.ron")).unwrap().contains("Alice"));
}

#[test]
fn quitting_asks_only_while_a_result_could_be_lost() {
    let mut window = at_risk();
    window.click("Quit").expect(QUESTION);
    assert_eq!(window.focused(), "Stay");
    assert!(!window.click("Stay").expect("Alice wins!").shows(QUESTION));
    window.click("Menu").chord(Modifiers::COMMAND, Key::Q).expect(QUESTION);

    // The table is still out of reach, but the result now outlives the window.
    std::fs::remove_file(window.path("folder")).unwrap();
    std::fs::create_dir(window.path("folder")).unwrap();
    std::fs::write(window.path("folder/scores.ron"), "(version: 99)").unwrap();
    window.harness.event(Event::WindowFocused(true));
    assert!(!window.settle().expect("Score not saved yet").shows(QUESTION));
    assert!(!window.click("Quit").shows(QUESTION));
}

#[test]
fn the_system_asking_twice_to_close_opens_one_question() {
    let mut window = at_risk();
    for _ in 0..2 {
        request_close(&mut window);
        assert!(window.asked_system(ViewportCommand::CancelClose));
    }
    assert!(!window.settle().expect(QUESTION).click("Stay").shows(QUESTION));

    window.click("Quit").control("Quit anyway").click_accesskit();
    window.harness.step();
    assert!(window.asked_system(ViewportCommand::Close));
    request_close(&mut window);
    assert!(!window.asked_system(ViewportCommand::CancelClose));
}

#[test]
fn a_tick_or_a_point_that_could_not_be_saved_is_asked_about_too() {
    for is_a_puzzle in [true, false] {
        let data = Rc::new(tempfile::tempdir().unwrap());
        std::fs::write(data.path().join("folder"), "").unwrap();
        let mut window = Window::open(data, "--lang en --data-dir folder", Screen::default());
        if is_a_puzzle {
            window.click("Learn").learn("Complete a line").click("Puzzle 1").mark("20");
        } else {
            window.mark("00 10 01 11 02");
        }
        window.chord(Modifiers::COMMAND, Key::Q).expect(QUESTION);
    }
}
