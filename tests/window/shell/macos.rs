//! The keys that differ on macOS.

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Event, Key, Modifiers, Rect, Shape, ViewportCommand};

use crate::window::Window;

/// Cmd, as a Mac reports it.
const CMD: Modifiers = Modifiers::MAC_CMD.plus(Modifiers::COMMAND);
/// Ctrl, as the other systems report it.
const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);

fn open_on(system: OperatingSystem) -> Window {
    let mut window = Window::new("");
    window.harness.ctx.set_os(system);
    window.settle();
    window
}

fn goes_full_screen(system: OperatingSystem, modifiers: Modifiers, key: Key) -> bool {
    let mut window = open_on(system);
    let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    window.harness.input_mut().events.push(press);
    window.harness.step();
    window.asked_system(ViewportCommand::Fullscreen(true))
}

#[test]
fn full_screen_is_ctrl_cmd_f_on_macos_and_f11_elsewhere() {
    use OperatingSystem::{Mac, Windows};
    assert!(goes_full_screen(Mac, CMD | Modifiers::CTRL, Key::F));
    assert!(!goes_full_screen(Mac, CMD, Key::F));
    assert!(!goes_full_screen(Mac, Modifiers::CTRL, Key::F));
    assert!(goes_full_screen(Windows, Modifiers::NONE, Key::F11));
    assert!(!goes_full_screen(Windows, CTRL, Key::F));
}

/// Where the last frame painted this text.
#[track_caller]
fn place_of(window: &Window, wanted: &str) -> Rect {
    let found = window.harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
        Shape::Text(text) if text.galley.text() == wanted => Some(text.visual_bounding_rect()),
        _ => None,
    });
    let Some(place) = found else { panic!("{wanted:?} was not painted") };
    place
}

#[test]
fn the_menu_has_room_for_the_keys_of_the_system() {
    for (system, keys) in [
        (OperatingSystem::Mac, ["Ctrl+Cmd+F", "Cmd+Q"]),
        (OperatingSystem::Windows, ["F11", "Ctrl+Q"]),
    ] {
        let mut window = open_on(system);
        window.click("Menu");
        for (name, keys) in ["Full screen", "Quit"].into_iter().zip(keys) {
            let keys = place_of(&window, keys);
            assert!(window.control(name).rect().contains_rect(keys));
            assert!(place_of(&window, name).right() < keys.left());
        }
    }
}
