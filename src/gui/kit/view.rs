//! What every control is given: the words, the look, and a place for what the user asks for.
//!
//! ```text
//! stack![view.title(say!(view.words, "tab-scores")), view.paragraph(text), view.aside(detail)]
//! ```

use std::cell::RefCell;

use eframe::egui::emath::easing;
use eframe::egui::{Color32, Context, Rect, Response, Stroke, StrokeKind, Ui};

use super::theme::{
    BODY, CONTROL, HAIRLINE, HEADING, LARGE, LOW_CONTROL, MOTION, Palette, SMALL, STRONG_OUTLINE,
    Shape, THIN_OUTLINE, TITLE,
};
use super::{AnyAction, Block, Handled, Text};
use crate::text::Words;

const SHAKE_DISTANCE: f32 = 7.0;
/// Animations start this far in, so that their first frame already shows something.
const HEAD_START: f32 = 0.06;

pub struct View<'a> {
    pub words: &'a Words,
    pub colors: &'static Palette,
    pub motion: bool,
    /// Whether the keyboard was used last, so that its focus should show.
    pub keyboard: bool,
    pub shape: Shape,
    /// The actions sent so far in this pass.
    pub sent: &'a RefCell<Vec<AnyAction>>,
}

impl View<'_> {
    /// Asks for something, which is done once all is drawn.
    pub fn send(&self, action: impl Handled) {
        self.sent.borrow_mut().push(AnyAction::new(action));
    }

    /// The least size of a button, each way.
    pub fn control(&self) -> f32 {
        if self.shape == Shape::Low { LOW_CONTROL } else { CONTROL }
    }

    /// How far an animation begun at `since` has got, from 0 to 1. Frames are drawn until 1.
    pub fn progress(&self, ctx: &Context, since: Option<f64>) -> f32 {
        let elapsed = since.map_or(MOTION, |since| (ctx.time() - since) as f32);
        if !self.motion || elapsed >= MOTION {
            return 1.0;
        }
        ctx.request_repaint();
        easing::cubic_out((elapsed / MOTION).max(HEAD_START))
    }

    /// The sideways shake of something refused at `since`.
    pub fn shake(&self, ctx: &Context, since: Option<f64>) -> f32 {
        let progress = self.progress(ctx, since);
        (progress * 3.0 * std::f32::consts::PI).sin() * SHAKE_DISTANCE * (1.0 - progress)
    }

    /// Fills a card or a cell, with the theme's edge around it.
    pub fn surface(&self, ui: &Ui, rect: Rect, radius: f32, fill: Color32) {
        ui.painter().rect(rect, radius, fill, (THIN_OUTLINE, self.colors.edge), StrokeKind::Inside);
    }

    pub fn focus_ring(&self, ui: &Ui, response: &Response, rect: Rect, radius: f32) {
        if self.keyboard && response.has_focus() {
            let ring = Stroke::new(STRONG_OUTLINE, self.colors.advice);
            ui.painter().rect_stroke(
                rect.expand(HAIRLINE),
                radius + HAIRLINE,
                ring,
                StrokeKind::Outside,
            );
        }
    }
}

impl View<'_> {
    /// The one line at the top of a page.
    pub fn heading(&self, text: impl Into<String>, color: Color32) -> Block<'static> {
        let size = if self.shape == Shape::Wide { HEADING } else { TITLE };
        Text::new(text, size, color).bold().lines(1)
    }

    /// The title of a card.
    pub fn title(&self, text: impl Into<String>) -> Text {
        Text::new(text, LARGE, self.colors.ink).bold().left()
    }

    pub fn paragraph(&self, text: impl Into<String>) -> Text {
        Text::new(text, BODY, self.colors.ink).left()
    }

    /// Small print.
    pub fn aside(&self, text: impl Into<String>) -> Text {
        Text::new(text, SMALL, self.colors.muted).left()
    }

    /// What a card says in its middle when it has nothing to show.
    pub fn placeholder(&self, text: impl Into<String>) -> Block<'static> {
        Block::from(Text::new(text, BODY, self.colors.muted)).stretch()
    }
}
