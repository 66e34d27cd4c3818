//! A game's screen from top to bottom, and the texts above and under the board.

use std::ops::RangeInclusive;

use eframe::egui::{Rect, Ui, Vec2, lerp, remap_clamp, vec2};

use crate::gui::kit::theme::{BAR_CONTROL, GAP, HEADING, MARGIN, SMALL, SMALL_CONTROL, TITLE};
use crate::gui::kit::{Button, Cut, Icon, Slider, Text, View};
use crate::text::say;

/// The page's height in the smallest window, and in the one that the screens are designed for.
const HEIGHTS: RangeInclusive<f32> = 424.0..=584.0;
/// In the lowest page and in the tallest.
const HEADER_HEIGHT: RangeInclusive<f32> = 60.0..=66.0;
const NOTE_HEIGHT: f32 = 42.0;
const LONG_NOTE_HEIGHT: f32 = 54.0;

/// The strips tighten in a low window, for the board's sake.
pub struct Strips {
    pub header: Rect,
    pub body: Rect,
    pub note: Rect,
    pub buttons: Rect,
    pub heading_size: f32,
}

impl Strips {
    /// `long_note` makes room for a note of two lines.
    pub fn new(ui: &Ui, rect: Rect, long_note: bool) -> Self {
        let roomy = remap_clamp(rect.height(), HEIGHTS, 0.0..=1.0);
        let mut body = rect.shrink2(vec2(MARGIN, 0.0));
        body.cut_bottom(lerp(1.25 * GAP..=MARGIN, roomy));
        body.cut_top(lerp(0.0..=0.75 * GAP, roomy));
        let header = body.cut_top(lerp(HEADER_HEIGHT, roomy));
        let buttons = body.cut_bottom(BAR_CONTROL.size(ui));
        let note = body.cut_bottom(if long_note { LONG_NOTE_HEIGHT } else { NOTE_HEIGHT });
        let note = note.shrink2(vec2(0.0, 0.375 * GAP));
        Self { header, body, note, buttons, heading_size: lerp(TITLE + 2.0..=HEADING, roomy) }
    }

    /// The body and the note together, for a review, which has its words beside the board.
    pub fn tall_body(&self) -> Rect {
        self.body.with_max_y(self.buttons.top() - 1.5 * GAP)
    }

    pub fn heading_height(&self) -> f32 {
        self.heading_size * 1.25
    }
}

/// Whose turn it is, how the game ended, or where the review has got to.
pub fn show_heading(ui: &Ui, rect: Rect, heading: Text) {
    heading.bold().show(ui, "heading", rect);
}

pub fn show_rule(ui: &Ui, view: &View, rect: Rect, rule: String) {
    Text::new(rule, SMALL + 1.0, view.colors.muted).show(ui, "rule", rect);
}

/// The width of a panel beside a board, on a page of this width.
pub fn panel_width(page: f32) -> f32 {
    (page * 0.42).clamp(276.0, 380.0)
}

/// A slider with − at its low end and + at its high end.
pub fn show_stepped(ui: &Ui, view: &View, mut rect: Rect, slider: Slider, value: &mut u8) {
    let slider = if rect.width() > rect.height() { slider } else { slider.upright() };
    let [less_place, more_place] = if rect.width() > rect.height() {
        [rect.cut_left(SMALL_CONTROL.size(ui) + GAP), rect.cut_right(SMALL_CONTROL.size(ui) + GAP)]
    } else {
        [
            rect.cut_bottom(SMALL_CONTROL.size(ui) + GAP / 2.0),
            rect.cut_top(SMALL_CONTROL.size(ui) + GAP / 2.0),
        ]
    };
    let square = |place: Rect| {
        Rect::from_center_size(
            place.center(),
            Vec2::splat(SMALL_CONTROL.size(ui)).min(place.size()),
        )
    };
    let less =
        Button::new(("less", slider.id), say!(view.words, "set-up-less", what = &slider.name));
    let more =
        Button::new(("more", slider.id), say!(view.words, "set-up-more", what = &slider.name));
    let range = slider.range.clone();
    slider.show(ui, view, rect, value);
    if less.icon(Icon::Minus).show(ui, view, square(less_place)) {
        *value = value.saturating_sub(1).max(*range.start());
    }
    if more.icon(Icon::Plus).show(ui, view, square(more_place)) {
        *value = (*value + 1).min(*range.end());
    }
}
