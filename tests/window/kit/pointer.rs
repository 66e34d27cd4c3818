//! Slow, shaky and repeated clicks, and fingers.

use std::rc::Rc;

use eframe::egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Shape, TouchDeviceId, TouchId, TouchPhase,
    ViewportCommand, vec2,
};
use egui_kittest::Node;

use crate::window::{Screen, Window, click, name};

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

/// What the system sends for a finger. The first finger down, number 0, also works the pointer.
fn finger(number: u64, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
    let id = TouchId(number);
    let mut events =
        vec![Event::Touch { device_id: TouchDeviceId(0), id, phase, pos, force: None }];
    match phase {
        _ if number > 0 => {}
        TouchPhase::Start => events.extend([Event::PointerMoved(pos), button(pos, true)]),
        TouchPhase::Move => events.push(Event::PointerMoved(pos)),
        TouchPhase::End => events.extend([button(pos, false), Event::PointerGone]),
        TouchPhase::Cancel => events.push(Event::PointerGone),
    }
    events
}

impl Window {
    fn middle_of(&self, name: &str) -> Pos2 {
        self.control(name).rect().center()
    }

    /// One frame, this many seconds after the last.
    fn after(&mut self, seconds: f64, events: Vec<Event>) -> &mut Self {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + seconds);
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        self.harness.input_mut().time = None;
        self
    }

    fn shaky_click(&mut self, name: &str) -> &mut Self {
        let from = self.middle_of(name);
        let to = from + vec2(14.0, 9.0);
        self.after(1.0, vec![Event::PointerMoved(from), button(from, true)]);
        self.after(1.0, vec![Event::PointerMoved(to)]).after(1.0, vec![button(to, false)]).settle()
    }

    /// A finger that rests for two seconds.
    fn tap(&mut self, name: &str) -> &mut Self {
        let at = self.middle_of(name);
        self.after(1.0, finger(0, TouchPhase::Start, at)).after(1.0, Vec::new());
        self.after(1.0, finger(0, TouchPhase::End, at)).settle()
    }
}

#[test]
fn a_slow_and_shaky_click_or_a_resting_finger_works_any_control() {
    for work in [Window::shaky_click, Window::tap] {
        let mut window = Window::new("--heaps 5,8,13");
        window.enter("Alice").enter("Karim").type_in("1-2");
        assert_eq!(work(&mut window, "Take").heaps(), [3, 8, 13]);
        work(&mut window, "X-O");
        assert_eq!(work(&mut window, "Row 1, column 1").board(), "---/-X-/---");
        work(&mut window, "Menu");
        work(&mut window, "How to play").expect("secret");
    }
}

#[test]
fn a_press_that_ends_outside_its_control_or_is_cancelled_works_nothing() {
    let mut window = Window::new("");
    let [from, to] = ["Row 0, column 0", "Row 0, column 1"].map(|name| window.middle_of(name));
    let slide = [(TouchPhase::Start, from), (TouchPhase::Move, to), (TouchPhase::End, to)];
    window.at_once(slide.map(|(phase, at)| finger(0, phase, at)).concat());
    window.at_once(finger(0, TouchPhase::Start, to)).at_once(finger(0, TouchPhase::Cancel, to));
    assert_eq!(window.board(), "---/---/---");
}

#[test]
fn a_second_finger_neither_plays_nor_spoils_the_first() {
    let mut window = Window::new("");
    let [first, second] = ["Row 0, column 0", "Row 2, column 2"].map(|name| window.middle_of(name));
    window.at_once(finger(0, TouchPhase::Start, first));
    window.at_once(finger(1, TouchPhase::Start, second));
    window.at_once(finger(1, TouchPhase::Move, second + vec2(40.0, 40.0)));
    window.at_once(finger(1, TouchPhase::End, second));
    assert_eq!(window.at_once(finger(0, TouchPhase::End, first)).board(), "X--/---/---");
    assert_eq!(window.harness.ctx.zoom_factor(), 1.0);
}

#[test]
fn a_finger_dragged_down_a_heap_chooses_its_stones() {
    let mut window = Window::nim();
    let heap = window.control("Heap 2").rect();
    window.at_once(finger(0, TouchPhase::Start, heap.center()));
    let half = window.choice().1[1];
    assert!((3.0..=6.0).contains(&half), "{half}");
    let below = heap.center_bottom() + vec2(0.0, 20.0);
    window.at_once(finger(0, TouchPhase::Move, below)).at_once(finger(0, TouchPhase::End, below));
    assert_eq!(window.tap("Take").heaps(), [5, 0, 13]);
}

