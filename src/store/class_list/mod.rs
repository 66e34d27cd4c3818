//! Class lists as teachers have them: a name a line, a table saved as text, or a workbook. No set of
//! guesses reads every list, so reading one only proposes names, each with what is doubtful in it.

mod columns;
mod draft;
mod headings;
mod namesakes;
mod proposal;
mod rows;
mod shortening;
mod wording;
mod workbook;

use columns::ListLayout;
pub use draft::{ListDraft, ListEdit, ListImport};
pub use proposal::{NameColumns, ProposedName, Remark};

use super::{DiskError, NotOpened, encoding};

const MOST_LIST_BYTES: usize = 1 << 20;
/// One byte more than a list may have, which tells that a file is too big.
pub const LIST_BYTES_TO_READ: usize = MOST_LIST_BYTES + 1;
const MOST_ROWS: usize = 10_000;
/// How far down the headings may be, in rows that are not empty.
const MOST_TITLE_ROWS: usize = 30;
/// The columns of a longer list are told from its start.
const ROWS_TO_JUDGE_BY: usize = 300;
/// How much of a cell is quoted back to the user, in characters.
const LONGEST_EXCERPT: usize = 40;

/// Why a list is refused as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadList {
    Missing,
    Folder,
    Unreadable(DiskError),
    TooBig,
    TooManyRows,
    TooBigUnpacked,
    /// A program's own format, other than a workbook that can be read.
    Document,
    Password,
    /// Web sites offer such pages as `.xls` files.
    WebPage,
    NotText,
    Empty,
}

impl From<NotOpened> for BadList {
    fn from(why: NotOpened) -> Self {
        match why {
            NotOpened::Missing => Self::Missing,
            NotOpened::Folder => Self::Folder,
            NotOpened::Disk(why) => Self::Unreadable(why),
        }
    }
}

/// A list cut into rows and columns.
#[derive(Clone, Debug)]
pub struct ClassList {
    rows: Vec<ListRow>,
    layout: ListLayout,
    /// A workbook's, where it has several. `rows` are those of the one at `sheet`.
    sheets: Vec<Sheet>,
    sheet: usize,
}

#[derive(Clone, Debug)]
struct Sheet {
    name: String,
    rows: Vec<ListRow>,
}

impl Sheet {
    /// Whether its start is mostly names. A sheet of instructions may come before the list.
    fn is_a_list(&self) -> bool {
        let start = Sheet {
            name: String::new(),
            rows: self.rows.iter().take(2 * MOST_TITLE_ROWS).cloned().collect(),
        };
        let Ok(list) = ClassList::of_sheet(vec![start], 0) else { return false };
        let proposals = list.propose(&list.likeliest_columns());
        let names = proposals.iter().filter(|it| !it.is_left_out()).count();
        let doubtful = proposals.iter().filter(|it| it.is_doubtful()).count();
        names > 2 * doubtful && !wording::names_instructions(&self.name)
    }
}

/// A row with something in it.
#[derive(Clone, Debug)]
pub struct ListRow {
    /// The line of the text on which the row starts, from 1.
    line: usize,
    cells: Vec<String>,
    /// The sheet does not show it.
    is_hidden: bool,
    /// The row's one cell is merged across the sheet.
    is_a_band: bool,
    /// The places of the cells that it shares with the row above.
    merged_from_above: Vec<usize>,
}

impl ListRow {
    fn new(line: usize, cells: Vec<String>) -> Self {
        Self { line, cells, is_hidden: false, is_a_band: false, merged_from_above: Vec::new() }
    }

    fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// A column that may hold names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// The column's place in a row, from 0.
    pub place: usize,
    /// The column's first cells, heading included.
    pub sample: String,
}

impl ClassList {
    /// From the first [`LIST_BYTES_TO_READ`] of a file.
    pub fn from_file(start: Result<Vec<u8>, NotOpened>) -> Result<Self, BadList> {
        Self::decode(&start?)
    }

