//! Pages of text and line drawings, as a PDF. It holds no date, so the same pages give the same
//! bytes.

mod area;
mod font;
mod page;
mod text;

pub use area::{Area, PagePoint};
use font::{PdfWeight, Subset};
pub use page::{A4, PdfPage, Pen};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, TextStr};
#[cfg(test)]
pub use text::TextLine;
pub use text::{PdfText, TextAnchor};

use crate::text::Language;

const COMPRESSION_LEVEL: u8 = 6;

pub fn document(title: &str, language: Language, pages: Vec<PdfPage>) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next_id = Ref::new(1);
    let [catalog, info, tree] = [(); 3].map(|()| next_id.bump());
    let font_ids = PdfWeight::ALL.map(|_| next_id.bump());
    let page_ids: Vec<Ref> = pages.iter().map(|_| next_id.bump()).collect();
    pdf.catalog(catalog)
        .pages(tree)
        .lang(TextStr(language.code()))
        .viewer_preferences()
        .display_doc_title(true);
    pdf.document_info(info).title(TextStr(title));
    pdf.pages(tree).kids(page_ids.iter().copied()).count(page_ids.len() as i32);

    let mut fonts = PdfWeight::ALL.map(Subset::new);
    for (page, id) in pages.into_iter().zip(page_ids) {
        let contents = next_id.bump();
        pdf.stream(contents, &deflate(&page.finish(&mut fonts))).filter(Filter::FlateDecode);
        let names = PdfWeight::ALL.map(|weight| Name(weight.name().as_bytes()));
        pdf.page(id)
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, A4.width, A4.height))
            .contents(contents)
            .resources()
            .fonts()
            .pairs(names.into_iter().zip(font_ids));
    }
    for (font, id) in fonts.iter().zip(font_ids) {
        font.embed(&mut pdf, id, &mut next_id);
    }
    pdf.finish()
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, COMPRESSION_LEVEL)
}
