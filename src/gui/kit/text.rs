//! The one widget that paints words. It fits them to their place and puts names in visual order.
//!
//! ```text
//! Text::new(say!(words, "your-turn"), LARGE, view.colors.ink).bold().lines(1)
//! ```

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::epaint::text::Glyph;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align2, Color32, Galley, Id, Rect, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::{Block, bidi, pointer};
use crate::gui::kit::fonts::Weight;
use crate::gui::kit::theme::SMALLEST;

/// Inter's line height, in font sizes.
const LINE: f32 = 1.22;

#[derive(Clone)]
pub struct Text {
    text: String,
    size: f32,
    color: Color32,
    weight: Weight,
    align: Align2,
}

/// A text wraps, and is as high as that makes it.
impl From<Text> for Block<'_> {
    fn from(text: Text) -> Self {
        let same = text.clone();
        let block = Block::painted(move |ui, _, rect| text.show_as_next(ui, rect));
        block.measured(move |ui, _, width| same.size_within(ui, width))
    }
}

impl Block<'_> {
    /// Gives screen readers one text for all that it paints. `key` tells it from any other.
    pub fn spoken(self, key: impl std::hash::Hash + std::fmt::Debug, text: String) -> Self {
        let id = Id::unique(key);
        self.under(move |ui, _, rect| _ = Text::describe(ui, id, rect, || text.clone()))
    }
}

impl Text {
    /// Centred, in the regular weight.
    pub fn new(text: impl Into<String>, size: f32, color: Color32) -> Self {
        Self {
            text: text.into(),
            size,
            color,
            weight: Weight::Regular,
            align: Align2::CENTER_CENTER,
        }
    }

    pub fn semibold(self) -> Self {
        Self { weight: Weight::Semibold, ..self }
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn left(self) -> Self {
        Self { align: Align2::LEFT_CENTER, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align2::RIGHT_CENTER, ..self }
    }

    pub fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    /// A block of this many lines whatever it says, so that its neighbours stay in place. A longer
    /// text shrinks.
    pub fn lines<'a>(self, count: u8) -> Block<'a> {
        let size = self.size;
        self.within(count, size)
    }

    /// As [`Text::lines`], for lines of another size than its own.
    pub fn within<'a>(self, count: u8, size: f32) -> Block<'a> {
        Block::from(self).height(height_of(count.into(), size))
    }

    pub fn unspoken_lines<'a>(self, count: u8) -> Block<'a> {
        let height = height_of(count.into(), self.size);
        self.unspoken().height(height)
    }

    /// A block that screen readers skip, since something else carries its words.
    pub fn unspoken<'a>(self) -> Block<'a> {
        let same = self.clone();
        let block = Block::painted(move |ui, _, rect| {
            if self.paint(ui, rect) {
                let id = Id::unique(("cut text", &self.text));
                pointer::tooltip(ui, ui.interact(rect, id, Sense::hover()), &self.text);
            }
        });
        block.measured(move |ui, _, width| same.size_within(ui, width))
    }

    fn size_within(&self, ui: &Ui, width: f32) -> Vec2 {
        let galley = self.galley(ui, self.size, width, usize::MAX, false);
        vec2(galley.size().x.ceil(), height_of(galley.rows.len(), self.size))
    }

    /// As [`Text::show`], known to screen readers by its turn in `ui`.
    fn show_as_next(&self, ui: &mut Ui, rect: Rect) {
        if self.text.is_empty() {
            return;
        }
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        self.show(ui, id, rect);
    }

    /// The height of one line of text of this size.
    pub fn line_height(size: f32) -> f32 {
        (size * LINE).ceil()
    }

    /// The text's full size, wrapped at `width`.
    pub fn measure(&self, ui: &Ui, width: f32) -> Vec2 {
        self.galley(ui, self.size, width, usize::MAX, false).size()
    }

    /// Paints it without telling screen readers, and says whether it had to be cut.
    pub fn paint(&self, ui: &Ui, rect: Rect) -> bool {
        let galley = self.fitted(ui, rect);
        let anchor = self.align.pos_in_rect(&rect);
        let cut = galley.elided;
        ui.painter().galley(pos2(anchor.x, anchor.y - galley.size().y / 2.0), galley, self.color);
        cut
    }

    /// Paints it and gives it to screen readers. If it was cut, a tooltip has the whole of it.
    pub fn show(&self, ui: &Ui, id: impl std::hash::Hash + std::fmt::Debug, rect: Rect) {
        let cut = self.paint(ui, rect);
        let response = Self::describe(ui, id, rect, || self.text.clone());
        if cut {
            pointer::tooltip(ui, response, &self.text);
        }
    }

    /// Gives screen readers a text for something painted.
    pub fn describe(
        ui: &Ui,
        id: impl std::hash::Hash + std::fmt::Debug,
        rect: Rect,
        text: impl Fn() -> String,
    ) -> eframe::egui::Response {
        let response = ui.interact(rect, Id::unique(id), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, bidi::spoken(&text())));
        response
    }

