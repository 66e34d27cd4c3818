//! A game's screen from top to bottom, and the texts above and under the board.

use std::ops::RangeInclusive;

use eframe::egui::{Rect, Ui, lerp, remap_clamp, vec2};

use super::{Feedback, OnScreen};
use crate::gui::theme::{BAR_CONTROL, BODY, CONTROL, GAP, HEADING, LARGE, MARGIN, SMALL, TITLE};
use crate::gui::widgets::{Cut, Icon, Text, View};
use crate::play::{Review, Table};
use crate::rules::Outcome;
use crate::strategy::Value;
use crate::text::{Words, say};

/// The page's height in the smallest window, and in the one that the screens are designed for.
const HEIGHTS: RangeInclusive<f32> = 424.0..=584.0;
/// In the lowest page and in the tallest.
const HEADER_HEIGHT: RangeInclusive<f32> = 60.0..=66.0;
const NOTE_HEIGHT: f32 = 42.0;
const LONG_NOTE_HEIGHT: f32 = 54.0;

/// The strips tighten in a low window, for the board's sake.
pub struct Page {
    pub header: Rect,
    pub body: Rect,
    pub note: Rect,
    pub buttons: Rect,
    pub heading_size: f32,
}

impl Page {
    /// `long_note` makes room for a note of two lines.
    pub fn new(rect: Rect, long_note: bool) -> Self {
        let roomy = remap_clamp(rect.height(), HEIGHTS, 0.0..=1.0);
        let mut body = rect.shrink2(vec2(MARGIN, 0.0));
        body.cut_bottom(lerp(1.25 * GAP..=MARGIN, roomy));
        body.cut_top(lerp(0.0..=0.75 * GAP, roomy));
        let header = body.cut_top(lerp(HEADER_HEIGHT, roomy));
        let buttons = body.cut_bottom(lerp(BAR_CONTROL..=CONTROL, roomy));
        let note = body.cut_bottom(if long_note { LONG_NOTE_HEIGHT } else { NOTE_HEIGHT });
        let note = note.shrink2(vec2(0.0, 0.375 * GAP));
        Self { header, body, note, buttons, heading_size: lerp(TITLE + 2.0..=HEADING, roomy) }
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

/// The most pressing thing to say under the board: a refusal, the review, or a hint.
pub fn note<G: OnScreen>(view: &View, table: &Table<G>, feedback: &Feedback<G>) -> Option<Text> {
    let (words, colors) = (view.words, view.colors);
    if let Some(refusal) = feedback.refusal {
        return Some(Text::new(G::refusal(words, refusal.why), BODY, colors.caution).semibold());
    }
    if let Some(review) = table.review() {
        return Some(Text::new(verdict(words, review), BODY, colors.ink));
    }
    let why = table.game().position().explain(words, table.coach().hint()?);
    Some(Text::new(why, BODY, colors.advice).semibold())
}

/// What the coach's shapes mean.
pub fn legend(ui: &Ui, view: &View, rect: Rect, values: &[Value], size: f32) {
    let text = |value| Text::new(view.words.value(value), size, view.colors.value(value)).left();
    let width = |value| text(value).measure(ui, f32::INFINITY).x + GAP;
    let total = values.iter().map(|&value| LARGE + width(value)).sum();
    let mut rect = Rect::from_center_size(rect.center(), vec2(total, size));
    for &value in values {
        let color = view.colors.value(value);
        Icon::Value(value).paint(ui.painter(), rect.cut_left(LARGE).center(), size * 0.36, color);
        text(value).paint(ui, rect.cut_left(width(value)));
    }
}

/// `Move 3 of 7`.
pub fn review_heading<G: OnScreen>(words: &Words, review: &Review<G>) -> String {
    say!(words, "review-step", number = review.at() + 1, total = review.move_count())
}

/// What the review makes of the move on show.
pub fn verdict<G: OnScreen>(words: &Words, review: &Review<G>) -> String {
    let Some(mistakes) = review.mistakes() else { return say!(words, "review-thinking") };
    let (position, played) = review.shown();
    let won = Some(Outcome::Won(position.turn()));
    if let Some(mistake) = review.mistake() {
        words.mistake(&position, mistake)
    } else if position.play(played).is_ok_and(|next| next.outcome() == won) {
        say!(words, "review-wins")
    } else if mistakes.iter().all(Option::is_none) {
        say!(words, "review-clean")
    } else {
        say!(words, "review-sound")
    }
}
