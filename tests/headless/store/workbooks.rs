//! Workbooks: their sheets, and the limits on what they unpack to.

use std::io::{Cursor, Write};

use rand::RngExt;
use xo_nim::store::{BadList, ClassList};
use zip::write::SimpleFileOptions;

use crate::support::{dice, in_project, proposals, ticked_names};

fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// An `.ods` whose sheets have these names and rows.
fn ods(sheets: &[(&str, String)]) -> Vec<u8> {
    let table = |(name, rows): &(&str, String)| {
        format!(r#"<table:table table:name="{name}">{rows}</table:table>"#)
    };
    let content = format!(
        "<office:spreadsheet>{}</office:spreadsheet>",
        String::from_iter(sheets.iter().map(table))
    );
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

fn row(text: &str, times: u32) -> String {
    let cell = format!(
        r#"<table:table-cell office:value-type="string" table:number-columns-repeated="{times}">"#
    );
    let row = format!(r#"<table:table-row table:number-rows-repeated="{times}">"#);
    format!("{row}{cell}<text:p>{text}</text:p></table:table-cell></table:table-row>")
}

fn case(file: &str) -> Vec<u8> {
    std::fs::read(in_project("tests/cases").join(file)).unwrap()
}

#[test]
fn each_sheet_is_a_list() {
    let list = ClassList::decode(&ods(&[
        ("5A", row("Léa", 1)),
        ("Empty", String::new()),
        ("5B", row("Noé", 1)),
    ]))
    .unwrap();
    assert_eq!(list.sheets(), ["5A", "5B"]);
    assert_eq!(
        [ticked_names(&list), ticked_names(&list.turned_to(1).unwrap())],
        [["Léa"], ["Noé"]]
    );
}

#[test]
fn the_old_format_of_excel_is_read() {
    let list = ClassList::decode(&case("class-lists/excel-97.xls")).unwrap();
    assert_eq!(ticked_names(&list), ["Léa Martin", "Noé Le Gall"]);
}

#[test]
fn a_small_file_that_unpacks_to_too_much_is_refused() {
    let spaces = archive(&[("xl/sharedStrings.xml", &" ".repeat(33 << 20))]);
    for bytes in [spaces, ods(&[("5A", row("Léa", 10_000))])] {
        assert_eq!(ClassList::decode(&bytes).err(), Some(BadList::TooBigUnpacked));
    }
}

#[test]
fn a_damaged_workbook_is_read_or_refused() {
    let dice = &mut dice(1);
    for file in [
        "class-lists/excel-97.xls",
        "school-lists/workbook.ods",
        "school-lists/ecoledirecte-marks.xlsx",
    ] {
        let (whole, mut refused) = (case(file), 0);
        for _ in 0..200 {
            let mut bytes = whole.clone();
            for _ in 0..8 {
                bytes[dice.random_range(8..whole.len())] = dice.random();
            }
            refused += usize::from(ClassList::decode(&bytes).map(|it| ticked_names(&it)).is_err());
        }
        assert!(refused > 0, "{file}");
    }
}

#[test]
fn an_xls_that_declares_more_merged_cells_than_it_holds_is_refused() {
    let mut bytes = case("class-lists/as-shown.xls");
    // The record's kind, its length, and its two ranges.
    let record = bytes.windows(6).position(|it| it == [0xe5, 0, 18, 0, 2, 0]).unwrap();
    bytes[record + 4] = 3;
    assert_eq!(ClassList::decode(&bytes).err(), Some(BadList::Document));
}

#[test]
fn an_xls_with_the_older_kind_of_password_is_refused_for_its_password() {
    let mut bytes = case("class-lists/password.xls");
    // The record's kind, its length, and its kind of cipher.
    let record = bytes.windows(6).position(|it| it == [0x2f, 0, 54, 0, 1, 0]).unwrap();
    bytes[record + 4] = 0;
    assert_eq!(ClassList::decode(&bytes).err(), Some(BadList::Password));
}

/// LibreOffice saved one workbook in each format. A sheet of instructions comes first. The list has a
/// hidden row, a filtered one, a band, a surname merged over twins, an error and an average, and its
/// columns have a conditional format.
#[test]
fn a_workbook_gives_the_children_that_it_shows_in_each_format() {
    for format in ["xlsx", "xls", "ods"] {
        let list = ClassList::decode(&case(&format!("class-lists/as-shown.{format}"))).unwrap();
        let children = ["Léa Martin", "Noé Le Gall", "Zoé Le Gall", "Tom Roux"];
        assert_eq!(ticked_names(&list), children, "{format}");
        let taken = Vec::from_iter(proposals(&list).into_iter().filter(|it| !it.is_left_out()));
        let classes = taken.iter().map(|it| it.class.as_ref().unwrap().to_string());
        assert_eq!(Vec::from_iter(classes), ["5A", "5A", "5A", "5B"], "{format}");
        assert_eq!(list.cell(taken[0].row, 3), "2013-01-01", "{format}");

        let locked = case(&format!("class-lists/password.{format}"));
        assert_eq!(ClassList::decode(&locked).err(), Some(BadList::Password), "{format}");
    }
}
