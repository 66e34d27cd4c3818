//! Text, broken into lines that fit a place.

use super::font::{CAPITAL_HEIGHT, PdfWeight};
use super::{Area, PagePoint};

/// The distance from one baseline to the next, as a share of the font's size.
const LINE_PITCH: f32 = 1.28;
/// Text that is too long for its place shrinks, down to this share of its size.
const SMALLEST_SHARE: f32 = 0.8;
const SHRINKING_STEP: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextAnchor {
    TopLeft,
    /// At the left, halfway down.
    Left,
    /// In the middle, both ways.
    Center,
}

#[derive(Clone, Debug)]
pub struct PdfText {
    words: String,
    size: f32,
    weight: PdfWeight,
    anchor: TextAnchor,
}

/// One line, where it will be printed.
#[derive(Clone, Debug)]
pub struct TextLine {
    pub words: String,
    pub size: f32,
    pub weight: PdfWeight,
    /// The left end of its baseline.
    pub start: PagePoint,
}

impl PdfText {
    pub fn new(words: impl ToString, size: f32) -> Self {
        Self {
            words: words.to_string(),
            size,
            weight: PdfWeight::Regular,
            anchor: TextAnchor::TopLeft,
        }
    }

    pub fn bold(self) -> Self {
        Self { weight: PdfWeight::Bold, ..self }
    }

    pub fn at(self, anchor: TextAnchor) -> Self {
        Self { anchor, ..self }
    }

    /// The text's width if it is set on one line.
    pub fn width(&self) -> f32 {
        self.weight.face().width(&self.words, self.size)
    }

    pub fn height(&self, width: f32) -> f32 {
        self.broken(width).len() as f32 * self.size * LINE_PITCH
    }

    pub fn lines_in(mut self, place: Area) -> Vec<TextLine> {
        let smallest = self.size * SMALLEST_SHARE;
        while self.height(place.width) > place.height + 0.01 && self.size > smallest {
            self.size -= SHRINKING_STEP;
        }
        let Self { size, weight, anchor, .. } = self;
        let spare_height = place.height - self.height(place.width);
        let top = place.top + if anchor == TextAnchor::TopLeft { 0.0 } else { spare_height / 2.0 };
        let first_baseline = top + size * (LINE_PITCH + CAPITAL_HEIGHT) / 2.0;
        let placed = |(at, words): (usize, String)| {
            let spare_width = place.width - weight.face().width(&words, size);
            let indent = match anchor {
                TextAnchor::TopLeft | TextAnchor::Left => 0.0,
                TextAnchor::Center => spare_width / 2.0,
            };
            let start = [place.left + indent, first_baseline + at as f32 * size * LINE_PITCH];
            TextLine { words, size, weight, start }
        };
        self.broken(place.width).into_iter().enumerate().map(placed).collect()
    }

    /// Lines break at line feeds and at plain spaces.
    fn broken(&self, most_width: f32) -> Vec<String> {
        let width = |text: &str| self.weight.face().width(text, self.size);
        let mut lines = Vec::new();
        for paragraph in self.words.lines() {
            let mut words = paragraph.split(' ');
            let mut line = words.next().unwrap_or_default().to_owned();
            for word in words {
                let longer = format!("{line} {word}");
                if width(&longer) <= most_width + 0.01 {
                    line = longer;
                } else {
                    lines.push(std::mem::replace(&mut line, word.to_owned()));
                }
            }
            lines.push(line);
        }
        lines
    }
}
