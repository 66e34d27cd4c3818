//! Playing alone takes one click.

use eframe::egui::Key;

use crate::window::Window;

#[test]
fn one_click_on_the_first_screen_seats_the_adaptive_level() {
    let mut window = Window::new("");
    window.click("Play the computer").expect("Seat of Player O: Computer (Adaptive)");
    assert!(!window.shows("Play the computer"));
    window.mark("00");
    assert_eq!(window.board().matches('O').count(), 1);
    window.restart("--lang en").expect("Seat of Player O: Computer (Adaptive)");
}

#[test]
fn one_click_in_the_name_dialog_spares_the_second_name() {
    let mut window = Window::new("--game nim");
    window.click("Play the computer").expect("Seat of Player 2: Computer (Adaptive)");
    window.type_in("Alice").press(&[Key::Enter]).expect("Your turn, Alice");
}
