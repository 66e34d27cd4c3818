//! The name that each row of a list proposes, and what a teacher should know of it.

use serde::{Deserialize, Serialize};

use super::wording::Wording;
use super::{ClassList, excerpt};
use crate::rules::{BadName, PlayerName};
use crate::store::{ListedAs, Player, PlayerId, cells};

/// In bytes. A longer text is no name, and is not shortened.
const LONGEST_NAME: usize = 120;

/// Which columns make a name, from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NameColumns {
    /// In the order to join them.
    pub places: Vec<usize>,
    /// The columns are not joined: each holds pupils of its own.
    pub are_apart: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProposedName {
    /// For [`ClassList::cell`].
    pub row: usize,
    /// In the file, from 1.
    pub line: usize,
    /// What the list says, cut short.
    pub written: String,
    /// This need not be a valid name.
    pub name: String,
    /// Where the list has it apart from the surname.
    pub first_name: Option<PlayerName>,
    /// Where the list has a column of classes.
    pub class: Option<PlayerName>,
    pub remark: Option<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    // These lines are left out, unless the teacher ticks them.
    /// The headings of the columns.
    Headings,
    /// A title above the list, or a total, a band or an error in it.
    Caption,
    /// The sheet does not show the row.
    Hidden,
    BadName(BadName),
    /// Some letter did not survive an earlier change of encoding.
    LostLetter,
    /// The row is about the same child as this line.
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

impl ProposedName {
    pub fn is_left_out(&self) -> bool {
        !matches!(self.remark, None | Some(Remark::Shortened | Remark::Namesake { .. }))
    }

    /// The pupil of this row, as they arrive in `class`, or else in the list's own. The row is remembered even if the teacher has
    /// `typed` another name for it. `None` if the name is not valid.
    pub fn pupil(
        &self,
        id: PlayerId,
        typed: Option<&str>,
        class: Option<&PlayerName>,
    ) -> Option<Player> {
        let class = class.or(self.class.as_ref());
        let mut pupil = Player::new(id, typed.unwrap_or(&self.name).parse().ok()?);
        let row =
            self.name.parse().ok().filter(|_| !matches!(self.remark, Some(Remark::SameAs { .. })));
        pupil.listed_as.insert(ListedAs(row.unwrap_or(pupil.name.clone()), class.cloned()));
        pupil.first_name.clone_from(&self.first_name);
        pupil.class = class.cloned();
        Some(pupil)
    }

    /// Whether it is left out, and may yet be a pupil.
    pub fn is_doubtful(&self) -> bool {
        matches!(self.remark, Some(Remark::Figures | Remark::LoneWord | Remark::Unlike))
    }
}

impl ClassList {
    /// One for each row or, where the columns are apart, for each of their cells.
    pub fn propose(&self, columns: &NameColumns) -> Vec<ProposedName> {
        let ways: Vec<&[usize]> = match columns.are_apart {
            true => columns.places.chunks(1).collect(),
            false => vec![&columns.places],
        };
        let has_headings = !self.layout.is_headed_by_a_pupil(&self.rows, &columns.places);
        let mut proposals = Vec::new();
        for (at, row) in self.rows.iter().enumerate() {
            for places in ways.iter().filter(|it| ways.len() == 1 || !row.cell(it[0]).is_empty()) {
                proposals.push(self.read_row(at, places, has_headings));
            }
        }
        self.note_doubts(&mut proposals, &ways);
        self.tell_apart(&mut proposals, columns);
        proposals
    }

    fn name_parts(&self, row: usize, places: &[usize]) -> Vec<&str> {
        let parts = places.iter().map(|&place| self.layout.name_part(&self.rows[row], place));
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// A row's proposal, with a remark only where the row alone settles it.
    fn read_row(&self, at: usize, places: &[usize], has_headings: bool) -> ProposedName {
        let (row, layout, parts) = (&self.rows[at], &self.layout, self.name_parts(at, places));
        let name = as_typed(&parts.join(" "));
        // A list of several pages repeats its headings.
        let is_headings = layout.heading_row.is_some_and(|it| self.rows[it].cells == row.cells);
        let is_an_error = parts.iter().any(|part| part.starts_with('#'));
        let is_a_label = || !is_guarded(&parts) && (is_an_error || Wording::of(&name).is_a_label);
        let remark = match name.as_str() {
            _ if is_headings && has_headings => Some(Remark::Headings),
            _ if at < layout.first_row && !is_headings => Some(Remark::Caption),
            _ if row.is_hidden => Some(Remark::Hidden),
            "" if row
                .filled()
                .any(|cell| Wording::of(cell).is_a_label && cell.contains(char::is_alphabetic)) =>
            {
                Some(Remark::Caption)
            }
            "" => Some(Remark::BadName(BadName::Blank)),
            _ if name.len() > LONGEST_NAME => Some(Remark::BadName(BadName::TooLong)),
            _ if name.contains(char::REPLACEMENT_CHARACTER) => Some(Remark::LostLetter),
            _ => match name.parse::<PlayerName>() {
                Ok(_) | Err(BadName::TooLong) => is_a_label().then_some(Remark::Caption),
                Err(why) => Some(Remark::BadName(why)),
            },
        };
        let shows_row = name.is_empty() || remark == Some(Remark::Caption);
        let written = excerpt(if shows_row { row.filled().next().unwrap_or("") } else { &name });
        let name_in = |place| as_typed(layout.name_part(row, place)).parse().ok();
        let first_name = layout
            .first_names
            .filter(|it| parts.len() > 1 && places.contains(it))
            .and_then(name_in);
        // Exports of the game have guarded a class such as `6A`.
        let class =
            layout.class_column.and_then(|it| row.cell(it).trim_start_matches('\'').parse().ok());
        let name = if name.len() > LONGEST_NAME { written.clone() } else { name };
        ProposedName { row: at, line: row.line, written, name, first_name, class, remark }
    }

    /// The pupils are the rows that are alike. A row that differs from nearly all the others, in its
    /// wording or in the cells that it fills, is left to the teacher.
    fn note_doubts(&self, proposals: &mut [ProposedName], ways: &[&[usize]]) {
        let places = if let [joined] = ways { *joined } else { &[] };
        let mut rows: Vec<(&mut ProposedName, RowShape)> = Vec::new();
        for proposal in proposals.iter_mut().filter(|it| it.remark.is_none()) {
            let (row, parts) = (&self.rows[proposal.row], self.name_parts(proposal.row, places));
            let shape = RowShape {
                wording: if is_guarded(&parts) {
                    Wording::default()
                } else {
                    Wording::of(&proposal.name)
                },
                lacks_a_part: parts.len() < places.len(),
                is_alone: row.filled().count() == 1 && !places.is_empty(),
                is_a_band: row.is_a_band,
            };
            rows.push((proposal, shape));
        }
        let count = |has: Oddity| rows.iter().filter(|(_, shape)| has(shape)).count();
        let share = |has: Oddity| count(has) as f32 / rows.len() as f32;
        let is_rare = |has| share(has) <= RARE || (count(has) == 1 && rows.len() > 2);
        let oddities: [(Oddity, Remark); 6] = [
            (|it| it.is_a_band, Remark::Unlike),
            (|it| it.wording.is_one_word, Remark::LoneWord),
            (|it| it.lacks_a_part, Remark::Unlike),
            (|it| it.is_alone, Remark::Unlike),
            (|it| it.wording.has_a_small_word, Remark::Unlike),
            (|it| it.wording.has_a_title, Remark::Unlike),
        ];
        let rare: Vec<_> = oddities.into_iter().filter(|&(has, _)| is_rare(has)).collect();
        // `Pupil 1`, `Pupil 2`, and so on.
        let are_numbered = share(|it| it.wording.has_digits) >= 1.0 - RARE;
        // `R2D2` among first names.
        let are_single_words = share(|it| it.wording.is_one_word) > 0.5;
        for (proposal, shape) in rows {
            let is_a_nickname = are_single_words && shape.wording.is_one_word && proposal.row > 0;
            let has_odd_digits = shape.wording.has_digits && !are_numbered && !is_a_nickname;
            let lacks_its_number = are_numbered && !shape.wording.has_digits;
            proposal.remark = match rare.iter().find(|(has, _)| has(&shape)) {
                _ if has_odd_digits || has_a_date(&proposal.name) => Some(Remark::Figures),
                Some((_, remark)) => Some(remark.clone()),
                None => {
                    (shape.wording.is_like_a_label || lacks_its_number).then_some(Remark::Unlike)
                }
            };
        }
    }
}

/// What is true of no more than this share of the rows is an oddity.
const RARE: f32 = 0.26;

type Oddity = fn(&RowShape) -> bool;

struct RowShape {
    wording: Wording,
    /// One of the name's columns is empty.
    lacks_a_part: bool,
    /// The name is the row's only cell.
    is_alone: bool,
    is_a_band: bool,
}

/// The game's own exports guard the names that look like something else, such as `007`.
fn is_guarded(parts: &[&str]) -> bool {
    parts.iter().any(|part| cells::unguarded(part) != *part)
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
