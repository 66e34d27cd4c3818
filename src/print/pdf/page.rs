//! An A4 page to draw on. It has black and white only, which any photocopier keeps.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};

use super::font::Subset;
use super::text::TextLine;
use super::{Area, PagePoint, PdfText};

pub const A4: Area = Area { left: 0.0, top: 0.0, width: 595.28, height: 841.89 };

/// How far a Bézier curve's handles reach, as a share of the radius, to follow a quarter circle.
const HANDLE: f32 = 0.5523;

/// How a shape is painted. The numbers are the width of its line.
#[derive(Clone, Copy)]
pub enum Pen {
    Black(f32),
    White(f32),
    Dotted(f32),
    Filled,
}

pub struct PdfPage {
    drawing: Content,
    /// Each text's place and lines, in reading order.
    pub texts: Vec<(Area, Vec<TextLine>)>,
}

impl PdfPage {
    pub fn blank() -> Self {
        let mut drawing = Content::new();
        drawing.transform([1.0, 0.0, 0.0, -1.0, 0.0, A4.height]);
        drawing.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self { drawing, texts: Vec::new() }
    }

    pub fn write(&mut self, text: PdfText, place: Area) {
        self.texts.push((place, text.lines_in(place)));
    }

    /// Writes at the top of `room`, and takes off the height that it needed.
    pub fn write_on(&mut self, text: PdfText, room: &mut Area) {
        let place = room.cut_top(text.height(room.width));
        self.write(text, place);
    }

    pub fn line(&mut self, [x, y]: PagePoint, [end_x, end_y]: PagePoint, pen: Pen) {
        self.paint(pen, |path| {
            path.move_to(x, y).line_to(end_x, end_y);
        });
    }

    pub fn cross(&mut self, [x, y]: PagePoint, reach: f32, pen: Pen) {
        self.line([x - reach, y - reach], [x + reach, y + reach], pen);
        self.line([x - reach, y + reach], [x + reach, y - reach], pen);
    }

    pub fn circle(&mut self, center: PagePoint, radius: f32, pen: Pen) {
        self.rounded(Area::around(center, 2.0 * radius, 2.0 * radius), radius, pen);
    }

    pub fn rounded(&mut self, area: Area, radius: f32, pen: Pen) {
        let (left, top, right, bottom) = (area.left, area.top, area.right(), area.bottom());
        let near = radius * (1.0 - HANDLE);
        self.paint(pen, |path| {
            path.move_to(left + radius, top).line_to(right - radius, top);
            path.cubic_to(right - near, top, right, top + near, right, top + radius);
            path.line_to(right, bottom - radius);
            path.cubic_to(right, bottom - near, right - near, bottom, right - radius, bottom);
            path.line_to(left + radius, bottom);
            path.cubic_to(left + near, bottom, left, bottom - near, left, bottom - radius);
            path.line_to(left, top + radius);
            path.cubic_to(left, top + near, left + near, top, left + radius, top).close_path();
        });
    }

    fn paint(&mut self, pen: Pen, trace: impl FnOnce(&mut Content)) {
        let drawing = self.drawing.save_state();
        match pen {
            Pen::Black(width) => drawing.set_line_width(width),
            Pen::White(width) => drawing.set_line_width(width).set_stroke_gray(1.0),
            Pen::Dotted(width) => {
                drawing.set_line_width(width).set_dash_pattern([0.1, 2.5 * width], 0.0)
            }
            Pen::Filled => drawing.set_fill_gray(0.0),
        };
        trace(drawing);
        match pen {
            Pen::Filled => drawing.fill_nonzero(),
            _ => drawing.stroke(),
        };
        drawing.restore_state();
    }

    /// The page's contents. Its letters are added to `fonts`, which has a subset for each weight.
    pub(super) fn finish(mut self, fonts: &mut [Subset; 2]) -> Vec<u8> {
        for line in self.texts.iter().flat_map(|(_, lines)| lines) {
            let [x, y] = line.start;
            self.drawing
                .begin_text()
                .set_font(Name(line.weight.name().as_bytes()), line.size)
                // The page's y runs down, and a glyph's runs up.
                .set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y])
                .show(Str(&fonts[line.weight as usize].encode(&line.words)))
                .end_text();
        }
        self.drawing.finish().into_vec()
    }
}
