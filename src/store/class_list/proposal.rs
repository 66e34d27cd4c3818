//! The name that each row of a list proposes, and what a teacher should know of it.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::{ClassList, ListRow, excerpt, headings};
use crate::rules::{BadName, MOST_LINE_BYTES, PlayerName};
use crate::store::players::fitted;
use crate::store::{ListedAs, Player, PlayerId, cells};

/// Which columns make a name, from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NameColumns {
    /// In the order to join them.
    pub places: Vec<usize>,
    /// They are not joined: each holds pupils of its own.
    pub are_apart: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// For [`ClassList::cell`].
    pub row: usize,
    /// In the file, from 1.
    pub line: usize,
    /// What the list says, cut short.
    pub written: String,
    /// It need not be a valid name.
    pub name: String,
    /// Where the list has it apart from the surname.
    pub first_name: Option<PlayerName>,
    pub remark: Option<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    // These lines are left out, unless the teacher ticks them.
    /// The headings of the columns.
    Headings,
    /// A title above the list, or a total in it.
    Caption,
    BadName(BadName),
    /// Some letter did not survive an earlier change of encoding.
    LostLetter,
    /// The row is the same as that of this line.
    SameAs {
        line: usize,
    },
    Figures,
    LoneWord,
    Unlike,

    // These give another name than the one that is written.
    Shortened,
    /// The row of this line has the name too, and differs elsewhere.
    Namesake {
        line: usize,
    },
}

impl Proposal {
    pub fn is_left_out(&self) -> bool {
        !matches!(self.remark, None | Some(Remark::Shortened | Remark::Namesake { .. }))
    }

    /// The pupil of this row, as they arrive in `class`. The row is remembered even if the teacher has
    /// `typed` another name for it. `None` if the name is not valid.
    pub fn pupil(
        &self,
        id: PlayerId,
        typed: Option<&str>,
        class: Option<&PlayerName>,
    ) -> Option<Player> {
        let mut pupil = Player::new(id, typed.unwrap_or(&self.name).parse().ok()?);
        let row =
            self.name.parse().ok().filter(|_| !matches!(self.remark, Some(Remark::SameAs { .. })));
        pupil.listed_as.insert(ListedAs(row.unwrap_or(pupil.name.clone()), class.cloned()));
        pupil.first_name.clone_from(&self.first_name);
        pupil.class = class.cloned();
        Some(pupil)
    }

    pub fn is_doubtful(&self) -> bool {
        matches!(self.remark, Some(Remark::Figures | Remark::LoneWord | Remark::Unlike))
    }
}

