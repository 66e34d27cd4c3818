//! Who plays a series of games.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::rules::Seat;
use crate::store::records::v2;
use crate::store::{Person, PlayerId, Rival};
use crate::strategy::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(Person),
    Computer(Level),
}

impl Occupant {
    pub const GUEST: Self = Self::Person(Person::Guest);

    pub fn person(&self) -> Option<Person> {
        match self {
            Self::Person(person) => Some(*person),
            Self::Computer(_) => None,
        }
    }

    /// The computer's level. A person has none.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Person(_) => None,
        }
    }

    pub fn is_computer(&self) -> bool {
        self.level().is_some()
    }
}

/// The two players of a series, indexed by [`Seat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats(pub [Occupant; 2]);

impl Index<Seat> for Seats {
    type Output = Occupant;

    fn index(&self, seat: Seat) -> &Occupant {
        &self.0[seat.index()]
    }
}

impl IndexMut<Seat> for Seats {
    fn index_mut(&mut self, seat: Seat) -> &mut Occupant {
        &mut self.0[seat.index()]
    }
}

impl Seats {
    pub const GUESTS: Self = Self([Occupant::GUEST, Occupant::GUEST]);

    pub fn of(people: [Person; 2]) -> Self {
        Self(people.map(Occupant::Person))
    }

    /// The person's seat against the computer, and the first seat between two people.
    pub fn first_person(&self) -> Seat {
        if self[Seat::First].is_computer() { Seat::Second } else { Seat::First }
    }

    /// Who has each seat, with the guest for the computer.
    pub fn people(&self) -> [Person; 2] {
        self.0.map(|occupant| occupant.person().unwrap_or_default())
    }

    /// Whoever has the seat of [`Seats::first_person`].
    pub fn person(&self) -> Person {
        self[self.first_person()].person().unwrap_or_default()
    }

    /// The two, as a tally knows them.
    pub fn rivals(&self) -> [Rival; 2] {
        self.0.map(|occupant| match occupant {
            Occupant::Person(person) => person.into(),
            Occupant::Computer(level) => Rival::Computer(level.into()),
        })
    }

    /// The occupants who are neither the computer nor a guest.
    pub fn players(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        Seat::BOTH.into_iter().filter_map(|seat| Some((seat, self[seat].person()?.id()?)))
    }

    pub fn computer(&self) -> Option<ComputerSeat> {
        Seat::BOTH.into_iter().find_map(|seat| {
            let level = self[seat].level()?;
            Some(ComputerSeat { seat, level })
        })
    }

    /// These seats with the computer, if one is given, in the place of whoever had its seat.
    #[must_use]
    pub fn with_computer(self, computer: Option<ComputerSeat>) -> Self {
        match computer {
            Some(ComputerSeat { seat, level }) => self.with(seat, Occupant::Computer(level)),
            None => self,
        }
    }

    /// These seats with another occupant at `seat`. One seat is always a person's, so a computer
    /// that moves here leaves its other seat to a guest.
    #[must_use]
    pub fn with(mut self, seat: Seat, occupant: Occupant) -> Self {
        if occupant.is_computer() && self[seat.other()].is_computer() {
            self[seat.other()] = Occupant::GUEST;
        }
        self[seat] = occupant;
        self
    }
}

/// The seat that the computer has, and its level: what a flag or a setting asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "v2::Computer", into = "v2::Computer")]
pub struct ComputerSeat {
    pub seat: Seat,
    pub level: Level,
}

impl From<v2::Computer> for ComputerSeat {
    fn from(record: v2::Computer) -> Self {
        Self { seat: record.seat.into(), level: record.level.into() }
    }
}

impl From<ComputerSeat> for v2::Computer {
    fn from(computer: ComputerSeat) -> Self {
        Self { seat: computer.seat.into(), level: computer.level.into() }
    }
}
