//! What the name dialog holds so far, and the seats that it comes to.

use crate::play::{ComputerSeat, Occupant, Scores, Seats};
use crate::rules::{BadName, PlayerName, Seat};

pub struct SeatsDraft {
    /// The text in each seat's field. It is kept while the computer has the seat.
    pub typed: [String; 2],
    /// Where the computer sits. A person's seat is a guest's until the names are accepted.
    pub seats: Seats,
    /// Whether an empty field stands for a guest, rather than for a name still to come.
    allows_guest: [bool; 2],
}

impl SeatsDraft {
    pub fn new(seats: &Seats) -> Self {
        let text = |seat| seats[seat].name().map(ToString::to_string).unwrap_or_default();
        Self {
            typed: Seat::BOTH.map(text),
            seats: Seats::GUESTS.with_computer(seats.computer()),
            allows_guest: [false; 2],
        }
    }

    /// The seats that have a field.
    pub fn people(&self) -> Vec<Seat> {
        Seat::BOTH.into_iter().filter(|&seat| !self.seats[seat].is_computer()).collect()
    }

    /// The text in sight at a seat: none at the computer's.
    pub fn shown_text(&self, seat: Seat) -> &str {
        if self.seats[seat].is_computer() { "" } else { self.typed[seat.index()].trim() }
    }

    pub fn is_guest(&self, seat: Seat) -> bool {
        self.allows_guest[seat.index()] && self.shown_text(seat).is_empty()
    }

    pub fn needs_a_name(&self, seat: Seat) -> bool {
        !self.seats[seat].is_computer() && self.shown_text(seat).is_empty() && !self.is_guest(seat)
    }

    /// Gives a seat to a player, or with `None` to a guest.
    pub fn choose(&mut self, seat: Seat, player: Option<&PlayerName>) {
        self.typed[seat.index()] = player.map(ToString::to_string).unwrap_or_default();
        self.allows_guest[seat.index()] = player.is_none();
    }

    /// Of two names that are the same, the second is the one refused.
    pub fn name(&self, seat: Seat) -> Result<PlayerName, BadName> {
        let mut opponent = None;
        if seat == Seat::Second {
            opponent = self.shown_text(Seat::First).parse().ok();
        }
        PlayerName::facing(&self.typed[seat.index()], opponent.as_ref())
    }

    /// The seats, with each known name as it was first spelled; or the first name refused.
    pub fn accept(&self, scores: &Scores) -> Result<Seats, (Seat, BadName)> {
        let mut seats = self.seats.clone();
        for seat in self.people().into_iter().filter(|&seat| !self.is_guest(seat)) {
            let name = self.name(seat).map_err(|why| (seat, why))?;
            let spelled = scores.ready().map_or(&name, |table| table.board.spelling(&name));
            seats[seat] = Occupant::Person(spelled.clone());
        }
        Ok(seats)
    }

    /// As [`SeatsDraft::accept`], with this `computer` or none, and a guest wherever no name is in sight.
    pub fn accept_with_guests(
        &self,
        computer: Option<ComputerSeat>,
        scores: &Scores,
    ) -> Result<Seats, (Seat, BadName)> {
        let draft = Self {
            typed: Seat::BOTH.map(|seat| self.shown_text(seat).to_owned()),
            seats: Seats::GUESTS.with_computer(computer),
            allows_guest: [true; 2],
        };
        draft.accept(scores)
    }

    /// The seats for `Play as guest`, which is never refused. The guest takes the empty seat and
    /// faces whoever has the other. With no seat empty, the names are the last players' and go.
    pub fn guest_seats(&self, scores: &Scores) -> Seats {
        let seats = self.accept_with_guests(self.seats.computer(), scores).ok();
        seats.filter(|seats| seats.0.contains(&Occupant::Guest)).unwrap_or(self.seats.clone())
    }
}