impl ClassList {
    /// One for each row or, where the columns are apart, for each of their cells.
    pub fn propose(&self, columns: &NameColumns) -> Vec<Proposal> {
        let ways: Vec<&[usize]> = match columns.are_apart {
            true => columns.places.chunks(1).collect(),
            false => vec![&columns.places],
        };
        let has_headings = !self.layout.is_headed_by_a_pupil(&self.rows, &columns.places);
        // A sheet may leave its first columns empty.
        let starts =
            self.rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty()));
        let first_column = starts.min().unwrap_or(0);
        let mut proposals = Vec::new();
        for (at, row) in self.rows.iter().enumerate() {
            for places in ways.iter().filter(|it| ways.len() == 1 || !row.cell(it[0]).is_empty()) {
                proposals.push(self.read_row(at, places, has_headings, first_column));
            }
        }
        self.note_doubts(&mut proposals);
        self.tell_apart(&mut proposals, columns.are_apart);
        proposals
    }

    fn read_row(
        &self,
        at: usize,
        places: &[usize],
        has_headings: bool,
        first_column: usize,
    ) -> Proposal {
        let (row, layout) = (&self.rows[at], &self.layout);
        let parts = places.iter().map(|&place| layout.name_part(row, place));
        let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        let name = as_typed(&parts.join(" "));
        // A list of several pages repeats its headings.
        let is_headings = layout.heading_row.is_some_and(|it| self.rows[it].cells == row.cells);
        let is_caption = (at < layout.first_row && !is_headings)
            || headings::is_total(row.cell(first_column), &parts)
            || headings::is_ruled(row)
            || name.ends_with(':');
        let remark = match name.parse::<PlayerName>() {
            _ if is_headings && has_headings => Some(Remark::Headings),
            _ if is_caption => Some(Remark::Caption),
            _ if name.contains(char::REPLACEMENT_CHARACTER) => Some(Remark::LostLetter),
            Err(BadName::TooLong) if name.len() <= MOST_LINE_BYTES => None,
            parsed => parsed.err().map(Remark::BadName),
        };
        let shows_row = name.is_empty() || remark == Some(Remark::Caption);
        let written = excerpt(if shows_row { row.filled().next().unwrap_or("") } else { &name });
        let column = layout.first_names.filter(|it| parts.len() > 1 && places.contains(it));
        let first_name = column.and_then(|it| as_typed(layout.name_part(row, it)).parse().ok());
        let name = if name.len() > MOST_LINE_BYTES { written.clone() } else { name };
        Proposal { row: at, line: row.line, written, name, first_name, remark }
    }

    /// A line is doubtful by how it differs from most others. Under known headings it takes more.
    fn note_doubts(&self, proposals: &mut [Proposal]) {
        let mut named: Vec<&mut Proposal> =
            proposals.iter_mut().filter(|it| it.remark.is_none()).collect();
        let words = |it: &Proposal| it.name.split_whitespace().count();
        let cells = |it: &Proposal| self.rows[it.row].filled().count();
        let has_digits = |it: &Proposal| it.name.contains(|c: char| c.is_ascii_digit());
        let median = |measure: &dyn Fn(&Proposal) -> usize| {
            let mut all: Vec<usize> = named.iter().map(|it| measure(it)).collect();
            all.sort_unstable();
            all.get(all.len() / 2).copied().unwrap_or(0)
        };
        let (usual_words, usual_cells) = (median(&words), median(&cells));
        let nearly_all = |test: &dyn Fn(&Proposal) -> bool| {
            4 * named.iter().filter(|it| test(it)).count() >= 3 * named.len()
        };
        // `Pupil 1`, `Pupil 2`, and so on.
        let are_numbered = nearly_all(&has_digits);
        let are_whole = nearly_all(&|it| words(it) > 1);
        let is_headed = self.layout.heading_row.is_some();
        for proposal in &mut named {
            let is_short = 2 * cells(proposal) <= usual_cells && usual_cells > 2;
            let is_in_a_full_row = is_headed && usual_cells > 1 && !is_short;
            // `R2D2` among first names. At the top it is more likely the class, such as `CM2`.
            let is_a_nickname = usual_words == 1 && words(proposal) == 1 && proposal.row > 0;
            let has_odd_digits = has_digits(proposal) && !are_numbered && !is_a_nickname;
            let has_figures = has_a_date(&proposal.name) || has_odd_digits;
            proposal.remark = if has_figures && !is_in_a_full_row {
                Some(Remark::Figures)
            } else if is_headed {
                None
            } else if words(proposal) == 1 && are_whole {
                Some(Remark::LoneWord)
            } else {
                let is_a_sentence = words(proposal) > 2 * usual_words + 2;
                let lacks_its_number = are_numbered && !has_digits(proposal);
                (is_short || is_a_sentence || lacks_its_number).then_some(Remark::Unlike)
            };
        }
    }

    /// Gives each pupil a name that is short enough, and that no other in the list has.
    fn tell_apart(&self, proposals: &mut [Proposal], are_apart: bool) {
        let mut rows_seen: HashMap<(String, Vec<String>), usize> = HashMap::new();
        let mut given: BTreeMap<PlayerName, usize> = BTreeMap::new();
        let mut namesakes: BTreeMap<PlayerName, usize> = BTreeMap::new();
        for proposal in proposals.iter_mut().filter(|it| it.remark.is_none()) {
            let whole = std::mem::take(&mut proposal.name);
            let Some(plain) = fitted(&whole, "") else {
                (proposal.name, proposal.remark) = (whole, Some(Remark::BadName(BadName::Control)));
                continue;
            };
            proposal.name = plain.to_string();
            let others = if are_apart { Vec::new() } else { compared(&self.rows[proposal.row]) };
            let first_line =
                *rows_seen.entry((plain.key().to_owned(), others)).or_insert(proposal.line);
            if given.contains_key(&plain) && (first_line != proposal.line || are_apart) {
                proposal.remark = Some(Remark::SameAs { line: first_line });
                continue;
            }
            let mut name = plain.clone();
            proposal.remark = match given.get(&name) {
                Some(&line) => Some(Remark::Namesake { line }),
                None => whole.parse::<PlayerName>().is_err().then_some(Remark::Shortened),
            };
            let count = namesakes.entry(plain).or_insert(1);
            while given.contains_key(&name) {
                *count += 1;
                let Some(numbered) = fitted(&whole, &format!(" ({count})")) else { break };
                name = numbered;
            }
            proposal.name = name.to_string();
            given.insert(name, proposal.line);
        }
    }
}

/// A row's cells, as two rows are compared.
fn compared(row: &ListRow) -> Vec<String> {
    let as_a_name = |cell: &str| cell.parse::<PlayerName>().map(|it| it.key().to_owned());
    row.filled()
        .map(|cell| as_a_name(&as_typed(cell)).unwrap_or_else(|_| cell.to_owned()))
        .collect()
}

/// A cell may have been guarded by an export, or wrapped over two lines.
fn as_typed(cell: &str) -> String {
    cells::unguarded(cell).replace('\n', " ")
}

fn has_a_date(name: &str) -> bool {
    let is_one =
        |it: &[u8]| it[0].is_ascii_digit() && b"/.-,:".contains(&it[1]) && it[2].is_ascii_digit();
    name.as_bytes().windows(3).any(is_one)
}
