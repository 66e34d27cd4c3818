//! Which games a session stores, and how it takes them up again.

use super::Session;
use crate::play::{Match, SavedGames, SavedTable, Seats, Tally};
use crate::rules::nim::Nim;
use crate::rules::xo::Board;
use crate::store::ResultStatus;

impl Session {
    pub(super) fn resume_games(&mut self) {
        let Some(games) = self.stored_games.clone() else { return };
        if let Some(mut saved) = games.xo {
            if saved.seats.computer() != self.settings.xo_computer {
                // A flag seated this game's computer, and the stored tally is not about it.
                saved.tally = Tally::default();
            }
            let finished = self.tables.xo.resume(saved);
            self.record(finished);
        }
        if let Some(mut saved) = games.nim {
            match &mut saved.game {
                // An ended game is stored only while its result may not be, so it ends again.
                Some(game) => game.concluded &= !game.is_over(),
                None => saved.seats = saved.seats.with_computer(self.settings.nim_computer),
            }
            let finished = self.tables.nim.resume(saved);
            self.record(finished);
        }
    }

    /// A result is written before its game is. After a kill between the two, the game comes back
    /// unfinished though it has had its result, and can only be practice.
    pub(super) fn check_resumed_game(&mut self) {
        let game = self.tables.nim.game();
        let recorded = self.scores().ready().is_some_and(|table| table.games.contains(&game.id()));
        if recorded && !game.is_over() {
            self.tables.nim.make_practice();
        }
    }

    /// Seats that came from a flag are stored only with a game in progress, which needs them.
    pub(super) fn xo_to_store(&self, stored: &SavedGames) -> SavedTable<Board> {
        let mut saved = self.tables.xo.to_saved();
        if saved.seats.computer() != self.settings.xo_computer {
            saved.tally = stored.xo.as_ref().map(|xo| xo.tally).unwrap_or_default();
            let game = self.tables.xo.game();
            if !game.in_progress() {
                saved.seats = Seats::GUESTS.with_computer(self.settings.xo_computer);
                let mut empty = Match::new(Board::empty(saved.preset), game.seed);
                empty.id = game.id;
                saved.game = Some(empty);
            }
        }
        saved
    }

    pub(super) fn nim_to_store(&self) -> SavedTable<Nim> {
        let mut saved = self.tables.nim.to_saved();
        let game = self.tables.nim.game();
        let keep_game = if game.is_over() {
            self.result_status().is_some_and(|status| status != ResultStatus::Recorded)
        } else {
            game.in_progress() || saved.seats.computer() == self.settings.nim_computer
        };
        match &mut saved.game {
            Some(game) if keep_game => game.concluded &= !game.is_over(),
            _ => saved.game = None,
        }
        saved
    }
}
