//! Handing in a chapter's results as a code, and collecting such codes.

mod pile;

pub use pile::{Handed, read_pile};

use super::progress::{is_understood, result};
use super::puzzles::Chapter;
use crate::rules::PlayerName;
pub use crate::store::{BadCode, HandIn, PUPIL_NUMBERS};
use crate::store::{PlayerRecord, Progress};

impl HandIn {
    pub fn of(progress: &Progress, player: Option<&PlayerName>, chapter: Chapter) -> Self {
        Self {
            chapter,
            results: std::array::from_fn(|at| result(progress, player, chapter, at as u8 + 1)),
            is_understood: is_understood(progress, player, chapter),
            number: progress.record(player).and_then(|it| it.number).unwrap_or(0) % PUPIL_NUMBERS,
        }
    }

    /// What the teacher's record of the pupil gains. It is merged by *or*, so codes can come in any
    /// order.
    pub fn record(&self) -> PlayerRecord {
        let chapter = self.chapter.code();
        let mut record = PlayerRecord::default();
        for (number, result) in (1..).zip(self.results) {
            record.absorb(
                &result.map(|it| PlayerRecord::of_result(chapter, number, it)).unwrap_or_default(),
            );
        }
        record.runs.extend(self.is_understood.then(|| chapter.to_owned()));
        record.codes.insert(chapter.to_owned(), [self.to_string()].into());
        record
    }
}
