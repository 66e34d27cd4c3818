//! Words for hand-in codes, and for a puzzle's result.

use super::{Words, printable, say};
use crate::learn::hand_in::{BadCode, CodeDoubt, HandIn};
use crate::store::PuzzleResult;

impl Words {
    pub fn bad_code(&self, why: BadCode) -> String {
        match why {
            BadCode::Length(count) => say!(self, "code-length", count = count),
            BadCode::Character(it) => {
                say!(self, "code-character", character = printable(&it.to_string()))
            }
            BadCode::Mistyped => say!(self, "code-mistyped"),
        }
    }

    pub fn code_doubt(&self, doubt: &CodeDoubt) -> String {
        match doubt {
            CodeDoubt::HandedInBy(other) => say!(self, "code-shared", name = other.name.as_str()),
            CodeDoubt::NumberOf(other) => say!(self, "code-number-of", name = other.name.as_str()),
            CodeDoubt::OtherNumber => say!(self, "code-other-number"),
        }
    }

    /// `One heap: 9 at the first try, 11 tried`.
    pub fn handed_in(&self, code: &HandIn) -> String {
        let tried = code.results.iter().flatten().count();
        say!(
            self,
            "code-says",
            chapter = self.chapter(code.chapter),
            first = code.first_tries(),
            tried = tried
        )
    }

    pub fn puzzle_result(&self, result: Option<PuzzleResult>) -> String {
        say!(self, "puzzle-result", result = result.map_or("none", PuzzleResult::code))
    }
}
