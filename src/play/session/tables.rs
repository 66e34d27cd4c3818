//! Each game's table in the session, reached by the game's type.

use crate::play::{ComputerSeat, Playable, Settings, Table};
use crate::rules::nim::Nim;
use crate::rules::xo::Board;

pub struct Tables {
    pub(super) xo: Table<Board>,
    pub(super) nim: Table<Nim>,
}

/// A game that has a table in the session.
pub trait InSession: Playable {
    /// Whether two people must change seats for the other to start.
    const FIRST_SEAT_STARTS: bool;

    fn table(tables: &Tables) -> &Table<Self>;
    fn table_mut(tables: &mut Tables) -> &mut Table<Self>;
    /// The seat that the user last gave the computer in this game.
    fn chosen_computer(settings: &mut Settings) -> &mut Option<ComputerSeat>;
}

impl InSession for Board {
    const FIRST_SEAT_STARTS: bool = true;

    fn table(tables: &Tables) -> &Table<Self> {
        &tables.xo
    }

    fn table_mut(tables: &mut Tables) -> &mut Table<Self> {
        &mut tables.xo
    }

    fn chosen_computer(settings: &mut Settings) -> &mut Option<ComputerSeat> {
        &mut settings.xo_computer
    }
}

impl InSession for Nim {
    const FIRST_SEAT_STARTS: bool = false;

    fn table(tables: &Tables) -> &Table<Self> {
        &tables.nim
    }

    fn table_mut(tables: &mut Tables) -> &mut Table<Self> {
        &mut tables.nim
    }

    fn chosen_computer(settings: &mut Settings) -> &mut Option<ComputerSeat> {
        &mut settings.nim_computer
    }
}
