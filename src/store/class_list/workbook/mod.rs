//! The rows of a spreadsheet's own file, `.xlsx`, `.xls` or `.ods`, as the sheet shows them. A small
//! file can unpack to gigabytes, so each kind is measured or limited before calamine holds it whole.

mod appearance;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use appearance::Appearance;
use calamine::{
    Data, Dimensions, Ods, OdsError, Range, Reader, SheetVisible, Xls, XlsOptions, Xlsx, XlsxError,
};

use super::rows::{MOST_COLUMNS, MOST_ROWS_READ};
use super::{BadList, ListRow, Sheet};

/// For the files in the archive, and again for the text of the cells.
const MOST_UNPACKED_BYTES: usize = 32 << 20;
/// With the empty ones that lie among the others.
const MOST_CELLS: usize = 2_000_000;
/// A cell that is merged down further is a label beside a group, and no part of a name.
const TALLEST_MERGE: u32 = 60;

const ZIP_START: &[u8] = b"PK\x03\x04";
const XLS_START: &[u8] = b"\xd0\xcf\x11\xe0";

/// The files of an archive, by their paths.
type Parts = BTreeMap<String, Vec<u8>>;

pub fn is_a_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_START) || bytes.starts_with(XLS_START)
}

/// The visible sheets that hold something.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, BadList> {
    let mut sheets =
        if bytes.starts_with(XLS_START) { xls_sheets(bytes)? } else { archived_sheets(bytes)? };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    Ok(sheets)
}

fn archived_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, BadList> {
    let parts = unpack(bytes)?;
    match parts.get("content.xml") {
        Some(content) => ods_sheets(bytes, content),
        None if parts.contains_key("encrypted-package") => Err(BadList::Password),
        None => xlsx_sheets(bytes, &parts),
    }
}

fn unreadable<E>(_: E) -> BadList {
    BadList::Document
}

/// Unpacks every file of the archive up to the limit, since the sizes that it declares may lie.
fn unpack(bytes: &[u8]) -> Result<Parts, BadList> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let names: Vec<String> = archive.file_names().flatten().map(String::from).collect();
    let (mut room, mut parts) = (MOST_UNPACKED_BYTES, Parts::new());
    for name in names {
        let mut unpacked = Vec::new();
        let file = archive.by_name(&name).map_err(unreadable)?;
        file.take(room as u64 + 1).read_to_end(&mut unpacked).map_err(unreadable)?;
        room = room.checked_sub(unpacked.len()).ok_or(BadList::TooBigUnpacked)?;
        parts.insert(name, unpacked);
    }
    Ok(parts)
}

fn xls_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, BadList> {
    // An `.xlsx` with a password is kept in the container of an `.xls`.
    if let Err(XlsxError::Password) = Xlsx::new(Cursor::new(bytes)) {
        return Err(BadList::Password);
    }
    let appearances = appearance::of_xls(bytes)?;
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(unreadable)?;
    whole_sheets(workbook, &appearances)
}

fn ods_sheets(bytes: &[u8], content: &[u8]) -> Result<Vec<Sheet>, BadList> {
    let (appearances, size) = appearance::of_ods(content);
    if size.cells > MOST_CELLS as f64 || size.bytes > MOST_UNPACKED_BYTES as f64 {
        return Err(BadList::TooBigUnpacked);
    }
    match Ods::new(Cursor::new(bytes)) {
        Err(OdsError::Password) => Err(BadList::Password),
        opened => whole_sheets(opened.map_err(unreadable)?, &appearances),
    }
}

/// One cell in a far corner would make the whole range huge, so cells are taken one by one.
fn xlsx_sheets(bytes: &[u8], parts: &Parts) -> Result<Vec<Sheet>, BadList> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (appearances, mut cells) = (appearance::of_xlsx(parts), Cells::default());
    for (at, name) in visible_sheets(&workbook) {
        // A sheet may be a chart.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            cells.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        drop(reader);
        let mut appearance = appearances.get(at).cloned().unwrap_or_default();
        appearance.merged = workbook.merge_cells_by_sheet_name(&name).unwrap_or_default();
        cells.end_sheet(name, &appearance)?;
    }
    Ok(cells.sheets)
}

