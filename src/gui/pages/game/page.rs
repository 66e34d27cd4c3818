//! A game's screen from top to bottom, and the texts above and under the board.

use std::ops::RangeInclusive;

use eframe::egui::{Rect, StrokeKind, Ui, lerp, remap_clamp, vec2};

use super::{Feedback, OnScreen};
use crate::gui::kit::theme::{BAR_CONTROL, BODY, GAP, HAIRLINE, HEADING, MARGIN, SMALL, TITLE};
use crate::gui::kit::{Cut, Icon, Text, View};
use crate::play::{Session, TryOutcome};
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

/// The most pressing thing to say under the board: a refusal, a hint, how a second try went, or
/// that a lost game can be understood.
pub fn note<G: OnScreen>(view: &View, session: &Session, feedback: &Feedback<G>) -> Option<Text> {
    let (words, colors) = (view.words, view.colors);
    let table = session.table::<G>();
    let position = table.game().position();
    let text = if let Some(refusal) = feedback.refusal {
        Text::new(position.refusal_here(words, refusal.why), BODY, colors.caution)
    } else if let Some(advice) = table.coach().hint() {
        Text::new(position.explain(words, advice), BODY, colors.advice)
    } else if table.coach().is_looking_for_a_hint() {
        Text::new(say!(words, "hint-thinking"), BODY, colors.muted)
    } else if let Some(outcome) = table.try_outcome() {
        let fails = matches!(outcome, TryOutcome::Fails(_));
        Text::new(
            words.try_outcome(outcome),
            BODY,
            if fails { colors.caution } else { colors.advice },
        )
    } else {
        Text::new(invitation::<G>(words, session)?, BODY, colors.advice)
    };
    Some(text.semibold())
}

/// The line that invites a person who has lost to the review.
pub fn invitation<G: OnScreen>(words: &Words, session: &Session) -> Option<String> {
    let table = session.table::<G>();
    let outcome = table.game().outcome().filter(|_| session.has_coach())?;
    let Outcome::Won(winner) = outcome else { return None };
    let loser = winner.other();
    if table.seats()[loser].is_computer() {
        None
    } else if table.seats()[winner].is_computer() {
        Some(say!(words, "review-invites-you"))
    } else {
        Some(say!(words, "review-invites", who = G::subject(words, table, loser)))
    }
}

/// What the coach's shapes mean. It is framed, so that it is not taken for a verdict.
pub fn legend(ui: &Ui, view: &View, rect: Rect, values: &[Value], size: f32) {
    let colors = view.colors;
    let label = Text::new(say!(view.words, "legend"), size, colors.muted).semibold().left();
    let width = |text: &Text| text.measure(ui, f32::INFINITY).x + GAP / 2.0;
    let icon_width = size * 1.2;
    let entry = |value, is_short: bool| {
        let words = if is_short { view.words.value(value) } else { view.words.legend(value) };
        Text::new(words, size, colors.muted).left()
    };
    let entries_width = |is_short| -> f32 {
        values.iter().map(|&value| icon_width + width(&entry(value, is_short))).sum()
    };
    // Where room is short the entries shorten, and then the label goes.
    let room = rect.width() - 1.5 * GAP;
    let is_short = width(&label) + entries_width(false) > room;
    let entries = entries_width(is_short);
    let label_width = if width(&label) + entries > room { 0.0 } else { width(&label) };
    let height = rect.height().min(size + GAP);
    let frame =
        Rect::from_center_size(rect.center(), vec2(label_width + entries + 1.5 * GAP, height));
    ui.painter().rect_stroke(frame, height / 2.0, (HAIRLINE, colors.line), StrokeKind::Inside);

    let mut rest = frame.shrink2(vec2(GAP, 0.0)).with_max_x(frame.right());
    if label_width > 0.0 {
        label.paint(ui, rest.cut_left(label_width));
    }
    for &value in values {
        let center = rest.cut_left(icon_width).center();
        Icon::Value(value).paint(ui.painter(), center, size * 0.36, colors.value(value));
        let entry = entry(value, is_short);
        entry.paint(ui, rest.cut_left(width(&entry)));
    }
}
