//! The one place where tables and settings become the store's records, and come back.

mod games;
mod machines;
mod settings;

pub use games::{SavedGames, SavedTable};
pub use machines::{SavedBoxes, SavedMachines, SavedNimMachine};

use super::ComputerSeat;
use crate::rules::nim::{LastStone, Nim, Variant};
use crate::rules::{Game, Seat};
use crate::store::records::v2;
use crate::strategy::Level;

fn seat_to_record(seat: Seat) -> v2::Seat {
    match seat {
        Seat::First => v2::Seat::First,
        Seat::Second => v2::Seat::Second,
    }
}

fn seat_from_record(record: v2::Seat) -> Seat {
    match record {
        v2::Seat::First => Seat::First,
        v2::Seat::Second => Seat::Second,
    }
}

fn level_to_record(level: Level) -> v2::Level {
    match level {
        Level::Easy => v2::Level::Easy,
        Level::Medium => v2::Level::Medium,
        Level::Hard => v2::Level::Hard,
        Level::Perfect => v2::Level::Perfect,
        // Its step belongs to the player it faces, and is kept in the settings.
        Level::Adaptive(_) => v2::Level::Adaptive,
    }
}

fn level_from_record(record: v2::Level) -> Level {
    match record {
        v2::Level::Easy => Level::Easy,
        v2::Level::Medium => Level::Medium,
        v2::Level::Hard => Level::Hard,
        v2::Level::Perfect => Level::Perfect,
        v2::Level::Adaptive => Level::ADAPTIVE,
    }
}

fn computer_to_record(computer: ComputerSeat) -> v2::Computer {
    v2::Computer { seat: seat_to_record(computer.seat), level: level_to_record(computer.level) }
}

fn computer_from_record(record: v2::Computer) -> ComputerSeat {
    ComputerSeat { seat: seat_from_record(record.seat), level: level_from_record(record.level) }
}

/// `None` unless the heaps are a position that can be played on.
fn heaps_from_record(record: &v2::Heaps) -> Option<Nim> {
    let last_stone = if record.last_wins { LastStone::Wins } else { LastStone::Loses };
    let variant = match (record.most, &record.takes) {
        (most, None) => Variant::new(last_stone, most).ok()?,
        (None, Some(takes)) => Variant::with_takes(last_stone, takes).ok()?,
        (Some(_), Some(_)) => return None,
    };
    let nim = Nim::new(&record.heaps, variant).ok()?;
    nim.outcome().is_none().then(|| nim.with_turn(seat_from_record(record.turn)))
}

fn heaps_to_record(nim: Nim) -> v2::Heaps {
    let variant = nim.variant();
    v2::Heaps {
        heaps: nim.heaps().to_vec(),
        last_wins: variant.last_stone() == LastStone::Wins,
        most: variant.most().filter(|_| !variant.has_gaps()),
        takes: variant.has_gaps().then(|| variant.takes()),
        turn: seat_to_record(nim.turn()),
    }
}
