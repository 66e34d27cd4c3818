//! What the name dialog holds so far, and the seats that it comes to.

use crate::play::{Occupant, Scores, Seats};
use crate::rules::{BadName, PlayerName, Seat};

pub struct Draft {
    /// The text in each seat's field. It is kept while the computer has the seat.
    pub typed: [String; 2],
    /// Where the computer sits. A person's seat is a guest's until the names are accepted.
    pub seats: Seats,
}

impl Draft {
    pub fn new(seats: &Seats) -> Self {
        let text = |seat| seats[seat].name().map(ToString::to_string).unwrap_or_default();
        Self { typed: Seat::BOTH.map(text), seats: Seats::GUESTS.with_computer(seats.computer()) }
    }

    /// The seats that need a name.
    pub fn people(&self) -> Vec<Seat> {
        Seat::BOTH.into_iter().filter(|&seat| !self.seats[seat].is_machine()).collect()
    }

    /// Of two names that are the same, the second is the one refused.
    pub fn name(&self, seat: Seat) -> Result<PlayerName, BadName> {
        let mut opponent = None;
        if seat == Seat::Second && !self.seats[Seat::First].is_machine() {
            opponent = self.typed[Seat::First.index()].parse().ok();
        }
        PlayerName::facing(&self.typed[seat.index()], opponent.as_ref())
    }

    /// The seats, with each known name as it was first spelled; or the first name refused.
    pub fn accept(&self, scores: &Scores) -> Result<Seats, (Seat, BadName)> {
        let mut seats = self.seats.clone();
        for seat in self.people() {
            let name = self.name(seat).map_err(|why| (seat, why))?;
            let spelled = scores.ready().map_or(&name, |table| table.board.spelling(&name));
            seats[seat] = Occupant::Person(spelled.clone());
        }
        Ok(seats)
    }
}