    /// All the text of such a file, with a line for each row of a workbook.
    pub fn text_of(start: Result<Vec<u8>, NotOpened>) -> Result<String, BadList> {
        let bytes = start?;
        if bytes.len() > MOST_LIST_BYTES {
            return Err(BadList::TooBig);
        }
        if !workbook::is_a_workbook(&bytes) {
            return encoding::decode_names(&bytes).map_err(|_| BadList::NotText);
        }
        let rows = workbook::sheets(&bytes)?.into_iter().flat_map(|sheet| sheet.rows);
        Ok(rows.map(|row| row.cells.join("\t") + "\n").collect())
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, BadList> {
        if bytes.len() > MOST_LIST_BYTES {
            return Err(BadList::TooBig);
        }
        if workbook::is_a_workbook(bytes) {
            let sheets = workbook::sheets(bytes)?;
            let first_list = sheets.iter().position(Sheet::is_a_list).unwrap_or(0);
            return Self::of_sheet(sheets, first_list);
        }
        if bytes.starts_with(b"%PDF-") || bytes.starts_with(b"{\\rtf") {
            return Err(BadList::NotText);
        }
        let text = encoding::decode_names(bytes).map_err(|_| BadList::NotText)?;
        if is_markup(&text) {
            return Err(BadList::WebPage);
        }
        Self::of_sheet(vec![Sheet { name: String::new(), rows: rows::split(&text) }], 0)
    }

    fn of_sheet(mut sheets: Vec<Sheet>, sheet: usize) -> Result<Self, BadList> {
        let mut rows = sheets.get(sheet).ok_or(BadList::Empty)?.rows.clone();
        rows::strip_bullets(&mut rows);
        let layout = ListLayout::of(&rows[..rows.len().min(ROWS_TO_JUDGE_BY)]);
        if sheets.len() == 1 {
            sheets.clear();
        }
        match rows.len() - layout.first_row {
            0 if sheets.is_empty() => Err(BadList::Empty),
            0..=MOST_ROWS => Ok(Self { rows, layout, sheets, sheet }),
            _ => Err(BadList::TooManyRows),
        }
    }

    /// The names of a workbook's sheets, if it has several.
    pub fn sheets(&self) -> Vec<&str> {
        self.sheets.iter().map(|sheet| sheet.name.as_str()).collect()
    }

    /// Which of them is read.
    pub fn sheet(&self) -> usize {
        self.sheet
    }

    pub fn turned_to(&self, sheet: usize) -> Result<Self, BadList> {
        Self::of_sheet(self.sheets.clone(), sheet)
    }

    /// The start of a cell, by the row of a [`ProposedName`].
    pub fn cell(&self, row: usize, place: usize) -> String {
        excerpt(&self.rows[row].cell(place).replace('\n', " "))
    }

    /// The columns that make a name, in the order to join them. A guess if there are `doubts`.
    pub fn name_columns(&self) -> &[usize] {
        &self.layout.name_columns
    }

    fn likeliest_columns(&self) -> NameColumns {
        NameColumns { places: self.name_columns().to_vec(), are_apart: false }
    }

    /// Whether a column gives each pupil's class.
    pub fn has_classes(&self) -> bool {
        self.layout.class_column.is_some()
    }

    /// The columns among which the user has to choose. Empty when the list leaves no doubt.
    pub fn doubts(&self) -> Vec<Column> {
        self.columns().into_iter().filter(|it| self.layout.doubts.contains(&it.place)).collect()
    }

    /// Every column that holds something.
    pub fn columns(&self) -> Vec<Column> {
        let rows = &self.rows[self.layout.heading_row.unwrap_or(self.layout.first_row)..];
        let column = |place: usize| {
            let cells = rows.iter().map(|row| row.cell(place)).filter(|cell| !cell.is_empty());
            Column { place, sample: excerpt(&Vec::from_iter(cells.take(2)).join(", ")) }
        };
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        (0..width).map(column).filter(|column| !column.sample.is_empty()).collect()
    }
}

fn is_markup(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["<?xml", "<html", "<table", "<tr>", "<td>", "</"].iter().any(|tag| text.contains(tag))
        && (text.trim_start().starts_with('<') || text.contains("</t"))
}

fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
