//! One game along the strip: for fun, or to put a mark to the test.

use super::Strip;
use crate::play::History;
use crate::rules::nim::{Nim, Take};
use crate::rules::{Game, Outcome, Seat};
use crate::strategy::Value;

pub const PUPIL: Seat = Seat::First;
pub const COMPUTER: Seat = Seat::Second;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    #[default]
    PupilStarts,
    ComputerStarts,
    TwoPeople,
}

impl Players {
    pub const ALL: [Self; 3] = [Self::PupilStarts, Self::ComputerStarts, Self::TwoPeople];
}

#[derive(Clone, Debug)]
pub struct TrickMatch {
    history: History<Nim>,
    pub has_computer: bool,
    /// In a test, how the pupil marked the first number.
    pub claim: Option<Value>,
    /// Whether a mark has changed since it began, so that it tests the idea no more.
    pub(super) is_outdated: bool,
}

impl TrickMatch {
    pub(super) fn new(strip: &Strip, players: Players) -> Self {
        let starter = if players == Players::ComputerStarts { COMPUTER } else { PUPIL };
        Self {
            history: History::new(strip.position(strip.last(), starter)),
            has_computer: players != Players::TwoPeople,
            claim: None,
            is_outdated: false,
        }
    }

    /// The computer takes the side that the mark on `number` says will lose.
    pub(super) fn test(strip: &Strip, number: u8) -> Self {
        let claim = strip.mark(number);
        let starter = if claim == Some(Value::Loss) { COMPUTER } else { PUPIL };
        let history = History::new(strip.position(number, starter));
        Self { history, has_computer: true, claim, is_outdated: false }
    }

    pub fn history(&self) -> &History<Nim> {
        &self.history
    }

    pub fn position(&self) -> Nim {
        self.history.position()
    }

    /// The pieces left.
    pub fn number(&self) -> u8 {
        self.position().heaps()[0]
    }

    pub fn first_number(&self) -> u8 {
        self.history.start().heaps()[0]
    }

    pub fn moves(&self) -> Vec<Hop> {
        self.history.iter().map(Hop::of).collect()
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.position().outcome()? {
            Outcome::Won(seat) => Some(seat),
            Outcome::Draw => None,
        }
    }

    /// Whether a move of the pupil's gave the win away, even if the computer missed its chance.
    pub fn has_slipped(&self, strip: &Strip) -> bool {
        self.choices(strip).any(|hop| strip.value(hop.to) == Value::Win)
    }

    /// The pupil's moves from a winning number.
    pub(super) fn choices(&self, strip: &Strip) -> impl Iterator<Item = Hop> {
        self.moves()
            .into_iter()
            .filter(|hop| hop.seat == PUPIL && strip.value(hop.from) == Value::Win)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.has_computer && self.position().turn() == COMPUTER && self.winner().is_none()
    }

    /// Whether a person may take this many now.
    pub fn allows(&self, count: u8) -> bool {
        !self.is_computers_turn() && self.position().play(Take::new(1, count)).is_ok()
    }

    pub(super) fn play(&mut self, count: u8) -> Option<Hop> {
        self.history.play(Take::new(1, count)).ok()?;
        self.history.last().map(Hop::of)
    }

    /// How many the computer takes. It plays at random above `sight` pieces, so that its moves do
    /// not spell the trick out. It makes no mistake in a test, nor once the game has met a wrong
    /// mark, so that luck never bears one out.
    pub(super) fn computers_take(&self, strip: &Strip, sight: u8, roll: u64) -> Option<u8> {
        let number = self.number();
        let mut met = self.moves().into_iter().map(|hop| hop.from).chain([number]);
        let is_careful = self.claim.is_some()
            || number <= sight
            || met.any(|number| strip.is_marked_wrongly(number));
        let reached = strip.reached_from(number);
        let any = *reached.get(roll.checked_rem(reached.len() as u64)? as usize)?;
        Some(number - strip.winning_way(number).filter(|_| is_careful).unwrap_or(any))
    }
}

/// A move, from one number to a lower one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub seat: Seat,
    pub from: u8,
    pub to: u8,
}

impl Hop {
    fn of((before, take): (Nim, Take)) -> Self {
        let from = before.heaps()[0];
        Self { seat: before.turn(), from, to: from - take.count() }
    }
}
