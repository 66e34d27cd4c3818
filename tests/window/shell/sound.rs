//! Which sounds and celebrations are asked for, and the mute.

use eframe::egui::{Key, Modifiers, Shape, pos2};
use xo_nim::gui::Sound::{Draw, Mark, Refusal, Take, Win};
use xo_nim::gui::{Celebration, Wishes};

use crate::window::{Window, click};

fn celebration(window: &Window) -> Option<Celebration> {
    window.harness.state().borrow().as_ref().unwrap().latest_celebration()
}

/// The filled shapes that were painted before any text or cell, and so lie behind them all.
fn confetti(window: &Window) -> usize {
    let shapes = window.harness.output().shapes.iter().map(|clipped| &clipped.shape);
    // It comes in one run, and nothing else on these screens has so many closed paths in a row.
    let is_a_piece: Vec<bool> =
        shapes.map(|shape| matches!(shape, Shape::Path(path) if path.closed)).collect();
    is_a_piece.split(|&it| !it).map(<[bool]>::len).filter(|&run| run > 60).sum()
}

/// Clicks a control, and draws one frame only.
fn click_and_look(window: &mut Window, name: &str) {
    let events = click(window.control(name).rect().center());
    window.harness.input_mut().events.extend(events);
    window.harness.step();
}

#[test]
fn a_mark_a_refusal_and_a_win_each_have_their_sound() {
    let mut window = Window::new("");
    assert_eq!(window.mark("00 10 00 01 11").heard.take(), [Mark, Mark, Refusal, Mark, Mark]);
    assert_eq!(celebration(&window), None);
    assert_eq!(window.mark("02").heard.take(), [Win]);
    assert_eq!(celebration(&window), Some(Celebration::Win));
}

#[test]
fn a_draw_has_its_sound_and_no_confetti() {
    let mut window = Window::new("");
    assert_eq!(window.mark("00 11 22 01 21 20 02 12 10").heard.take().last(), Some(&Draw));
    assert_eq!(celebration(&window), None);
}

#[test]
fn a_win_against_the_computer_is_celebrated_and_a_loss_is_not() {
    for (heaps, taken, sounds) in [("1,2", "1-1", vec![Take, Take]), ("1,2", "2-2", vec![Win])] {
        let mut window = Window::new(&format!("--heaps {heaps} --computer perfect"));
        window.enter("Alice").take(taken);
        assert!(window.is_over(), "{heaps}");
        assert_eq!(window.heard.take(), sounds);
        assert_eq!(celebration(&window).is_some(), sounds.contains(&Win));
    }
}

#[test]
fn a_personal_best_gets_stars_and_a_lesser_win_does_not() {
    let mut window = Window::nim();
    assert_eq!(window.take("9-9 1-5 2-8 3-12").heard.take(), [Refusal, Take, Take, Win]);
    assert_eq!(celebration(&window), Some(Celebration::Best));

    // Karim starts the second game, and Alice needs a move more to win it.
    window.choose("new-game");
    assert_eq!(window.heaps(), [5, 8, 13]);
    assert!(window.take("1-4 1-1 2-7 2-1 3-1 3-11").is_over());
    assert!(!window.session().is_new_best());
    assert_eq!(celebration(&window), Some(Celebration::Win));
}

#[test]
fn undo_redo_the_review_and_a_restart_replay_nothing() {
    let mut window = Window::new("");
    window.mark("00 10 01 11 02").heard.take();
    window.chord(Modifiers::COMMAND, Key::Z);
    click_and_look(&mut window, "Redo");
    assert_eq!(confetti(window.expect("wins")), 0);
    window.settle().choose("review").choose("show-why").choose("previous").choose("next");
    assert_eq!(window.heard.take(), []);

    let window = window.restart("--lang en");
    assert_eq!((window.heard.take(), celebration(&window)), (vec![], None));
}

#[test]
fn confetti_flies_lets_input_through_and_ends() {
    let mut window = Window::new("");
    click_and_look(window.mark("00 10 01 11"), "Row 0, column 2");
    assert!(confetti(&window) > 50);
    click_and_look(&mut window, "Menu");
    assert!(confetti(window.expect("Full screen")) > 50);
    assert_eq!(confetti(window.settle()), 0);
}

#[test]
fn without_motion_a_win_is_heard_and_nothing_flies() {
    let mut window = Window::new("");
    Wishes { reduced_motion: true, ..Wishes::default() }.publish(&window.harness.ctx);
    click_and_look(window.mark("00 10 01 11"), "Row 0, column 2");
    assert_eq!(window.heard.take().last(), Some(&Win));
    assert_eq!(confetti(&window), 0);
}

#[test]
fn a_click_on_the_mute_leaves_the_keyboard_in_the_move_field() {
    assert_eq!(
        Window::nim()
            .click("Menu")
            .click("Sound: on")
            .click_at(pos2(5.0, 300.0))
            .take("1-5")
            .heaps(),
        [0, 8, 13]
    );
}

#[test]
fn the_mute_silences_all_and_is_remembered() {
    let mut window = Window::new("");
    assert_eq!(window.switch_sound().mark("00 00 10 01 11 02").heard.take(), []);
    assert_eq!(celebration(&window), Some(Celebration::Win));

    let mut window = window.restart("--lang en");
    assert_eq!(window.click("Menu").click("Sound: off").expect("Sound: on").heard.take(), [Mark]);
}
