//! Buttons in a row, or as the segments of one choice.

use eframe::egui::{Align, Rect, Ui};

use super::button::TRACK_MARGIN;
use super::{Button, Cut, View, column};
use crate::gui::kit::theme::{GAP, RADIUS};

/// Buttons side by side, narrowed if they must be. Gives what goes with each one that was clicked.
pub fn row<T>(ui: &Ui, view: &View, rect: Rect, align: Align, buttons: Vec<(Button, T)>) -> Vec<T> {
    let mut widths = Vec::new();
    // Each button's share of any narrowing: none for an icon, and more for a longer label.
    let mut shares = Vec::new();
    for (button, _) in &buttons {
        let width = button.width(ui, rect.height());
        widths.push(width);
        shares.push(if button.is_icon() { 0.0 } else { width.sqrt() });
    }
    let wanted = widths.iter().sum::<f32>() + GAP * (buttons.len() as f32 - 1.0);
    let excess = (wanted - rect.width()).max(0.0);
    let excess_per_share = excess / shares.iter().sum::<f32>().max(1.0);
    let across = align.align_size_within_range(wanted - excess, rect.x_range());

    let mut rest = Rect::from_x_y_ranges(across, rect.y_range());
    let mut clicked = Vec::new();
    for (at, (button, value)) in buttons.into_iter().enumerate() {
        let width = (widths[at] - shares[at] * excess_per_share).max(0.0);
        if button.show(ui, view, rest.cut_left(width)) {
            clicked.push(value);
        }
        rest.cut_left(GAP);
    }
    clicked
}

/// The ground under a row of segments.
pub fn segment_track(ui: &Ui, view: &View, rect: Rect) {
    let track = rect.shrink(TRACK_MARGIN);
    ui.painter().rect_filled(track, RADIUS.min(track.height() * 0.33), view.colors.well);
}

/// One choice among a few, on a track. Gives what goes with each one that was clicked.
pub fn segments<T>(ui: &Ui, view: &View, rect: Rect, options: Vec<(Button, T)>) -> Vec<T> {
    segment_track(ui, view, rect);
    let count = options.len();
    let mut clicked = Vec::new();
    for (at, (button, value)) in options.into_iter().enumerate() {
        if button.show(ui, view, column(rect, at, count)) {
            clicked.push(value);
        }
    }
    clicked
}
