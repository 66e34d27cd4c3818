//! What the name dialog holds so far, and the seats that it comes to.

use crate::play::{Occupant, Seats, Session};
use crate::rules::{BadName, PlayerName, Seat};
use crate::strategy::Level;

pub struct SeatsDraft {
    /// The text in each seat's field. The second is kept while the computer has that seat.
    pub typed: [String; 2],
    pub computer: Option<Level>,
}

impl SeatsDraft {
    /// The seats that have a field.
    pub fn people(&self) -> &'static [Seat] {
        if self.computer.is_some() { &[Seat::First] } else { &Seat::BOTH }
    }

    pub fn first_without_a_name(&self) -> Option<Seat> {
        self.people().iter().copied().find(|seat| self.typed[seat.index()].trim().is_empty())
    }

    /// Of two names that are the same, the second is the one refused.
    pub fn name(&self, seat: Seat) -> Result<PlayerName, BadName> {
        let opponent = self.typed[0].parse().ok().filter(|_| seat == Seat::Second);
        PlayerName::facing(&self.typed[seat.index()], opponent.as_ref())
    }

    /// The first name that is refused.
    pub fn refusal(&self) -> Option<(Seat, BadName)> {
        self.people().iter().find_map(|&seat| Some((seat, self.name(seat).err()?)))
    }

    /// A guest takes each seat that has no valid name.
    pub fn seats(&self, session: &mut Session) -> Seats {
        let mut seats = self.nameless();
        for &seat in self.people() {
            if let Ok(name) = self.name(seat) {
                seats[seat] = Occupant::Person(session.person_named(&name));
            }
        }
        seats
    }

    /// The seats for `Play as guest`, which is never refused. The guest takes the empty seat and
    /// faces whoever has the other. With no seat empty, the names are the last players' and go.
    pub fn guest_seats(&self, session: &mut Session) -> Seats {
        if self.first_without_a_name().is_some() { self.seats(session) } else { self.nameless() }
    }

    fn nameless(&self) -> Seats {
        Seats([Occupant::GUEST, self.computer.map_or(Occupant::GUEST, Occupant::Computer)])
    }
}
