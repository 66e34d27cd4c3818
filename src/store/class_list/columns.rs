//! Where a list's names are: by its headings if it has some, else by what its cells look like.

use std::collections::HashSet;

use super::headings::{self, ColumnHeading};
use super::wording::Wording;
use super::{ListRow, MOST_TITLE_ROWS};

const MOST_IN_A_CATEGORY: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct ListLayout {
    pub heading_row: Option<usize>,
    /// The first row after the titles and the headings.
    pub first_row: usize,
    pub name_columns: Vec<usize>,
    /// The column that is headed as the first names.
    pub first_names: Option<usize>,
    /// The columns to choose from, when `name_columns` is a guess.
    pub doubts: Vec<usize>,
    pub class_column: Option<usize>,
    /// The columns that tell namesakes apart.
    pub identity_columns: Vec<usize>,
    /// A column of official names, and the column of usual names that stands in for it.
    usual: Vec<(usize, usize)>,
}

impl ListLayout {
    pub fn of(rows: &[ListRow]) -> Self {
        match headings::find(rows) {
            Some(at) => Self::by_headings(rows, at),
            None => Self::by_contents(rows),
        }
    }

    pub fn name_part<'a>(&self, row: &'a ListRow, place: usize) -> &'a str {
        let usual = self.usual.iter().find(|(official, _)| *official == place);
        let usual = usual.map(|&(_, usual)| row.cell(usual)).filter(|cell| !cell.is_empty());
        usual.unwrap_or(row.cell(place))
    }

    /// Whether what passed for the headings is a pupil, by these columns: `Julia,Child`.
    pub fn is_headed_by_a_pupil(&self, rows: &[ListRow], columns: &[usize]) -> bool {
        let Some(row) = self.heading_row.map(|at| &rows[at]) else { return false };
        let headings: Vec<_> =
            columns.iter().filter_map(|&it| ColumnHeading::of(row.cell(it))).collect();
        columns.len() > 1 && headings == [ColumnHeading::Whole] && !self.doubts.is_empty()
    }

    fn by_headings(rows: &[ListRow], at: usize) -> Self {
        use ColumnHeading::{First, Last, Name, UsualFirst, UsualLast, Whole};
        let mut headed = ColumnHeading::all(&rows[at]);
        // `Élève` may head the pupils' numbers.
        let has_letters =
            |&(place, _): &(usize, ColumnHeading)| cells(&rows[at + 1..], place).any(has_letter);
        if headed.iter().any(has_letters) {
            headed.retain(has_letters);
        }
        let place = |wanted| headed.iter().find(|(_, it)| *it == wanted).map(|&(place, _)| place);
        let first = place(First).or(place(UsualFirst));
        let last = place(Last).or(first.and(place(Name))).or(place(UsualLast));
        let (name_columns, is_sure) = match (first, last, place(Name), place(Whole)) {
            (Some(first), Some(last), ..) => (vec![first, last], true),
            (None, Some(last), Some(name), None) if place(Last).is_some() => {
                (vec![name, last], true)
            }
            (first, _, name, Some(whole)) => (vec![whole], first.is_none() && name.is_none()),
            (first, last, name, None) => (Vec::from_iter(first.or(name).or(last)), true),
        };
        // A heading comes twice when the parents' names follow the pupil's.
        let is_repeated = |&(at, heading): &(usize, ColumnHeading)| {
            place(heading).is_some_and(|first| first != at && name_columns.contains(&first))
        };
        let is_sure = is_sure && !headed.iter().any(is_repeated);
        let body = &rows[at + 1..];
        let mut unknown = columns_mostly(body, looks_like_a_name);
        unknown
            .retain(|&it| headed.iter().all(|&(place, _)| place != it) && !is_a_category(body, it));
        // The heading of one half of the names may have gone unrecognised.
        match name_columns[..] {
            [only] if !has_whole_names(body, only) => {}
            [_, _] if place(Last).is_none() => {
                unknown.retain(|&it| headings::is_some_name(rows[at].cell(it)))
            }
            _ => unknown.clear(),
        }
        let mut doubts = Vec::new();
        if !is_sure || !unknown.is_empty() {
            doubts.extend(headed.iter().map(|it| it.0).chain(unknown));
            doubts.sort_unstable();
        }
        let usual = [first.zip(place(UsualFirst)), last.zip(place(UsualLast))];
        let usual = usual.into_iter().flatten().collect();
        Self {
            heading_row: Some(at),
            first_row: at + 1,
            name_columns,
            first_names: first,
            doubts,
            class_column: columns_headed(&rows[at], headings::heads_classes).pop(),
            identity_columns: columns_headed(&rows[at], headings::heads_identities),
            usual,
        }
    }

    fn by_contents(rows: &[ListRow]) -> Self {
        let titles = count_titles(rows);
        // Headings that are only guessed at count as a title, so the user is told of that line.
        let is_headed = has_unknown_headings(&rows[titles..]);
        let first_row = titles + usize::from(is_headed);
        let body = &rows[first_row..];
        let tests: [fn(&str) -> bool; 3] = [looks_like_a_name, has_letter, |_| true];
        let mut found = tests.into_iter().map(|test| columns_mostly(body, test));
        let candidates = found.find(|columns| !columns.is_empty()).unwrap_or_default();

        let varied = candidates.iter().copied().filter(|&place| !is_a_category(body, place));
        let mut name_columns: Vec<usize> = varied.take(2).collect();
        if name_columns.is_empty() {
            name_columns.extend(candidates.first());
        }
        // A list may be set in two columns to save paper.
        let is_side_by_side = candidates.iter().all(|&place| has_whole_names(body, place))
            || are_uneven(body, &candidates);
        let is_sure =
            candidates.len() < 2 || (name_columns == candidates && !is_headed && !is_side_by_side);
        let doubts = if is_sure { Vec::new() } else { candidates };
        Self { first_row, name_columns, doubts, ..Self::default() }
    }
}

