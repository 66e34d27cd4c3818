//! The top of the window: the tabs in the middle, and on the right the mute and the ••• menu.

use eframe::egui::{Color32, Id, Rect, Ui, remap_clamp, vec2};

use super::{BarSides, Frame, Preference, Request, Window};
use crate::gui::kit::theme::{
    BAR_CONTROL, BASE_WINDOW, BODY, CONTROL, GAP, MARGIN, SMALLEST_WINDOW,
};
use crate::gui::kit::{Button, Cut, Icon, Kind, Text, button, menu, segment_track};

/// The width of a tab with a short label, in the smallest window and from the base window up.
const TAB_WIDTH: std::ops::RangeInclusive<f32> = 54.0..=90.0;
/// What a tab needs besides its label.
const TAB_PADDING: std::ops::RangeInclusive<f32> = 20.0..=32.0;

pub fn tab_id(panel: &str) -> Id {
    Id::unique(("tab", panel))
}

/// The room that is left for the panel's own controls.
pub fn sides(ui: &Ui, bar: Rect, window: &Window) -> BarSides {
    let tabs = tabs_rect(bar, &tab_widths(ui, bar, window));
    let mut line = controls_rect(bar);
    line.cut_right(2.0 * BAR_CONTROL.size(ui));
    BarSides {
        left: line.with_max_x(tabs.left() - GAP / 2.0),
        right: line.with_min_x(tabs.right() + GAP / 2.0),
    }
}

pub fn show<C>(ui: &Ui, bar: Rect, window: &Window, frame: &mut Frame<C>) {
    let view = frame.view;
    let widths = tab_widths(ui, bar, window);
    let mut tabs = tabs_rect(bar, &widths);
    segment_track(ui, view, tabs);
    for (at, tab) in window.tabs.iter().enumerate() {
        let button = Button::with_id(tab_id(tab.name), (tab.title)(view.words));
        if button.tab(at == window.current).show(ui, view, tabs.cut_left(widths[at])) {
            frame.request(Request::ShowPanel(at));
        }
    }

    let mut line = controls_rect(bar);
    let menu_place = line.cut_right(BAR_CONTROL.size(ui));
    show_mute(ui, line.cut_right(BAR_CONTROL.size(ui)), frame);
    let more = button!(view.words, "menu").icon(Icon::More);
    if let Some(anchor) = menu::opener(ui, view, menu_place, more) {
        frame.request(Request::OpenMainMenu(anchor));
    }
}

fn show_mute<C>(ui: &Ui, rect: Rect, frame: &mut Frame<C>) {
    let view = frame.view;
    let muted = frame.session.settings.muted;
    let button = if muted {
        button!(view.words, "sound-off").icon(Icon::SoundOff)
    } else {
        button!(view.words, "sound-on").icon(Icon::SoundOn)
    };
    if button.id(Id::unique("mute")).kind(Kind::Quiet).show(ui, view, rect) {
        frame.request(Request::Set(Preference::Muted(!muted)));
    }
}

/// Tabs tighten in a narrow window, each as far as its own label lets it.
fn tab_widths(ui: &Ui, bar: Rect, window: &Window) -> Vec<f32> {
    let usual = remap_clamp(bar.width(), SMALLEST_WINDOW.x..=BASE_WINDOW.x, TAB_WIDTH);
    let padding = remap_clamp(bar.width(), SMALLEST_WINDOW.x..=BASE_WINDOW.x, TAB_PADDING);
    let titles = window.tabs.iter().map(|tab| (tab.title)(&window.words));
    let labels = titles.map(|title| Text::new(title, BODY, Color32::PLACEHOLDER).semibold());
    labels.map(|label| usual.max(label.measure(ui, f32::INFINITY).x + padding).round()).collect()
}

fn tabs_rect(bar: Rect, widths: &[f32]) -> Rect {
    Rect::from_center_size(bar.center(), vec2(widths.iter().sum(), CONTROL))
}

fn controls_rect(bar: Rect) -> Rect {
    Rect::from_center_size(bar.center(), vec2(bar.width() - 1.5 * MARGIN, CONTROL))
}
