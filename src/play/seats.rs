//! Who sits at a table.

use std::ops::{Index, IndexMut};

use crate::rules::{PlayerName, Seat};
use crate::store::{Rival, Rivalry};
use crate::strategy::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(PlayerName),
    /// A person who gave no name.
    Guest,
    Computer(Level),
}

/// A player of `None` is the guest.
impl From<Option<PlayerName>> for Occupant {
    fn from(player: Option<PlayerName>) -> Self {
        player.map_or(Self::Guest, Self::Person)
    }
}

impl Occupant {
    pub fn name(&self) -> Option<&PlayerName> {
        match self {
            Self::Person(name) => Some(name),
            Self::Guest | Self::Computer(_) => None,
        }
    }

    /// The computer's level. A person has none.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Person(_) | Self::Guest => None,
        }
    }

    pub fn is_computer(&self) -> bool {
        self.level().is_some()
    }
}

/// The two occupants of a table, indexed by [`Seat`].
#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub const GUESTS: Self = Self([Occupant::Guest, Occupant::Guest]);

    /// The person's seat against the computer, and the first seat between two people.
    pub fn first_person(&self) -> Seat {
        if self[Seat::First].is_computer() { Seat::Second } else { Seat::First }
    }

    /// Whose tally it is when these two play on `table`.
    pub fn rivalry(&self, table: &str) -> Rivalry {
        let between = self.0.clone().map(|occupant| match occupant {
            Occupant::Person(name) => Rival::Person(name),
            Occupant::Guest => Rival::Guest,
            Occupant::Computer(level) => Rival::Computer(level.code().to_owned()),
        });
        Rivalry { table: table.to_owned(), between }
    }

    /// The occupants who have a name.
    pub fn named(&self) -> impl Iterator<Item = (Seat, &PlayerName)> {
        Seat::BOTH.into_iter().filter_map(|seat| Some((seat, self[seat].name()?)))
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
            self[seat.other()] = Occupant::Guest;
        }
        self[seat] = occupant;
        self
    }
}

/// The seat that the computer has, and its level: what a flag or a setting asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComputerSeat {
    pub seat: Seat,
    pub level: Level,
}