fn columns_headed(headings: &ListRow, is_wanted: fn(&str) -> bool) -> Vec<usize> {
    (0..headings.cells.len()).filter(|&place| is_wanted(headings.cell(place))).collect()
}

/// The rows above a list with no headings that are worded as titles, or that stand alone over
/// several columns with a gap below.
fn count_titles(rows: &[ListRow]) -> usize {
    let is_title = |pair: &&[ListRow]| {
        let [row, next] = pair else { return false };
        let is_alone = row.filled().count() == 1;
        let is_set_apart = next.line > row.line + 1 && next.filled().count() > 1;
        is_alone && (headings::is_title(row) || is_set_apart)
    };
    rows.windows(2).take(MOST_TITLE_ROWS).take_while(is_title).count()
}

/// Whether one column ends before another, or an empty one lies between them.
fn are_uneven(rows: &[ListRow], places: &[usize]) -> bool {
    let [first, second, ..] = *places else { return false };
    let last_row = |place| {
        rows.iter().rposition(|row| {
            looks_like_a_name(row.cell(place)) && !Wording::of(row.cell(place)).is_a_label
        })
    };
    last_row(first) != last_row(second)
        || (first + 1..second).any(|place| cells(rows, place).next().is_none())
}

/// Whether the first row has a word over a column of numbers or dates, or only labels over names.
fn has_unknown_headings(rows: &[ListRow]) -> bool {
    let [first, below @ ..] = rows else { return false };
    let is_figures =
        |place| cells(below, place).count() > 1 && !cells(below, place).any(has_letter);
    let heads_figures = |place| {
        let cell = first.cell(place);
        looks_like_a_name(cell) && !headings::is_no_mark(cell) && is_figures(place)
    };
    let is_a_label = |cell| {
        let wording = Wording::of(cell);
        wording.is_a_label || wording.is_like_a_label || wording.has_digits
    };
    let heads_names = || {
        first.filled().all(is_a_label) && !below.iter().flat_map(ListRow::filled).all(is_a_label)
    };
    first.filled().count() > 1
        && first.filled().all(has_letter)
        && ((0..first.cells.len()).any(heads_figures) || heads_names())
}

/// The columns where at least half of the filled cells pass `test`.
fn columns_mostly(rows: &[ListRow], test: fn(&str) -> bool) -> Vec<usize> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mostly = |&place: &usize| {
        let passed = cells(rows, place).filter(|cell| test(cell)).count();
        passed > 0 && 2 * passed >= cells(rows, place).count()
    };
    (0..width).filter(mostly).collect()
}

/// Whether most cells of a column have two words or more.
fn has_whole_names(rows: &[ListRow], place: usize) -> bool {
    2 * cells(rows, place).filter(|cell| cell.contains([' ', '\u{a0}'])).count()
        > cells(rows, place).count()
}

/// Whether a column repeats a few values, as one of groups or of sexes does.
fn is_a_category(rows: &[ListRow], place: usize) -> bool {
    let values: HashSet<&str> = cells(rows, place).collect();
    if values.len() > MOST_IN_A_CATEGORY {
        return false;
    }
    let distinct_rows: HashSet<_> = rows.iter().map(|row| &row.cells).collect();
    let filled =
        distinct_rows.iter().filter(|cells| cells.get(place).is_some_and(|it| !it.is_empty()));
    let count = filled.count();
    count >= 4 && values.len() <= count / 2
}

/// A column's filled cells.
fn cells(rows: &[ListRow], place: usize) -> impl Iterator<Item = &str> {
    rows.iter().map(move |row| row.cell(place)).filter(|cell| !cell.is_empty())
}

fn has_letter(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// Not a number, a date, an address or a class such as `5B`, nor a lone `F` or `M`.
fn looks_like_a_name(cell: &str) -> bool {
    has_letter(cell) && cell.len() > 1 && !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
}
