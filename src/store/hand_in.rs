//! The code that carries one chapter's results from a pupil to a teacher: `4QVF-L9RW-RLCT`.
//!
//! All that it says is packed into one number, multiplied by a prime and written in base 27. A wrong
//! character, or two neighbours swapped, changes that number by something that the prime does not
//! divide. It is a convenience and no proof: there is no secret in it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Chapter, DamageKind, IN_A_CHAPTER, PuzzleResult};

/// No two look alike: there is no 0, O, 1, I, 8, S, Z, G or U. Codes that pupils have written down
/// must go on being read, so neither this nor the packing may change.
const ALPHABET: &[u8; 27] = b"2345679ABCDEFHJKLMNPQRTVWXY";
const PRIME: u64 = 211;
/// How many numbers a pupil can have. With more, a code would not fit its length.
pub const PUPIL_NUMBERS: u16 = 18_000;
/// A puzzle has one of the results, or none.
const STATES: u64 = PuzzleResult::ALL.len() as u64 + 1;
const CHAPTERS: u64 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct HandIn {
    pub chapter: Chapter,
    pub results: [Option<PuzzleResult>; IN_A_CHAPTER],
    pub is_understood: bool,
    /// Below [`PUPIL_NUMBERS`].
    pub number: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    /// The text has this many letters and digits.
    Length(usize),
    /// No code has this character.
    Character(char),
    /// Some character is wrong, or out of place.
    Mistyped,
}

impl HandIn {
    /// In letters and digits.
    pub const LENGTH: usize = 12;
    pub const IN_A_GROUP: usize = 4;

    /// A space, or a hyphen as a keyboard or a word processor makes it.
    pub fn is_a_gap(c: char) -> bool {
        c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−')
    }

    pub fn first_tries(&self) -> usize {
        self.results.iter().filter(|&&result| result == Some(PuzzleResult::First)).count()
    }

    fn packed(&self) -> u64 {
        let place = |result| PuzzleResult::ALL.iter().position(|&it| Some(it) == result);
        let mut packed = u64::from(self.number);
        for result in self.results {
            packed = packed * STATES + place(result).map_or(0, |at| at as u64 + 1);
        }
        let chapter = Chapter::ALL.iter().position(|&it| it == self.chapter).unwrap_or(0);
        (packed * CHAPTERS + chapter as u64) * 2 + u64::from(self.is_understood)
    }

    fn unpacked(mut packed: u64) -> Option<Self> {
        let mut take = |choices: u64| {
            let taken = packed % choices;
            packed /= choices;
            taken as usize
        };
        let is_understood = take(2) == 1;
        let chapter = Chapter::ALL[take(CHAPTERS)];
        let mut results = [None; IN_A_CHAPTER];
        for result in results.iter_mut().rev() {
            *result = take(STATES).checked_sub(1).map(|at| PuzzleResult::ALL[at]);
        }
        let number = u16::try_from(packed).ok().filter(|&number| number < PUPIL_NUMBERS)?;
        Some(Self { chapter, results, is_understood, number })
    }
}

impl fmt::Display for HandIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (value, base) = (self.packed() * PRIME, ALPHABET.len() as u64);
        for at in 0..Self::LENGTH {
            let digit = value / base.pow((Self::LENGTH - 1 - at) as u32) % base;
            let hyphen = if at > 0 && at % Self::IN_A_GROUP == 0 { "-" } else { "" };
            write!(f, "{hyphen}{}", char::from(ALPHABET[digit as usize]))?;
        }
        Ok(())
    }
}

impl FromStr for HandIn {
    type Err = BadCode;

    /// Case, spaces and hyphens do not matter.
    fn from_str(typed: &str) -> Result<Self, BadCode> {
        let digit = |c: char| {
            let place = ALPHABET.iter().position(|&it| char::from(it) == c.to_ascii_uppercase());
            place.ok_or(BadCode::Character(c))
        };
        let digits: Vec<usize> =
            typed.chars().filter(|&c| !Self::is_a_gap(c)).map(digit).collect::<Result<_, _>>()?;
        if digits.len() != Self::LENGTH {
            return Err(BadCode::Length(digits.len()));
        }
        let value =
            digits.iter().fold(0, |value, &digit| value * ALPHABET.len() as u64 + digit as u64);
        Self::unpacked(value / PRIME).filter(|_| value % PRIME == 0).ok_or(BadCode::Mistyped)
    }
}

impl From<HandIn> for String {
    fn from(code: HandIn) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for HandIn {
    type Error = DamageKind;

    fn try_from(text: String) -> Result<Self, DamageKind> {
        text.parse().map_err(|_| DamageKind::Value)
    }
}
