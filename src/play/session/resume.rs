//! Which games a session stores, and how it takes them up again.

use super::Session;
use crate::play::{Match, SavedGames, SavedTable, Seats, Tally};
use crate::rules::nim::Nim;
use crate::rules::xo::Board;
use crate::store::{Earned, Entry, ResultStatus};

impl Session {
    pub(super) fn resume_games(&mut self) {
        let Some(games) = self.stored_games.clone() else { return };
        if let Some(saved) = games.xo {
            let finished = self.tables.xo.resume(saved);
            self.record(finished);
        }
        if let Some(mut saved) = games.nim {
            match &mut saved.game {
                Some(game) => offer_result_again(game),
                None => saved.seats = saved.seats.with_computer(self.settings.nim_computer),
            }
            let finished = self.tables.nim.resume(saved);
            self.record(finished);
        }
        if let Some(tallies) = games.old_tallies {
            self.take_over_tallies(tallies);
        }
    }

    /// Formats 1 and 2 kept one tally with each game. X-O's was the guests', against the computer
    /// of the settings if there was one.
    fn take_over_tallies(&mut self, [xo_tally, nim_tally]: [Tally; 2]) {
        let (xo, nim) = (&self.tables.xo, &self.tables.nim);
        let guests = Seats::GUESTS.with_computer(self.settings.xo_computer);
        let earned = Earned::default()
            .with_tally(guests.rivalry(xo.code()), xo_tally)
            .with_tally(nim.seats().rivalry(nim.code()), nim_tally);
        if earned != Earned::default() {
            self.change_progress(Entry::Merge(earned));
        }
    }

    /// A file that has tallies stays until another file holds them.
    pub(super) fn may_replace(&self, stored: &SavedGames) -> bool {
        stored.old_tallies.is_none()
            || !(self.progress_is(ResultStatus::Saving) || self.progress_is(ResultStatus::AtRisk))
    }

    /// A resumed game may have had its result already: in a window that was killed before it could
    /// store the game's end, or in one that resumed it too. It can then only be practice.
    pub(super) fn refuse_a_second_result(&mut self) {
        let game = self.tables.nim.game();
        let counts = !game.is_over() && !game.is_practice();
        if counts && self.storage.snapshot().games_with_a_result.contains(&game.id()) {
            self.tables.nim.make_practice();
        }
    }

    /// Names, and seats that came from a flag, are stored only with a game that needs them.
    pub(super) fn xo_to_store(&self) -> SavedTable<Board> {
        let mut saved = self.tables.xo.to_saved();
        let game = self.tables.xo.game();
        if !self.tables.xo.has_moves_to_keep() {
            saved.seats = Seats::GUESTS.with_computer(saved.seats.computer());
        }
        if saved.seats.computer() != self.settings.xo_computer && !game.in_progress() {
            saved.seats = Seats::GUESTS.with_computer(self.settings.xo_computer);
            saved.game = Some(Match::new(game.id, Board::empty(saved.preset), game.seed));
            saved.computer_waits = false;
        }
        saved
    }

    /// An ended game is stored until its result is recorded, as a second copy of that result.
    pub(super) fn nim_to_store(&self) -> SavedTable<Nim> {
        let mut saved = self.tables.nim.to_saved();
        let game = self.tables.nim.game();
        let keep_game = if game.is_over() {
            self.result_status().is_some_and(|status| status != ResultStatus::Recorded)
        } else {
            self.tables.nim.has_moves_to_keep()
        };
        match &mut saved.game {
            Some(game) if keep_game => offer_result_again(game),
            _ => saved.game = None,
        }
        saved
    }
}

/// Makes an ended game give its result again when it is resumed. The game's id keeps a result that
/// did reach the scores from counting twice.
fn offer_result_again(game: &mut Match<Nim>) {
    if game.is_over() {
        game.concluded = false;
    }
}
