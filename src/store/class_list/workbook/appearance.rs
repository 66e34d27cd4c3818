//! Which rows a sheet hides and which cells it merges, where calamine does not say. Each function
//! gives the sheets in the workbook's order.

use std::io::{Cursor, Read};
use std::ops::Range;

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};

use super::{BadList, Parts};

#[derive(Clone, Default)]
pub struct Appearance {
    /// From 0, and in order. A filter hides rows in the same way.
    hidden_rows: Vec<Range<usize>>,
    pub merged: Vec<Dimensions>,
}

impl Appearance {
    pub fn hides(&self, row: usize) -> bool {
        let at = self.hidden_rows.partition_point(|rows| rows.end <= row);
        self.hidden_rows.get(at).is_some_and(|rows| rows.contains(&row))
    }
}

/// Calls `visit` with each element's name, its opening tag, and how many bytes have been read since
/// the last call. It goes as far as the XML is sound.
fn for_each_element(xml: &[u8], mut visit: impl FnMut(&str, &BytesStart, u64)) {
    let text = String::from_utf8_lossy(xml);
    let mut reader = quick_xml::Reader::from_str(&text);
    let mut read = 0;
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                let before = std::mem::replace(&mut read, reader.buffer_position());
                visit(tag.local_name().as_ref(), &tag, read - before);
            }
            Ok(Event::Eof) | Err(_) => return,
            Ok(_) => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut all = tag.attributes();
    let found = all.with_checks(false).flatten().find(|it| it.key.local_name().as_ref() == name)?;
    Some(found.value.into_owned())
}

pub fn of_xlsx(parts: &Parts) -> Vec<Appearance> {
    let part = |end: &str| {
        let found = parts.iter().find(|(path, _)| path.ends_with(end.trim_start_matches('/')));
        found.map_or(&[][..], |(_, bytes)| bytes)
    };
    let mut paths = std::collections::BTreeMap::new();
    for_each_element(part("workbook.xml.rels"), |_, tag, _| {
        paths.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
    });
    let mut sheets = Vec::new();
    for_each_element(part("workbook.xml"), |name, tag, _| {
        if name == "sheet" {
            let path = attribute(tag, "id").and_then(|id| paths.remove(&id));
            sheets.push(path.map(|path| of_xlsx_sheet(part(&path))).unwrap_or_default());
        }
    });
    sheets
}

fn of_xlsx_sheet(xml: &[u8]) -> Appearance {
    let (mut appearance, mut line) = (Appearance::default(), 0_usize);
    for_each_element(xml, |name, tag, _| {
        if name == "row" {
            let given = attribute(tag, "r").and_then(|number| number.parse().ok());
            line = given.unwrap_or(line.saturating_add(1));
            let is_flat = attribute(tag, "ht").is_some_and(|height| height.parse() == Ok(0.0));
            if is_flat || attribute(tag, "hidden").is_some_and(|it| it == "1" || it == "true") {
                appearance.hidden_rows.push(line.saturating_sub(1)..line);
            }
        }
    });
    appearance
}

// An `.xls` is a series of records: a kind and a length of two bytes each, then the data.
const BEGIN: u16 = 0x0809;
const END: u16 = 0x000a;
const PASSWORD: u16 = 0x002f;
const SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
const MERGED_CELLS: u16 = 0x00e5;
/// In a row's flags.
const HIDDEN: u8 = 0x20;

/// calamine must not be given a file that this refuses. It trusts the number of merged cells that a
/// record declares, and would panic; and it reads on past the older kind of password.
pub fn of_xls(bytes: &[u8]) -> Result<Vec<Appearance>, BadList> {
    let stream = workbook_stream(bytes).ok_or(BadList::Document)?;
    let sheet = |data: &[u8]| {
        let start = u32::from_le_bytes(*data.first_chunk()?) as usize;
        of_xls_sheet(stream.get(start..)?)
    };
    let mut sheets = Vec::new();
    for (kind, data) in records(&stream) {
        match kind {
            PASSWORD => return Err(BadList::Password),
            SHEET => sheets.push(sheet(data).ok_or(BadList::Document)?),
            END => break,
            _ => {}
        }
    }
    Ok(sheets)
}

