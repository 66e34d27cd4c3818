//! The numbers of a one-heap table from 0: what each is worth, and what the pupil guesses.
//! A number counts the pieces left, and its value is for whoever must play.

use std::ops::RangeInclusive;

use crate::rules::nim::{Nim, Variant};
use crate::rules::{Game, Seat};
use crate::strategy::Value;
use crate::strategy::nim::Pattern;

#[derive(Clone, Debug)]
pub struct Strip {
    table: Nim,
    pattern: Pattern,
    marks: Vec<Option<Value>>,
}

impl Strip {
    /// A strip with no marks, from 0 to the size of the first heap of `table`.
    pub fn new(table: Nim) -> Self {
        let marks = vec![None; usize::from(table.heaps()[0]) + 1];
        Self { table, pattern: Pattern::of(table.variant()), marks }
    }

    pub fn variant(&self) -> Variant {
        self.table.variant()
    }

    /// The pieces that a game starts with.
    pub fn last(&self) -> u8 {
        self.table.heaps()[0]
    }

    pub fn numbers(&self) -> RangeInclusive<u8> {
        0..=self.last()
    }

    /// The table at a number of the strip.
    pub fn position(&self, number: u8, turn: Seat) -> Nim {
        Nim::new(&[number], self.variant()).unwrap_or(self.table).with_turn(turn)
    }

    /// Whether a game has ended when it reaches this number.
    pub fn is_end(&self, number: u8) -> bool {
        number <= self.last() && self.position(number, Seat::First).outcome().is_some()
    }

    /// The truth about any number, on the strip or beyond it.
    pub fn value(&self, number: u8) -> Value {
        match self.variant().most() {
            Some(_) => self.pattern.value(number),
            // With no limit, one move ends the game from any number above 1.
            None => self.pattern.value(number.min(2)),
        }
    }

    /// Where the moves from any number lead, nearest first.
    pub fn reached_from(&self, number: u8) -> Vec<u8> {
        if self.is_end(number) {
            return Vec::new();
        }
        let variant = self.variant();
        let takes = (1..=number).filter(|&take| variant.most().is_none() || variant.allows(take));
        takes.map(|take| number - take).collect()
    }

    /// The nearest losing number that a move leads to.
    pub fn winning_way(&self, number: u8) -> Option<u8> {
        self.reached_from(number).into_iter().find(|&left| self.value(left) == Value::Loss)
    }

    pub fn losing_numbers(&self) -> Vec<u8> {
        self.numbers().filter(|&number| self.value(number) == Value::Loss).collect()
    }

    /// The numbers that the reveal explains. A class votes on each, so none is skipped in a strip as
    /// long as the lesson's. Further on come only the losing ones and the last.
    pub(super) fn stops(&self) -> impl Iterator<Item = u8> {
        const ONE_BY_ONE: u8 = 20;
        let (losing, last) = (self.losing_numbers(), self.last());
        self.numbers().filter(move |it| *it <= ONE_BY_ONE || *it == last || losing.contains(it))
    }

    /// The pattern, if the strip is long enough to show it begin again.
    pub fn repeating(&self) -> Option<Pattern> {
        (self.pattern.start + self.pattern.period <= self.last()).then_some(self.pattern)
    }

    pub fn mark(&self, number: u8) -> Option<Value> {
        self.marks.get(usize::from(number)).copied().flatten()
    }

    pub fn is_marked_wrongly(&self, number: u8) -> bool {
        self.mark(number).is_some_and(|mark| mark != self.value(number))
    }

    pub fn unmarked(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_none()).count()
    }

    pub fn has_marks(&self) -> bool {
        self.unmarked() < self.marks.len()
    }

    pub(super) fn set_mark(&mut self, number: u8, mark: Option<Value>) {
        if let Some(place) = self.marks.get_mut(usize::from(number)) {
            *place = mark;
        }
    }

    pub(super) fn highest_mark(&self) -> Option<u8> {
        self.numbers().rfind(|&number| self.mark(number).is_some())
    }

    /// The wrong mark that the shortest game disproves. A number where there is nothing left to
    /// play comes last.
    pub(super) fn mark_to_disprove(&self) -> Option<u8> {
        let wrong = self.numbers().filter(|&number| self.is_marked_wrongly(number));
        wrong.min_by_key(|&number| self.is_end(number))
    }

    /// Whether the marks cover the whole trick: every number that is played from, or at least
    /// every losing one, since those are all that a winner needs.
    pub(super) fn is_covered(&self) -> bool {
        let played_from = || self.numbers().filter(|&number| !self.is_end(number));
        let losing = || played_from().filter(|&number| self.value(number) == Value::Loss);
        let is_marked = |number| self.mark(number).is_some();
        played_from().all(is_marked) || (losing().next().is_some() && losing().all(is_marked))
    }
}
