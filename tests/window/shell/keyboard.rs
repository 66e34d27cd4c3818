use eframe::egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Space, Tab};
use eframe::egui::{Event, Key, Modifiers};

use crate::window::Window;

const CTRL: Modifiers = Modifiers::COMMAND;

fn physical(window: &mut Window, key: Key, place: Key) {
    for pressed in [true, false] {
        window.harness.event(Event::Key {
            key,
            physical_key: Some(place),
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
    }
    window.settle();
}

#[test]
fn arrows_enter_space_and_digits_play_the_grid() {
    let mut window = Window::new("");
    window.press(&[ArrowUp, Enter, ArrowUp, ArrowUp, ArrowLeft, Space, Key::Num3]);
    // AZERTY's unshifted 4, then a number pad's 2 without Num Lock.
    top_row(&mut window, &[("'", Key::Num4)]);
    physical(&mut window, ArrowDown, Key::Num2);
    assert_eq!(
        (window.board(), window.focused()),
        ("O--/OX-/--X".into(), "Row 1, column 0: O".into())
    );
    assert_eq!(window.chord(CTRL, Key::Z).board(), "O--/-X-/--X");
    assert_eq!(window.chord(CTRL | Modifiers::SHIFT, Key::Z).board(), "O--/OX-/--X");
    assert_eq!(window.chord(CTRL, Key::N).board(), "---/---/---");
}

#[test]
fn arrows_choose_heap_and_count_while_the_field_is_empty() {
    let mut window = Window::nim();
    assert_eq!(
        window
            .press(&[ArrowRight, ArrowRight, ArrowDown, ArrowDown, ArrowDown, ArrowUp])
            .choice()
            .0,
        "2-3"
    );
    assert_eq!(window.press(&[Enter, ArrowRight, Key::End, Enter]).heaps(), [5, 5, 0]);
    assert_eq!(window.type_in("1").press(&[ArrowLeft, ArrowDown]).choice().0, "1");
}

#[test]
fn ctrl_z_goes_to_the_game_only_while_the_field_is_empty() {
    let mut window = Window::nim();
    assert!(!window.take("1-1").type_in("2").chord(CTRL, Key::Z).shows("Go on as practice"));
    window.chord(CTRL, Key::A).press(&[Key::Backspace]).chord(CTRL, Key::Z).press(&[Tab, Enter]);
    assert_eq!((window.heaps(), window.focused()), (vec![5, 8, 13], "Move".into()));
}

#[test]
fn no_game_key_fires_while_a_name_is_typed() {
    let mut window = Window::new("");
    window
        .mark("00")
        .click("Nim")
        .press(&[Key::Num5, ArrowDown])
        .chord(CTRL, Key::Z)
        .chord(CTRL, Key::N);
    assert_eq!(window.expect("Who is playing?").board(), "X--/---/---");
}

#[test]
fn menus_work_by_keyboard_and_give_the_focus_back() {
    let mut window = Window::new("");
    window.press(&[Tab, Enter, ArrowDown, Enter]).expect("Table: 4 × 4");
    assert_eq!(window.press(&[Enter, Escape]).focused(), "Table: 4 × 4");
}

#[test]
fn zoom_enlarges_as_far_as_the_window_allows() {
    let mut window = Window::new("");
    let factors = [Key::Plus, Key::Plus, Key::Plus, Key::Plus, Key::Minus, Key::Num0]
        .map(|key| window.chord(CTRL, key).harness.ctx.zoom_factor());
    assert_eq!(factors, [1.1, 1.2, 1.3, 1.3, 1.2, 1.0]);
}

#[test]
fn typing_and_deleting_in_arabic_keeps_the_logical_order() {
    let mut window = Window::new("--game nim");
    let name = "مُحمَّد لا سارة";
    for letter in name.chars() {
        window.type_in(&letter.to_string());
    }
    assert_eq!(window.control("Player 1").value().unwrap(), name);
    window.click("Player 1").press(&[
        Key::End,
        Key::Backspace,
        ArrowLeft,
        Key::Delete,
        Key::Home,
        Key::Delete,
    ]);
    window
        .chord(CTRL | Modifiers::SHIFT, ArrowRight)
        .chord(CTRL, Key::Backspace)
        .press(&[Key::End])
        .press(&[Key::Backspace; 20]);
    window.enter("محمد سارة").enter("李明").expect("Your turn, محمد سارة");
}

#[test]
fn with_motion_off_a_move_asks_for_no_more_frames() {
    let frames = |window: &mut Window, cell| {
        window.control(cell).click_accesskit();
        let time = window.harness.ctx.time();
        // In steps of 10 ms, until no frame is asked for.
        let mut step = |at: &u8| {
            window.harness.input_mut().time = Some(time + f64::from(*at) / 100.0);
            window.harness.step();
            window.harness.ctx.has_requested_repaint()
        };
        let frames = (1..100).take_while(&mut step).count();
        window.harness.input_mut().time = None;
        frames
    };
    let mut window = Window::new("");
    assert!((15..25).contains(&frames(&mut window, "Row 0, column 0")));
    window.click("Menu").click("Animations").press(&[Escape]);
    assert!(frames(&mut window, "Row 0, column 1") <= 3);
}

pub fn top_row(window: &mut Window, keys: &[(&str, Key)]) {
    for &(text, place) in keys {
        let key = Event::Key {
            key: place,
            physical_key: Some(place),
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        window.harness.input_mut().events.extend([key, Event::Text(text.into())]);
        window.settle();
    }
}

#[test]
fn an_azerty_top_row_types_a_move_without_shift() {
    let mut window = Window::nim();
    top_row(&mut window, &[("é", Key::Num2), ("-", Key::Num6), ("-", Key::Num6)]);
    assert_eq!(window.choice().0, "2-6");
}

#[test]
fn an_azerty_dash_mends_a_move_typed_without_one() {
    let mut window = Window::nim();
    window.enter("313").press(&[Key::End, ArrowLeft, ArrowLeft]);
    top_row(&mut window, &[("-", Key::Num6)]);
    assert_eq!(window.choice().0, "3-13");
}

#[test]
fn one_enter_too_many_does_not_clear_the_result() {
    assert!(Window::nim().take("1-5 2-8 3-12").press(&[Enter]).is_over());
}