fn workbook_stream(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut container = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let name = if container.exists("Workbook") { "Workbook" } else { "Book" };
    let mut stream = Vec::new();
    container.open_stream(name).ok()?.take(bytes.len() as u64).read_to_end(&mut stream).ok()?;
    Some(stream)
}

fn of_xls_sheet(stream: &[u8]) -> Option<Appearance> {
    let mut appearance = Appearance::default();
    // A chart has its own beginning and end, inside its sheet's.
    let mut depth = 0;
    for (kind, data) in records(stream) {
        let number = |at: usize| Some(u16::from_le_bytes(*data.get(2 * at..)?.first_chunk()?));
        match kind {
            BEGIN => depth += 1,
            END if depth <= 1 => break,
            END => depth -= 1,
            ROW if data.get(12)? & HIDDEN != 0 => {
                let row = usize::from(number(0)?);
                appearance.hidden_rows.push(row..row + 1);
            }
            MERGED_CELLS => {
                for at in 0..usize::from(number(0)?) {
                    let edge = |edge: usize| number(1 + 4 * at + edge).map(u32::from);
                    let (start, end) = ((edge(0)?, edge(2)?), (edge(1)?, edge(3)?));
                    appearance.merged.push(Dimensions { start, end });
                }
            }
            _ => {}
        }
    }
    Some(appearance)
}

/// The kind and the data of each record, as far as they are whole.
fn records(mut rest: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (&[kind_low, kind_high, length_low, length_high], after) = rest.split_first_chunk()?;
        let data;
        (data, rest) =
            after.split_at_checked(u16::from_le_bytes([length_low, length_high]).into())?;
        Some((u16::from_le_bytes([kind_low, kind_high]), data))
    })
}

/// What an `.ods` unpacks to: it can say that a row or a cell is repeated a million times.
#[derive(Default)]
pub struct OdsSize {
    pub cells: f64,
    pub bytes: f64,
}

pub fn of_ods(content: &[u8]) -> (Vec<Appearance>, OdsSize) {
    let count = |tag: &BytesStart, name| {
        attribute(tag, name).map_or(1, |value| value.parse::<u32>().unwrap_or(u32::MAX))
    };
    let (mut sheets, mut size) = (Vec::<Appearance>::new(), OdsSize::default());
    // The rows and the columns of the latest element, and how far the sheet's values reach.
    let (mut rows, mut columns, mut area, mut width) = (0..0_u32, 0..0_u32, 0.0, 0);
    // How many copies the latest cell stands for, if it holds something.
    let mut copies = 0.0;
    for_each_element(content, |name, tag, bytes| {
        size.bytes += bytes as f64 * copies;
        match (name, sheets.last_mut()) {
            ("table", _) => {
                sheets.push(Appearance::default());
                (rows, area, width) = (0..0, 0.0, 0);
            }
            ("table-row", Some(sheet)) => {
                rows = rows.end..rows.end.saturating_add(count(tag, "number-rows-repeated"));
                columns = 0..0;
                if attribute(tag, "visibility").is_some_and(|it| it != "visible") {
                    sheet.hidden_rows.push(rows.start as usize..rows.end as usize);
                }
            }
            ("table-cell" | "covered-table-cell", Some(sheet)) => {
                columns =
                    columns.end..columns.end.saturating_add(count(tag, "number-columns-repeated"));
                let last =
                    |first: u32, span| first.saturating_add(count(tag, span).saturating_sub(1));
                let start = (rows.start, columns.start);
                let end =
                    (last(start.0, "number-rows-spanned"), last(start.1, "number-columns-spanned"));
                sheet.merged.extend((start != end).then_some(Dimensions { start, end }));
                copies = 0.0;
                if ["value-type", "value", "formula"].iter().any(|it| attribute(tag, it).is_some())
                {
                    copies = rows.len() as f64 * columns.len() as f64;
                    size.bytes += tag.len() as f64 * copies;
                    width = width.max(columns.end);
                    let wider = f64::from(rows.end) * f64::from(width);
                    size.cells += wider - std::mem::replace(&mut area, wider);
                }
            }
            _ => {}
        }
    });
    (sheets, size)
}
