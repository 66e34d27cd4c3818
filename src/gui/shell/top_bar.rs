//! The top of the window: the tabs in the middle, and the ••• menu's button on the right.

use eframe::egui::{Id, Rect, Ui, vec2};

use super::{BarSides, Frame, Request, Window};
use crate::gui::theme::{CONTROL, GAP, MARGIN};
use crate::gui::widgets::{Button, Cut, Icon, button, menu, segments};

const WIDEST_TAB: f32 = 90.0;
/// The share of a narrow window's width that each tab may take.
const TAB_SHARE: f32 = 0.127;

pub fn tab_id(panel: &str) -> Id {
    Id::unique(("tab", panel))
}

/// The room that is left for the panel's own controls.
pub fn sides(bar: Rect, window: &Window) -> BarSides {
    let tabs = tabs_rect(bar, window);
    let mut line = controls_rect(bar);
    line.cut_right(CONTROL + GAP);
    BarSides {
        left: line.with_max_x(tabs.left() - GAP),
        right: line.with_min_x(tabs.right() + GAP),
    }
}

pub fn show<C>(ui: &Ui, bar: Rect, window: &Window, frame: &mut Frame<C>) {
    let view = frame.view;
    let mut tabs = Vec::new();
    for (at, tab) in window.tabs.iter().enumerate() {
        let button = Button::with_id(tab_id(tab.name), (tab.title)(view.words));
        tabs.push((button.tab(at == window.current), Request::ShowPanel(at)));
    }
    frame.requests.extend(segments(ui, view, tabs_rect(bar, window), tabs));

    let more = button!(view.words, "menu").icon(Icon::More);
    if let Some(anchor) = menu::opener(ui, view, controls_rect(bar).cut_right(CONTROL), more) {
        frame.request(Request::OpenMainMenu(anchor));
    }
}

fn tabs_rect(bar: Rect, window: &Window) -> Rect {
    let tab_width = (bar.width() * TAB_SHARE).min(WIDEST_TAB);
    Rect::from_center_size(bar.center(), vec2(tab_width * window.tabs.len() as f32, CONTROL))
}

fn controls_rect(bar: Rect) -> Rect {
    Rect::from_center_size(bar.center(), vec2(bar.width() - 1.5 * MARGIN, CONTROL))
}
