//! Class lists as teachers have them: a name a line, or a table saved as text by a spreadsheet.

mod columns;
mod headings;
mod rows;

use std::collections::{BTreeMap, HashMap};

use columns::ListLayout;

use super::{DiskError, NotOpened, cells, encoding};
use crate::rules::{BadName, PlayerName};

pub const MOST_LIST_BYTES: usize = 1 << 20;
const MOST_ROWS: usize = 10_000;
/// How far down the headings may be, in rows that are not empty.
const MOST_TITLE_ROWS: usize = 30;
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
    /// A spreadsheet's own format.
    Workbook,
    NotText,
    Empty,
}

/// A list cut into rows and columns.
#[derive(Clone, Debug)]
pub struct ClassList {
    rows: Vec<ListRow>,
    layout: ListLayout,
}

/// A row with something in it.
#[derive(Clone, Debug)]
pub struct ListRow {
    /// The line of the text on which the row starts, from 1.
    line: usize,
    cells: Vec<String>,
}

impl ListRow {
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

/// What a list gives, in the order of its lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListedNames {
    pub names: Vec<PlayerName>,
    pub first_names: FirstNames,
    pub left_out: Vec<LeftOut>,
}

/// The first name of each player whose list has one apart from the surname.
pub type FirstNames = BTreeMap<PlayerName, PlayerName>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    /// The line's number, from 1.
    pub line: usize,
    pub excerpt: String,
    pub why: Omission,
}

/// Why a line gives no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    /// A title above the list, or a total in it.
    Caption,
    BadName(BadName),
    /// Some letter did not survive an earlier change of encoding.
    LostLetter,
    SameAs {
        line: usize,
    },
}

impl ClassList {
    /// From the start of a file: one byte more than [`MOST_LIST_BYTES`] tells that it is too big.
    pub fn from_file(start: Result<Vec<u8>, NotOpened>) -> Result<Self, BadList> {
        match start {
            Ok(bytes) => Self::decode(&bytes),
            Err(NotOpened::Missing) => Err(BadList::Missing),
            Err(NotOpened::Folder) => Err(BadList::Folder),
            Err(NotOpened::Disk(why)) => Err(BadList::Unreadable(why)),
        }
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, BadList> {
        if starts_with_any(bytes, &[b"PK\x03\x04", b"\xd0\xcf\x11\xe0"]) {
            return Err(BadList::Workbook);
        }
        if bytes.len() > MOST_LIST_BYTES {
            return Err(BadList::TooBig);
        }
        if starts_with_any(bytes, &[b"%PDF-", b"{\\rtf"]) {
            return Err(BadList::NotText);
        }
        let text = encoding::decode_names(bytes).map_err(|_| BadList::NotText)?;
        // Web sites offer such pages as `.xls` files.
        let markup: [&[u8]; 4] = [b"<?xml", b"<!doctype", b"<html", b"<table"];
        if starts_with_any(text.trim_start().as_bytes(), &markup) {
            return Err(BadList::Workbook);
        }
        let rows = rows::split(&text);
        let layout = ListLayout::of(&rows);
        match rows.len() - layout.first_row {
            0 => Err(BadList::Empty),
            1..=MOST_ROWS => Ok(Self { rows, layout }),
            _ => Err(BadList::TooManyRows),
        }
    }

    /// The columns that make a name, in the order to join them. A guess if there are `doubts`.
    pub fn name_columns(&self) -> &[usize] {
        &self.layout.name_columns
    }

    /// The columns among which the user has to choose. Empty when the list leaves no doubt.
    pub fn doubts(&self) -> Vec<Column> {
        let rows = &self.rows[self.layout.heading_row.unwrap_or(self.layout.first_row)..];
        let column = |&place: &usize| {
            let cells = rows.iter().map(|row| row.cell(place)).filter(|cell| !cell.is_empty());
            Column { place, sample: excerpt(&Vec::from_iter(cells.take(2)).join(", ")) }
        };
        self.layout.doubts.iter().map(column).collect()
    }

    /// The names that these columns make, each once.
    pub fn read(&self, columns: &[usize]) -> ListedNames {
        let headings = self.layout.heading_row.map(|at| &self.rows[at].cells);
        let mut reading = ListedNames::default();
        let mut first_lines = HashMap::new();
        for (at, row) in self.rows.iter().enumerate() {
            // A list of several pages repeats its headings.
            if Some(&row.cells) == headings {
                continue;
            }
            let parts = columns.iter().map(|&place| self.layout.name_part(row, place));
            let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
            let text = parts.join(" ");
            let is_caption = at < self.layout.first_row
                || headings::is_total(row, &parts)
                || headings::is_ruled(row);
            let name = if is_caption {
                Err(Omission::Caption)
            } else {
                parse_name(&text).and_then(|name| match first_lines.get(&name) {
                    Some(&line) => Err(Omission::SameAs { line }),
                    None => Ok(name),
                })
            };
            match name {
                Ok(name) => {
                    first_lines.insert(name.clone(), row.line);
                    let column = self
                        .layout
                        .first_names
                        .filter(|it| parts.len() > 1 && columns.contains(it));
                    let first =
                        column.and_then(|it| parse_name(self.layout.name_part(row, it)).ok());
                    reading.first_names.extend(first.map(|first| (name.clone(), first)));
                    reading.names.push(name);
                }
                Err(why) => {
                    let shows_row = text.is_empty() || why == Omission::Caption;
                    let shown = if shows_row { row.filled().next().unwrap_or("") } else { &text };
                    reading.left_out.push(LeftOut { line: row.line, excerpt: excerpt(shown), why });
                }
            }
        }
        reading
    }
}

fn parse_name(text: &str) -> Result<PlayerName, Omission> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Omission::LostLetter);
    }
    // A cell may have been wrapped over two lines.
    cells::unguarded(text).replace('\n', " ").parse().map_err(Omission::BadName)
}

fn starts_with_any(bytes: &[u8], starts: &[&[u8]]) -> bool {
    starts
        .iter()
        .any(|start| bytes.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start)))
}

fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
