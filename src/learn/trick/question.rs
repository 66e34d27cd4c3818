//! The question about a number beyond the strip, for a pupil whose marks are right.

use super::Strip;
use crate::strategy::Value;

/// A far number is at least this much above the strip, so that counting on will not do.
const LEAP: u8 = 10;
/// How many far numbers there are to choose from. No period that fits a strip is longer.
const CHOICES: u8 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FarQuestion {
    pub number: u8,
    /// The number of the strip that is a whole number of periods below it. There is none where
    /// the strip is too short to show the pattern: the question is then about the very next
    /// number, whose moves all lead onto the strip.
    pub alike: Option<u8>,
    pub answer: Option<Value>,
}

impl FarQuestion {
    /// A far number is as often losing as winning. It is never `previous`.
    pub(super) fn new(strip: &Strip, previous: Option<u8>, roll: u64) -> Self {
        let next = Self { number: strip.last() + 1, alike: None, answer: None };
        let Some(pattern) = strip.repeating() else { return next };
        let first = strip.last() + LEAP;
        let mut numbers: Vec<u8> = (first..first + CHOICES).collect();
        numbers.retain(|&number| Some(number) != previous);
        let wanted = if roll.is_multiple_of(2) { Value::Win } else { Value::Loss };
        if numbers.iter().any(|&number| strip.value(number) == wanted) {
            numbers.retain(|&number| strip.value(number) == wanted);
        }
        let number = numbers[(roll / 2 % numbers.len() as u64) as usize];
        let alike = pattern.start + (number - pattern.start) % pattern.period;
        Self { number, alike: Some(alike), answer: None }
    }
}
