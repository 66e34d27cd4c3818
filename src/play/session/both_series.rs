//! Each game's series in the session, reached by the game's type.

use crate::play::{ComputerSeat, Playable, Series, Settings};
use crate::rules::nim::Nim;
use crate::rules::xo::Board;

pub struct BothSeries {
    pub(super) xo: Series<Board>,
    pub(super) nim: Series<Nim>,
}

/// A game that has a series in the session.
pub trait InSession: Playable {
    /// Whether two people must change seats for the other to start.
    const FIRST_SEAT_STARTS: bool;

    fn series(both_series: &BothSeries) -> &Series<Self>;
    fn series_mut(both_series: &mut BothSeries) -> &mut Series<Self>;
    /// The seat that the user last gave the computer in this game.
    fn chosen_computer(settings: &mut Settings) -> &mut Option<ComputerSeat>;
}

impl InSession for Board {
    const FIRST_SEAT_STARTS: bool = true;

    fn series(both_series: &BothSeries) -> &Series<Self> {
        &both_series.xo
    }

    fn series_mut(both_series: &mut BothSeries) -> &mut Series<Self> {
        &mut both_series.xo
    }

    fn chosen_computer(settings: &mut Settings) -> &mut Option<ComputerSeat> {
        &mut settings.xo_computer
    }
}

impl InSession for Nim {
    const FIRST_SEAT_STARTS: bool = false;

    fn series(both_series: &BothSeries) -> &Series<Self> {
        &both_series.nim
    }

    fn series_mut(both_series: &mut BothSeries) -> &mut Series<Self> {
        &mut both_series.nim
    }

    fn chosen_computer(settings: &mut Settings) -> &mut Option<ComputerSeat> {
        &mut settings.nim_computer
    }
}
