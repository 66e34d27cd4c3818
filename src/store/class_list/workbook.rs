//! The rows of a spreadsheet's own file: `.xlsx`, `.xls` or `.ods`. A small file can unpack to
//! gigabytes, so each kind is measured or limited before calamine holds it whole.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Range, Reader, SheetVisible, Xls, XlsOptions, Xlsx};

use super::rows::{MOST_COLUMNS, MOST_ROWS_READ};
use super::{BadList, ListRow, Sheet};

/// For the files in the archive, and again for the text of the cells.
const MOST_UNPACKED_BYTES: usize = 32 << 20;
/// With the empty ones that lie among the others.
const MOST_CELLS: usize = 2_000_000;

pub const ZIP_START: &[u8] = b"PK\x03\x04";
pub const XLS_START: &[u8] = b"\xd0\xcf\x11\xe0";

/// The visible sheets that hold something.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, BadList> {
    // calamine trusts some of the sizes that a damaged file gives.
    let read = std::panic::catch_unwind(|| match bytes.starts_with(XLS_START) {
        true => {
            let mut options = XlsOptions::default();
            options.max_cells = MOST_CELLS;
            whole_sheets(Xls::new_with_options(Cursor::new(bytes), options).map_err(unreadable)?)
        }
        false => match unpacked_ods_content(bytes)? {
            Some(content) if is_too_large(&content) => Err(BadList::TooBigUnpacked),
            Some(_) => whole_sheets(Ods::new(Cursor::new(bytes)).map_err(unreadable)?),
            None => streamed_sheets(Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?),
        },
    });
    let mut sheets = read.map_err(unreadable)??;
    sheets.retain(|sheet| !sheet.rows.is_empty());
    Ok(sheets)
}

fn unreadable<E>(_: E) -> BadList {
    BadList::Document
}

/// Unpacks every file of the archive up to the limit, since the sizes that it declares may lie.
/// Gives the cells' XML if it is an `.ods`.
fn unpacked_ods_content(bytes: &[u8]) -> Result<Option<String>, BadList> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let content_at = archive.index_for_name("content.xml");
    let (mut room, mut content) = (MOST_UNPACKED_BYTES, None);
    for at in 0..archive.len() {
        let mut unpacked = Vec::new();
        let file = archive.by_index(at).map_err(unreadable)?;
        file.take(room as u64 + 1).read_to_end(&mut unpacked).map_err(unreadable)?;
        room = room.checked_sub(unpacked.len()).ok_or(BadList::TooBigUnpacked)?;
        if Some(at) == content_at {
            content = Some(String::from_utf8_lossy(&unpacked).into_owned());
        }
    }
    Ok(content)
}

/// An `.ods` can say that a row or a cell is repeated a million times.
fn is_too_large(content: &str) -> bool {
    let repeats = |element: &str, attribute: &str| {
        let tag = element.split('>').next().unwrap_or_default();
        let value = tag.split_once(attribute).and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
        value.map_or(1.0, |value| value.parse::<f64>().unwrap_or(f64::INFINITY))
    };
    let (mut cells, mut bytes) = (0.0, 0.0);
    for table in content.split("<table:table ") {
        let (mut rows, mut height, mut width) = (0.0, 0.0, 0.0_f64);
        for row in table.split("<table:table-row").skip(1) {
            let (times, mut columns) = (repeats(row, "number-rows-repeated"), 0.0);
            rows += times;
            for cell in row.split("table-cell ").skip(1) {
                let across = repeats(cell, "number-columns-repeated");
                columns += across;
                if cell.contains("office:value")
                    || cell.contains("formula")
                    || cell.contains("<text:")
                {
                    (height, width) = (rows, width.max(columns));
                    bytes += cell.len() as f64 * across * times;
                }
            }
        }
        cells += height * width;
    }
    cells > MOST_CELLS as f64 || bytes > MOST_UNPACKED_BYTES as f64
}

fn visible_names<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let visible =
        workbook.sheets_metadata().iter().filter(|it| it.visible == SheetVisible::Visible);
    visible.map(|sheet| sheet.name.clone()).collect()
}

fn whole_sheets<'a>(mut workbook: impl Reader<Cursor<&'a [u8]>>) -> Result<Vec<Sheet>, BadList> {
    let mut cells = Cells::default();
    for name in visible_names(&workbook) {
        let range: Range<Data> = workbook.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        cells.begin(name);
        for (row, column, value) in range.used_cells() {
            cells.add(top as usize + row, left as usize + column, value)?;
        }
    }
    Ok(cells.sheets)
}

/// One cell in a far corner would make the whole range huge, so cells are taken one by one.
fn streamed_sheets(mut workbook: Xlsx<Cursor<&[u8]>>) -> Result<Vec<Sheet>, BadList> {
    let mut cells = Cells::default();
    for name in visible_names(&workbook) {
        // A sheet may be a chart.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        cells.begin(name);
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            cells.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    }
    Ok(cells.sheets)
}

#[derive(Default)]
struct Cells {
    sheets: Vec<Sheet>,
    bytes: usize,
}

impl Cells {
    fn begin(&mut self, name: String) {
        self.sheets.push(Sheet { name, rows: Vec::new() });
    }

    /// Rows and columns count from 0, and come in reading order.
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), BadList> {
        let text = value.to_string().replace("\r\n", "\n").trim().to_owned();
        let Some(Sheet { rows, .. }) = self.sheets.last_mut() else { return Ok(()) };
        if text.is_empty() || column >= MOST_COLUMNS || rows.len() > MOST_ROWS_READ {
            return Ok(());
        }
        if rows.last().is_none_or(|last| last.line != row + 1) {
            rows.push(ListRow { line: row + 1, cells: Vec::new() });
        }
        let Some(ListRow { cells, .. }) = rows.last_mut() else { return Ok(()) };
        let added = (column + 1).saturating_sub(cells.len());
        self.bytes += text.len() + added * size_of::<String>();
        if self.bytes > MOST_UNPACKED_BYTES {
            return Err(BadList::TooBigUnpacked);
        }
        cells.resize(cells.len() + added, String::new());
        cells[column] = text;
        Ok(())
    }
}
