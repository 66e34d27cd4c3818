//! The one place where tables and settings become the store's records, and come back.

mod games;
mod settings;

pub use games::{SavedGames, SavedTable};

use super::ComputerSeat;
use crate::rules::Seat;
use crate::store::records::v1;
use crate::strategy::Level;

fn seat_to_record(seat: Seat) -> v1::Seat {
    match seat {
        Seat::First => v1::Seat::First,
        Seat::Second => v1::Seat::Second,
    }
}

fn seat_from_record(record: v1::Seat) -> Seat {
    match record {
        v1::Seat::First => Seat::First,
        v1::Seat::Second => Seat::Second,
    }
}

fn computer_to_record(computer: ComputerSeat) -> v1::Computer {
    let level = match computer.level {
        Level::Easy => v1::Level::Easy,
        Level::Medium => v1::Level::Medium,
        Level::Hard => v1::Level::Hard,
        Level::Perfect => v1::Level::Perfect,
    };
    v1::Computer { seat: seat_to_record(computer.seat), level }
}

fn computer_from_record(record: v1::Computer) -> ComputerSeat {
    let level = match record.level {
        v1::Level::Easy => Level::Easy,
        v1::Level::Medium => Level::Medium,
        v1::Level::Hard => Level::Hard,
        v1::Level::Perfect => Level::Perfect,
    };
    ComputerSeat { seat: seat_from_record(record.seat), level }
}
