//! Handing in a chapter's results as a code, and collecting such codes.

mod pile;

use std::sync::Arc;

pub use pile::{Handed, read_pile};

use super::progress::{STARS_TO_PASS, is_passed};
use super::puzzles::Chapter;
pub use crate::store::{BadCode, HandIn, PUPIL_NUMBERS};
use crate::store::{ChapterRecord, Edit, Player, PlayerId, Record, Roster};

/// Why a code may be another pupil's. It is only a doubt, since a child may have changed devices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeDoubt {
    /// The very same code was collected for this pupil.
    HandedInBy(Arc<Player>),
    /// The code has the number of this pupil's codes.
    NumberOf(Arc<Player>),
    /// The code's number is not that of the pupil's earlier codes.
    OtherNumber,
}

impl HandIn {
    pub fn of(record: &Record, chapter: Chapter) -> Self {
        Self {
            chapter,
            results: record.chapter(chapter).results(),
            is_understood: is_passed(record, chapter),
            number: record.number.unwrap_or(0) % PUPIL_NUMBERS,
        }
    }

    /// What the teacher's record of the pupil gains. It is merged, so codes can come in any order.
    pub fn record(self) -> ChapterRecord {
        let mut record = ChapterRecord::of_results(self.results);
        if self.is_understood {
            record.stars = record.stars.max(STARS_TO_PASS);
        }
        record.codes.insert(self);
        record
    }

    pub fn is_held_by(self, pupil: &Player) -> bool {
        pupil.record.chapter(self.chapter).codes.contains(&self)
    }

    /// `withdrawn` is a code of the pupil's that is being taken back, and so proves nothing.
    pub fn doubt(
        self,
        pupil: &Player,
        withdrawn: Option<Self>,
        roster: &Roster,
    ) -> Option<CodeDoubt> {
        let mut numbers: Vec<u16> = pupil.record.code_numbers().collect();
        let is_withdrawn = |number: &u16| withdrawn.is_some_and(|code| code.number == *number);
        if let Some(at) = numbers.iter().position(is_withdrawn) {
            numbers.remove(at);
        }
        let others = || roster.players().filter(|other| other.id != pupil.id);
        if let Some(other) = others().find(|other| self.is_held_by(other)) {
            return Some(CodeDoubt::HandedInBy(other.clone()));
        }
        if numbers.contains(&self.number) {
            return None;
        }
        match others().find(|other| other.record.code_numbers().any(|it| it == self.number)) {
            Some(other) => Some(CodeDoubt::NumberOf(other.clone())),
            None => (!numbers.is_empty()).then_some(CodeDoubt::OtherNumber),
        }
    }
}

/// The edit that records these codes.
pub fn collect(codes: impl IntoIterator<Item = (PlayerId, HandIn)>) -> Edit {
    Edit::Collect(codes.into_iter().map(|(id, code)| (id, code.chapter, code.record())).collect())
}
