//! The widths of Inter's letters, and the subset of them that a document embeds.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use read_fonts::tables::{cmap::Cmap, hmtx::Hmtx};
use read_fonts::types::GlyphId;
use read_fonts::{FontRef, ReadError, TableProvider};
use subsetter::GlyphRemapper;

use super::deflate;
use crate::print::inter;

/// A PDF measures glyphs in thousandths of the font's size.
const PDF_UNITS: f32 = 1000.0;
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// The height of a capital, as a share of the font's size.
pub const CAPITAL_HEIGHT: f32 = 0.727;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PdfWeight {
    Regular,
    Bold,
}

impl PdfWeight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub fn name(self) -> &'static str {
        match self {
            Self::Regular => "Inter-Regular",
            Self::Bold => "Inter-Bold",
        }
    }

    pub fn face(self) -> &'static Face {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            [inter::REGULAR, inter::BOLD].map(|file| Face::read(file).expect("Inter is bundled"))
        });
        &FACES[self as usize]
    }
}

pub struct Face {
    file: &'static [u8],
    glyphs: Cmap<'static>,
    advances: Hmtx<'static>,
    units_per_em: f32,
    /// The box around all glyphs: left, bottom, right and top.
    bounds: [i16; 4],
    ascent: i16,
    descent: i16,
}

impl Face {
    fn read(file: &'static [u8]) -> Result<Self, ReadError> {
        let font = FontRef::new(file)?;
        let (head, lines) = (font.head()?, font.hhea()?);
        Ok(Self {
            file,
            glyphs: font.cmap()?,
            advances: font.hmtx()?,
            units_per_em: head.units_per_em().into(),
            bounds: [head.x_min(), head.y_min(), head.x_max(), head.y_max()],
            ascent: lines.ascender().to_i16(),
            descent: lines.descender().to_i16(),
        })
    }

    /// A letter's glyph number. It is 0, the empty box, for a letter that the font lacks.
    pub fn glyph(&self, letter: char) -> u16 {
        self.glyphs.map_codepoint(letter).map_or(0, |glyph| glyph.to_u32() as u16)
    }

    /// A glyph's width, as a share of the font's size.
    fn advance(&self, glyph: u16) -> f32 {
        f32::from(self.advances.advance(GlyphId::from(glyph)).unwrap_or(0)) / self.units_per_em
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        size * text.chars().map(|letter| self.advance(self.glyph(letter))).sum::<f32>()
    }
}

/// The letters of one weight that a document uses.
pub struct Subset {
    weight: PdfWeight,
    letters: BTreeSet<char>,
    numbers: GlyphRemapper,
}

impl Subset {
    pub fn new(weight: PdfWeight) -> Self {
        Self { weight, letters: BTreeSet::new(), numbers: GlyphRemapper::new() }
    }

    /// Adds the letters of `text`, and gives it as a page's contents spell it.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        // Once lines are broken, a no-break space would only hinder a search.
        let text = text.replace('\u{a0}', " ");
        self.letters.extend(text.chars());
        let face = self.weight.face();
        text.chars()
            .flat_map(|letter| self.numbers.remap(face.glyph(letter)).to_be_bytes())
            .collect()
    }

    /// Writes the font as the object `id`. `next_id` numbers its parts.
    pub fn embed(&self, pdf: &mut Pdf, id: Ref, next_id: &mut Ref) {
        let face = self.weight.face();
        let [glyphs, descriptor, file, letters] = [(); 4].map(|()| next_id.bump());
        let name = format!("{}+{}", self.tag(), self.weight.name());
        let name = Name(name.as_bytes());
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type0)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .widths()
            .consecutive(0, self.numbers.remapped_gids().map(|it| PDF_UNITS * face.advance(it)));

        let scaled = |units: i16| PDF_UNITS * f32::from(units) / face.units_per_em;
        let [left, bottom, right, top] = face.bounds.map(scaled);
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(face.ascent))
            .descent(scaled(face.descent))
            .cap_height(PDF_UNITS * CAPITAL_HEIGHT)
            .stem_v(if self.weight == PdfWeight::Bold { 150.0 } else { 90.0 })
            .font_file3(file);
        pdf.stream(file, &deflate(&self.outlines()))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));

        let mut to_unicode = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for &letter in &self.letters {
            to_unicode.pair(self.numbers.get(face.glyph(letter)).unwrap_or(0), letter);
        }
        pdf.cmap(letters, &to_unicode.finish());
    }

    /// The subset's CFF table alone, which more printers read than a whole OpenType file.
    fn outlines(&self) -> Vec<u8> {
        let table = || {
            let subset = subsetter::subset(self.weight.face().file, 0, &self.numbers).ok()?;
            let tag = read_fonts::types::Tag::new(b"CFF ");
            Some(FontRef::new(&subset).ok()?.table_data(tag)?.as_bytes().to_vec())
        };
        table().expect("the bundled Inter has CFF outlines")
    }

    /// Six capitals that tell this subset from others, so that worksheets can be merged.
    fn tag(&self) -> String {
        let mix = |hash: u32, glyph: u16| hash.wrapping_mul(31).wrapping_add(glyph.into());
        let hash = self.numbers.remapped_gids().fold(0, mix);
        (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
    }
}
