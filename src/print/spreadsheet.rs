//! CSV that a spreadsheet opens as it was meant: accents, columns, numbers, and text left as text.

use crate::store::guarded;
use crate::text::Language;

/// Without it, Excel reads UTF-8 as the system's old encoding.
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy, Debug)]
pub enum CsvCell<'a> {
    Empty,
    Text(&'a str),
    Number(u64),
}

/// A table being written, a row at a time.
pub struct Csv {
    separator: &'static str,
    line_end: &'static str,
    text: String,
}

impl Csv {
    /// French spreadsheets expect semicolons, and English ones commas.
    pub fn new(language: Language, headings: &[String]) -> Self {
        let separator = match language {
            Language::French => ";",
            Language::English => ",",
        };
        let mut csv = Self { separator, line_end: "\r\n", text: BYTE_ORDER_MARK.into() };
        csv.row(headings.iter().map(|it| it.parse().map_or(CsvCell::Text(it), CsvCell::Number)));
        csv
    }

    /// For a script, which wants the same bytes in every language. Its headings need no guard.
    pub fn plain(headings: &[String]) -> Self {
        Self { separator: ",", line_end: "\n", text: headings.join(",") + "\n" }
    }

    pub fn row<'a>(&mut self, cells: impl IntoIterator<Item = CsvCell<'a>>) {
        let fields: Vec<String> = cells.into_iter().map(field).collect();
        self.text.push_str(&fields.join(self.separator));
        self.text.push_str(self.line_end);
    }

    /// The file's contents.
    pub fn finish(self) -> String {
        self.text
    }
}

/// Any usual separator is quoted, not only this file's: LibreOffice cuts at all of them at once.
fn field(cell: CsvCell) -> String {
    match cell {
        CsvCell::Empty => String::new(),
        CsvCell::Number(number) => number.to_string(),
        CsvCell::Text(text) if text.contains([',', ';', '\t', '"', '\r', '\n']) => {
            format!("\"{}\"", guarded(text).replace('"', "\"\""))
        }
        CsvCell::Text(text) => guarded(text),
    }
}
