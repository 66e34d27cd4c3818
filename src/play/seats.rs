//! Who sits at a table.

use std::ops::{Index, IndexMut};

use crate::rules::{PlayerName, Seat};
use crate::strategy::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant<M = Level> {
    Person(PlayerName),
    /// A person who gave no name.
    Guest,
    Machine(M),
}

impl<M> Occupant<M> {
    pub fn name(&self) -> Option<&PlayerName> {
        match self {
            Self::Person(name) => Some(name),
            Self::Guest | Self::Machine(_) => None,
        }
    }

    pub fn machine(&self) -> Option<&M> {
        match self {
            Self::Machine(machine) => Some(machine),
            Self::Person(_) | Self::Guest => None,
        }
    }

    pub fn is_machine(&self) -> bool {
        self.machine().is_some()
    }
}

impl Occupant {
    /// Those that need no name: a guest, then the computer at each level, the adaptive one first.
    pub fn nameless() -> Vec<Self> {
        let mut occupants = vec![Self::Guest, Self::Machine(Level::ADAPTIVE)];
        occupants.extend(Level::FIXED.map(Self::Machine));
        occupants
    }
}

/// The two occupants of a table, indexed by [`Seat`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats<M = Level>(pub [Occupant<M>; 2]);

impl<M> Index<Seat> for Seats<M> {
    type Output = Occupant<M>;

    fn index(&self, seat: Seat) -> &Occupant<M> {
        &self.0[seat.index()]
    }
}

impl<M> IndexMut<Seat> for Seats<M> {
    fn index_mut(&mut self, seat: Seat) -> &mut Occupant<M> {
        &mut self.0[seat.index()]
    }
}

impl<M> Seats<M> {
    pub const GUESTS: Self = Self([Occupant::Guest, Occupant::Guest]);

    /// The person's seat against a machine, and the first seat between two people.
    pub fn first_person(&self) -> Seat {
        if self[Seat::First].is_machine() { Seat::Second } else { Seat::First }
    }

    /// The occupants who have a name.
    pub fn named(&self) -> impl Iterator<Item = (Seat, &PlayerName)> {
        Seat::BOTH.into_iter().filter_map(|seat| Some((seat, self[seat].name()?)))
    }
}

/// The seat that the computer has, and its level: what a flag or a setting asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComputerSeat {
    pub seat: Seat,
    pub level: Level,
}

impl Seats {
    pub fn computer(&self) -> Option<ComputerSeat> {
        Seat::BOTH.into_iter().find_map(|seat| {
            let level = *self[seat].machine()?;
            Some(ComputerSeat { seat, level })
        })
    }

    /// These seats with the computer, if one is given, in the place of whoever had its seat.
    #[must_use]
    pub fn with_computer(self, computer: Option<ComputerSeat>) -> Self {
        match computer {
            Some(ComputerSeat { seat, level }) => self.with(seat, Occupant::Machine(level)),
            None => self,
        }
    }

    /// These seats with another occupant at `seat`. One seat is always a person's, so a computer
    /// that moves here leaves its other seat to a guest.
    #[must_use]
    pub fn with(mut self, seat: Seat, occupant: Occupant) -> Self {
        if occupant.is_machine() && self[seat.other()].is_machine() {
            self[seat.other()] = Occupant::Guest;
        }
        self[seat] = occupant;
        self
    }
}
