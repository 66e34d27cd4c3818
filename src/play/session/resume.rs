//! Which games a session stores, and how it takes them up again.

use serde::{Deserialize, Serialize};

use super::Session;
use crate::play::{Match, SavedDuel, SavedGames, SavedSeries, Seats};
use crate::rules::nim::Nim;
use crate::rules::xo::Board;
use crate::store::{Format, Person, SaveStatus};

/// What a window shows, which is more than it stores: a game that has no move yet or is over, and
/// who is playing.
#[derive(Clone, Serialize, Deserialize)]
pub struct GamesInView {
    /// In the format of `games.ron`.
    games: String,
    /// The window's player and their friend, once it is known who plays.
    people: Option<[Person; 2]>,
}

impl GamesInView {
    pub fn player(&self) -> Option<Person> {
        self.people.map(|[player, _]| player)
    }
}

impl Session {
    pub fn games_in_view(&self) -> GamesInView {
        let stored = self.games_to_store();
        let nim =
            stored.nim.filter(|it| it.game.is_some()).unwrap_or(self.both_series.nim.to_saved());
        let games =
            SavedGames { xo: Some(self.both_series.xo.to_saved()), nim: Some(nim), ..stored };
        GamesInView {
            games: games.encode().unwrap_or_default(),
            people: self.knows_who_plays().then(|| [self.player(), self.friend()]),
        }
    }

    /// Puts these in the place of the games that the session opened with.
    pub fn take_up(&mut self, in_view: &GamesInView) {
        if let Ok(games) = SavedGames::decode(in_view.games.as_bytes()) {
            self.resume_games(games);
        }
        if let Some([player, friend]) = in_view.people {
            self.recall_people(player, friend);
        }
    }

    /// Takes up the stored games. An ended one is stored only while its result may be unrecorded.
    pub(super) fn resume_stored_games(&mut self) {
        let Some(mut games) = self.stored_games.clone() else { return };
        if let Some(game) = games.nim.as_mut().and_then(|nim| nim.game.as_mut()) {
            offer_result_again(game);
        }
        self.resume_games(games);
    }

    pub(super) fn games_to_store(&self) -> SavedGames {
        SavedGames {
            xo: Some(self.xo_to_store()),
            nim: Some(self.nim_to_store()),
            duel: self.duel.clone(),
            guests_gains: self.players.guests_gains.clone(),
        }
    }

    fn resume_games(&mut self, games: SavedGames) {
        if let Some(saved) = games.xo {
            let finished = self.both_series.xo.resume(saved);
            self.record_game(finished);
        }
        if let Some(mut saved) = games.nim {
            if saved.game.is_none() {
                saved.seats = saved.seats.with_computer(self.settings.nim_computer);
            }
            let finished = self.both_series.nim.resume(saved);
            self.record_game(finished);
        }
        self.duel = games.duel;
        self.resume_players(games.guests_gains);
    }

    /// The game that the window's player left on the path.
    pub fn duel(&self) -> Option<&SavedDuel> {
        let is_theirs =
            |player| player == self.player() || self.roster().is_one_player(player, self.player());
        self.duel.as_ref().filter(|duel| is_theirs(duel.player))
    }

    /// With `None`, the player's own is dropped, and another's is left alone.
    pub fn keep_duel(&mut self, duel: Option<SavedDuel>) {
        if duel.is_some() || self.duel().is_some() {
            self.duel = duel;
        }
    }

    /// A resumed game may have had its result already: in a window that was killed before it could
    /// store the game's end, or in one that resumed it too. It can then only be practice.
    pub(super) fn refuse_a_second_result(&mut self) {
        let game = self.both_series.nim.game();
        let counts = !game.is_over() && !game.is_practice();
        if counts && self.ledger().scored_games().contains(&game.id().into()) {
            self.both_series.nim.make_practice();
        }
    }

    /// Players, and seats that came from a flag, are stored only with a game that needs them.
    fn xo_to_store(&self) -> SavedSeries<Board> {
        let mut saved = self.both_series.xo.to_saved();
        let game = self.both_series.xo.game();
        if !self.both_series.xo.has_moves_to_keep() {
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
    fn nim_to_store(&self) -> SavedSeries<Nim> {
        let mut saved = self.both_series.nim.to_saved();
        let game = self.both_series.nim.game();
        let keep_game = if game.is_over() {
            self.result_status().is_some_and(|status| status != SaveStatus::Recorded)
        } else {
            self.both_series.nim.has_moves_to_keep()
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
