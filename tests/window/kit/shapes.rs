//! The games on a phone, either way up.

use std::rc::Rc;

use eframe::egui::{Rect, Vec2};

use crate::window::{SMALLEST, Screen, Window, visible_part};

const PHONES: [Vec2; 2] = [SMALLEST[1], SMALLEST[2]];

fn open(size: Vec2, flags: &str) -> Window {
    let data = Rc::new(tempfile::tempdir().unwrap());
    Window::open(data, &format!("--lang en {flags}"), Screen { size, ..Screen::default() })
}

#[test]
fn nothing_is_scaled_down_on_a_phone() {
    for size in PHONES {
        assert_eq!(open(size, "").harness.ctx.zoom_factor(), 1.0, "{size:?}");
    }
}

#[test]
fn upright_the_grid_takes_the_width_and_the_tabs_go_to_the_bottom() {
    let window = open(PHONES[0], "");
    let [first, last] = ["Row 0, column 0", "Row 2, column 2"].map(|it| window.control(it).rect());
    let grid = first.union(last);
    assert!(grid.width() > 0.85 * PHONES[0].x, "{grid:?}");
    assert!(window.control("Learn").rect().top() > window.control("New game").rect().bottom());
}

#[test]
fn seven_heaps_of_23_are_played_with_a_finger() {
    for size in PHONES {
        let mut window = open(size, "--heaps 23,23,23,23,23,23,23");
        window.click("Play as guest");
        let screen = Rect::from_min_size(Default::default(), size);
        let heaps = (1..=7).map(|heap| format!("Heap {heap}"));
        for name in heaps.chain(["Move".into(), "Take".into()]) {
            let control = window.control(&name);
            let rect = control.rect();
            assert!(screen.contains_rect(rect) && visible_part(&control) == rect, "{name}");
            assert!(rect.size().min_elem() >= 40.0, "{name} is {rect:?} at {size:?}");
        }

        // A finger covers several stones, so the choice is mended a stone at a time.
        window.click("Heap 3");
        let typed = |window: &Window| window.control("Move").value().unwrap();
        let touched: u8 = typed(&window).strip_prefix("3-").unwrap().parse().unwrap();
        assert!((10..=14).contains(&touched), "{touched}");
        window.click("One stone fewer");
        for _ in touched - 1..14 {
            window.click("One stone more");
        }
        assert_eq!(typed(&window), "3-14");
        assert_eq!(window.click("Take").heaps(), [23, 23, 9, 23, 23, 23, 23]);
    }
}

#[test]
fn a_long_menu_scrolls_to_its_last_line() {
    let mut window = open(PHONES[1], "");
    assert!(!visible_part(&window.click("Menu").control("Quit")).is_positive());
    window.scroll_to("Quit");
    assert!(visible_part(&window.control("Quit")).height() >= 39.0);
}
