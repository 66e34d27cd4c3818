//! Cutting a list's text into rows and cells, whichever separator it has.

use super::{ListRow, MOST_ROWS, MOST_TITLE_ROWS, headings};

/// Of two separators that fit as well, the earlier is taken: names hold commas more often than tabs.
const SEPARATORS: [u8; 4] = *b"\t;,|";
/// Decoded text never holds this byte, so cutting at it leaves each line whole.
const NO_SEPARATOR: u8 = 0;
pub const MOST_COLUMNS: usize = 256;
/// Enough rows to tell that a list is too long, however many titles are above it.
pub const MOST_ROWS_READ: usize = MOST_TITLE_ROWS + MOST_ROWS + 1;

/// The last two are what Word's own bullets become when they are pasted.
const BULLETS: &str = "-–—*•·◦‣▪▫■□●○☐☑☒✓✔→►➢\u{f0b7}\u{f0a7}";

pub fn split(text: &str) -> Vec<ListRow> {
    // Excel's way for a file to name its separator.
    if let [b's', b'e', b'p', b'=', separator, b'\n', ..] = text.as_bytes() {
        return split_at(text, *separator).into_iter().skip(1).collect();
    }
    let used = SEPARATORS.into_iter().filter(|separator| text.as_bytes().contains(separator));
    let tables = used.rev().map(|separator| (separator, split_at(text, separator)));
    let rated = tables.filter_map(|(separator, rows)| Some((fitness(separator, &rows)?, rows)));
    match rated.max_by_key(|(fitness, _)| *fitness) {
        Some((_, rows)) => rows,
        None => split_at(text, NO_SEPARATOR),
    }
}

/// How well a separator cut these rows: whether it gave headings, then how many rows it cut.
/// `None` when it is only punctuation in a few lines.
fn fitness(separator: u8, rows: &[ListRow]) -> Option<(bool, usize)> {
    let heading_cells = headings::find(rows).map(|at| rows[at].cells.len());
    let has_headings = heading_cells.is_some_and(|count| count > 1);
    let is_one_column = heading_cells.is_some() && !has_headings;
    let cut = rows.iter().filter(|row| row.cells.len() > 1).count();
    // Under a lone heading, `Martin, Léa` is one name.
    let cuts_most = 2 * cut >= rows.len() && !(is_one_column && separator == b',');
    (has_headings || cuts_most || separator == b'\t').then_some((has_headings, cut))
}

fn split_at(text: &str, separator: u8) -> Vec<ListRow> {
    if separator == NO_SEPARATOR {
        return read(text, separator, false);
    }
    let rows = read(text, separator, true);
    // A quote that is never closed would swallow every line after it.
    let spans_lines = rows.iter().flat_map(ListRow::filled).any(|cell| cell.contains('\n'));
    let has_lone_quote = text.matches('"').count() % 2 == 1;
    if spans_lines && has_lone_quote { read(text, separator, false) } else { rows }
}

fn read(text: &str, separator: u8, obeys_quotes: bool) -> Vec<ListRow> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quoting(obeys_quotes)
        .from_reader(text.as_bytes());
    let rows = reader.records().flatten().filter_map(|record| {
        // A record's position is that of the blank lines before it.
        let position = record.position()?;
        let from_there = text.as_bytes().get(position.byte() as usize..)?;
        let blank_lines = from_there.iter().take_while(|&&byte| byte == b'\n').count();
        // The reader leaves the quotes of a cell that starts with a space.
        let tidy = |cell: &str| match obeys_quotes && !cell.starts_with(' ') {
            true => cell.trim().to_owned(),
            false => unquoted(cell.trim()),
        };
        let cells = record.iter().take(MOST_COLUMNS).map(tidy).collect();
        Some(ListRow::new(position.line() as usize + blank_lines, cells))
    });
    let is_bare = |cell: &str| cell.bytes().all(|byte| SEPARATORS.contains(&byte));
    let has_text = |row: &ListRow| match separator {
        NO_SEPARATOR => !row.filled().all(is_bare),
        _ => row.filled().next().is_some(),
    };
    rows.filter(has_text).take(MOST_ROWS_READ).collect()
}

/// Takes `1. `, `2)` or `• ` off the rows of a list in which most have one.
pub fn strip_bullets(rows: &mut [ListRow]) {
    let bulleted = rows.iter().filter(|row| after_bullet(row.cell(0)).is_some()).count();
    if bulleted > 1 && 2 * bulleted > rows.len() {
        for row in rows {
            if let Some(rest) = after_bullet(row.cell(0)) {
                row.cells[0] = rest.to_owned();
            }
        }
    }
}

fn after_bullet(cell: &str) -> Option<&str> {
    let after_number = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = (1..=4).contains(&(cell.len() - after_number.len()));
    let rest = match is_numbered {
        true => {
            after_number.trim_start_matches(|c: char| c.is_whitespace() || ".)-–—/:°".contains(c))
        }
        false => cell.trim_start_matches(|c: char| c.is_whitespace() || BULLETS.contains(c)),
    };
    // `5e A` has nothing between its number and its word, and `12/05` has no word.
    let is_set_apart = rest.len() < if is_numbered { after_number.len() } else { cell.len() };
    (is_set_apart && rest.starts_with(char::is_alphabetic)).then_some(rest)
}

fn unquoted(cell: &str) -> String {
    match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) => inside.trim().replace("\"\"", "\""),
        None => cell.to_owned(),
    }
}