#[test]
fn repeated_clicks_on_take_play_one_move_and_nothing_more() {
    for delays in [&[1.0, 0.15][..], &[1.0, 0.45], &[1.0, 0.3, 0.3, 0.3]] {
        let mut window = Window::nim();
        let take = window.middle_of("Take");
        let click_again = |window: &mut Window| {
            for &delay in delays {
                window.after(delay, click(take));
            }
        };
        click_again(window.type_in("1-5"));
        window.settle().expect("Alice takes 5 stones");
        click_again(window.take("2-8").type_in("3-12"));
        assert!(!window.settle().expect("Alice wins!").shows("Who is playing?"));
    }
}

#[test]
fn a_tap_shows_what_a_resting_mouse_would() {
    let explains = |window: &Window| {
        let is_long_note = |shape: &Shape| match shape {
            Shape::Text(text) => {
                text.galley.text().starts_with("Practice") && text.galley.text().len() > 12
            }
            _ => false,
        };
        window.harness.output().shapes.iter().any(|clipped| is_long_note(&clipped.shape))
    };
    let mut window = Window::new("--game nim");
    assert!(!explains(window.click("Play as guest")));
    let badge = window.nodes().find(|node| name(node).starts_with("Practice")).unwrap();
    let at = badge.rect().center();
    window.at_once(finger(0, TouchPhase::Start, at)).at_once(finger(0, TouchPhase::End, at));
    assert!(explains(&window));
}

#[test]
fn a_slow_second_click_on_a_dialog_s_button_spares_the_game_under_it() {
    let data = Rc::new(tempfile::tempdir().unwrap());
    let screen = Screen { size: vec2(720.0, 360.0), ..Screen::default() };
    let mut window = Window::open(data, "--lang en", screen);
    let new_game = window.control("New game").rect();
    let overlap = window
        .click("Table")
        .choose("set-up")
        .mark("11")
        .control("Play")
        .rect()
        .intersect(new_game);
    assert!(overlap.is_positive());
    window.after(1.0, click(overlap.center())).after(0.1, Vec::new());
    assert_eq!(window.after(0.8, click(overlap.center())).board(), "---/-X-/---");
    assert_eq!(window.after(0.8, click(overlap.center())).board(), "---/---/---");
}

#[test]
fn a_pointer_that_stayed_still_during_a_zoom_clicks_what_is_now_under_it() {
    let mut window = Window::new("");
    let at = window.control("Row 2, column 2").rect().center();
    window.at_once([Event::PointerMoved(at)]);
    window.chord(Modifiers::COMMAND, Key::Plus).chord(Modifiers::COMMAND, Key::Plus);
    let now_at = at / window.harness.ctx.zoom_factor();
    let is_under = |cell: &Node| name(cell).starts_with("Row") && cell.rect().contains(now_at);
    let under = name(&window.controls().find(is_under).unwrap());
    window.at_once([button(at, true), button(at, false)]).expect(&under.replace("empty", "X"));
}

#[test]
fn a_finger_picks_a_player_clears_a_field_and_starts_as_a_guest() {
    let mut window = Window::nim();
    window.take("1-5 2-8 3-12").tap("Alice").tap("Clear Player 2").tap("Clear Player 1");
    window.tap("Karim, as player 1").tap("Play as guest");
    window.expect("Karim: 0 wins").expect("Player 2: 0 wins").expect("Practice game");
}

#[test]
fn a_right_click_offers_paste_in_a_name_field_and_shift_insert_pastes() {
    let mut window = Window::new("--game nim");
    let pos = window.middle_of("Player 2");
    let right = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Secondary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    window.at_once([Event::PointerMoved(pos), right(true), right(false)]);
    let paste = window.middle_of("Paste");
    assert!(window.after(1.0, click(paste)).asked_system(ViewportCommand::RequestPaste));
    window.settle().at_once([Event::Paste("Zoé".into())]);
    assert_eq!(window.control("Player 2").value().unwrap(), "Zoé");

    let insert = Event::Key {
        key: Key::Insert,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::SHIFT,
    };
    assert!(window.after(1.0, vec![insert]).asked_system(ViewportCommand::RequestPaste));
}