    /// Laid out at the largest size that fits `rect`, or else cut at the smallest size.
    fn fitted(&self, ui: &Ui, rect: Rect) -> Arc<Galley> {
        let width = rect.width() + 1.0;
        let mut size = self.size;
        loop {
            let rows = ((rect.height() + 1.0) / (size * LINE)).max(1.0) as usize;
            let galley = self.galley(ui, size, width, rows, rows == 1);
            if !galley.elided && (size <= SMALLEST || !breaks_a_word(&galley)) {
                return self.balanced(ui, size, galley);
            }
            if size <= SMALLEST {
                // The last resort before an ellipsis is to break inside a word.
                return self.galley(ui, size, width, rows, true);
            }
            size = (size * 0.9).floor().max(SMALLEST);
        }
    }

    /// Centred lines of about one length, so that no word is left alone on the last.
    fn balanced(&self, ui: &Ui, size: f32, galley: Arc<Galley>) -> Arc<Galley> {
        let rows = galley.rows.len();
        let width = galley.size().x;
        if rows < 2 || self.align != Align2::CENTER_CENTER {
            return galley;
        }
        let words_are_whole = |narrower: &Arc<Galley>| {
            let mut ends = narrower.rows.iter().rev().skip(1).map(|row| row.glyphs.last());
            !narrower.elided && ends.all(|end| end.is_some_and(|glyph| glyph.chr == ' '))
        };
        let mut narrowest = galley;
        for step in 1..10_u8 {
            let narrower =
                self.galley(ui, size, width * (1.0 - f32::from(step) / 20.0), rows, false);
            if !words_are_whole(&narrower) {
                break;
            }
            narrowest = narrower;
        }
        narrowest
    }

    fn galley(&self, ui: &Ui, size: f32, width: f32, rows: usize, anywhere: bool) -> Arc<Galley> {
        // Whole sizes only: each size has its own glyphs in the font's texture.
        let font = self.weight.font(size.round().max(1.0));
        let mut job = LayoutJob::simple(
            bidi::visual(&self.text).into(),
            font,
            Color32::PLACEHOLDER,
            width.max(1.0),
        );
        job.wrap.max_rows = rows;
        job.wrap.break_anywhere = anywhere;
        job.halign = self.align.x();
        ui.painter().layout_job(job)
    }
}

fn height_of(lines: usize, size: f32) -> f32 {
    (lines as f32 * size * LINE).ceil()
}

/// Whether a line ends in the middle of a word, as it does when the word is wider than its place.
fn breaks_a_word(galley: &Galley) -> bool {
    // Scripts that have no letter case may have no spaces either, and break anywhere.
    let is_letter = |glyph: Option<&Glyph>| {
        glyph.is_some_and(|glyph| glyph.chr.is_lowercase() || glyph.chr.is_uppercase())
    };
    galley.rows.windows(2).any(|rows| {
        !rows[0].ends_with_newline
            && is_letter(rows[0].glyphs.last())
            && is_letter(rows[1].glyphs.first())
    })
}