/// Each with its place among all the sheets.
fn visible_sheets<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<(usize, String)> {
    let all = workbook.sheets_metadata().iter().enumerate();
    let visible = all.filter(|(_, sheet)| sheet.visible == SheetVisible::Visible);
    visible.map(|(at, sheet)| (at, sheet.name.clone())).collect()
}

fn whole_sheets<'a>(
    mut workbook: impl Reader<Cursor<&'a [u8]>>,
    appearances: &[Appearance],
) -> Result<Vec<Sheet>, BadList> {
    let mut cells = Cells::default();
    for (at, name) in visible_sheets(&workbook) {
        let range: Range<Data> = workbook.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.add(top as usize + row, left as usize + column, value)?;
        }
        cells.end_sheet(name, &appearances.get(at).cloned().unwrap_or_default())?;
    }
    Ok(cells.sheets)
}

#[derive(Default)]
struct Cells {
    sheets: Vec<Sheet>,
    /// Of the sheet that is being read.
    rows: Vec<ListRow>,
    bytes: usize,
}

impl Cells {
    /// Rows and columns count from 0, and come in reading order.
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), BadList> {
        let text = as_shown(value);
        if text.is_empty() || column >= MOST_COLUMNS || self.rows.len() > MOST_ROWS_READ {
            return Ok(());
        }
        if self.rows.last().is_none_or(|last| last.line != row + 1) {
            self.rows.push(ListRow::new(row + 1, Vec::new()));
        }
        self.put(self.rows.len() - 1, column, text)
    }

    fn put(&mut self, row: usize, column: usize, text: String) -> Result<(), BadList> {
        let cells = &mut self.rows[row].cells;
        let added = (column + 1).saturating_sub(cells.len());
        self.bytes += text.len() + added * size_of::<String>();
        if self.bytes > MOST_UNPACKED_BYTES {
            return Err(BadList::TooBigUnpacked);
        }
        cells.resize(cells.len() + added, String::new());
        cells[column] = text;
        Ok(())
    }

    fn end_sheet(&mut self, name: String, appearance: &Appearance) -> Result<(), BadList> {
        for &merged in &appearance.merged {
            self.spread(merged)?;
        }
        for row in &mut self.rows {
            row.is_hidden = appearance.hides(row.line - 1);
        }
        self.sheets.push(Sheet { name, rows: std::mem::take(&mut self.rows) });
        Ok(())
    }

    /// A cell that is merged downwards belongs to each of its rows, as a surname does to twins.
    fn spread(&mut self, Dimensions { start, end }: Dimensions) -> Result<(), BadList> {
        let (top, column) = (start.0 as usize + 1, start.1 as usize);
        let Ok(first) = self.rows.binary_search_by_key(&top, |row| row.line) else { return Ok(()) };
        let text = self.rows[first].cell(column).to_owned();
        if text.is_empty() {
            return Ok(());
        }
        self.rows[first].is_a_band |= end.1 > start.1 && self.rows[first].filled().count() == 1;
        let bottom = top + end.0.saturating_sub(start.0).min(TALLEST_MERGE) as usize;
        for at in first + 1..self.rows.partition_point(|row| row.line <= bottom) {
            self.rows[at].merged_from_above.push(column);
            self.put(at, column, text.clone())?;
        }
        Ok(())
    }
}

fn as_shown(value: &Data) -> String {
    match value {
        Data::DateTime(date) if date.is_datetime() => match date.to_ymd_hms_milli() {
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
            }
        },
        _ => value.to_string().replace("\r\n", "\n").trim().to_owned(),
    }
}
