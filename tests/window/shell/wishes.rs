//! The desktop's wishes are followed, unless the user has chosen otherwise here.

use eframe::egui::accesskit::Toggled;
use eframe::egui::{Color32, Key, Modifiers, Shape};
use egui_kittest::kittest::NodeT;
use xo_nim::gui::Wishes;

use crate::window::Window;

fn wish(window: &mut Window, wishes: Wishes) {
    wishes.publish(&window.harness.ctx);
    window.settle();
}

/// The colour of the heading, which is the darkest in high contrast.
fn heading_color(window: &Window) -> Color32 {
    let color = |shape: &Shape| match shape {
        Shape::Text(text) if text.galley.text().contains("to move") => Some(text.fallback_color),
        _ => None,
    };
    window.harness.output().shapes.iter().find_map(|clipped| color(&clipped.shape)).unwrap()
}

#[test]
fn high_contrast_is_followed_until_a_theme_is_chosen() {
    let mut window = Window::new("");
    let usual = heading_color(&window);
    wish(&mut window, Wishes { high_contrast: true, ..Wishes::default() });
    let contrasted = heading_color(&window);
    assert!(contrasted.intensity() < usual.intensity());
    assert_eq!(heading_color(window.choose("menu").choose("theme-light")), usual);

    window.choose("theme-contrast");
    assert_eq!(heading_color(&window.restart("--lang en")), contrasted);
}

#[test]
fn reduced_motion_is_followed_until_motion_is_turned_on() {
    let has_motion = |window: &Window| {
        window.control("Animations").accesskit_node().toggled() == Some(Toggled::True)
    };
    let reduced = Wishes { reduced_motion: true, ..Wishes::default() };
    let mut window = Window::new("");
    assert!(has_motion(window.choose("menu")));
    wish(&mut window, reduced);
    assert!(!has_motion(&window));

    window.choose("menu-motion");
    let mut window = window.restart("--lang en");
    wish(&mut window, reduced);
    assert!(has_motion(window.choose("menu")));
}

#[test]
fn larger_text_enlarges_the_screens_and_zoom_still_works() {
    let mut window = Window::new("");
    wish(&mut window, Wishes { text_scale: 1.25, ..Wishes::default() });
    assert_eq!(window.harness.ctx.zoom_factor(), 1.25);
    window.chord(Modifiers::COMMAND, Key::Minus);
    assert!(window.harness.ctx.zoom_factor() < 1.25);
}
