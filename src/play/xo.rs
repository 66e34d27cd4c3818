//! X-O from game to game: the table, the seats and the tally.

use super::{Dice, Match, Runner, Sitting};
use crate::rules::Outcome;
use crate::rules::xo::{Board, Size};
use crate::store::{SavedGame, Tally};
use crate::strategy::Computer;

pub struct XoSeries {
    pub sitting: Sitting<Board>,
    pub tally: Tally,
    dice: Dice,
}

impl XoSeries {
    pub fn new(computer: Option<Computer>, mut dice: Dice, runner: Runner) -> Self {
        let game = Match::new(Board::empty(Size::default()), computer, dice.roll());
        Self { sitting: Sitting::new(game, runner), tally: Tally::default(), dice }
    }

    /// Takes up a stored game. If it had ended, a new one is ready on its table.
    pub fn resume(&mut self, saved: SavedGame<Board>, tally: Tally) {
        self.tally = tally;
        self.sitting.replace(Match::resume(saved), false);
        if self.sitting.game.outcome().is_some() {
            self.settle();
            self.new_game();
        }
    }

    pub fn size(&self) -> Size {
        self.sitting.game.start().size()
    }

    pub fn new_game(&mut self) {
        self.deal(self.size(), self.sitting.game.computer());
    }

    pub fn set_size(&mut self, size: Size) {
        if size != self.size() {
            self.tally = Tally::default();
            self.deal(size, self.sitting.game.computer());
        }
    }

    /// Changes the seats: the tally starts again, and a game in progress goes on as practice.
    pub fn seat(&mut self, computer: Option<Computer>) {
        if computer == self.sitting.game.computer() {
            return;
        }
        self.tally = Tally::default();
        if self.sitting.game.in_progress() {
            self.sitting.seat(computer);
        } else {
            self.deal(self.size(), computer);
        }
    }

    /// Adds a game that has just ended to the tally, if it counts.
    pub fn settle(&mut self) {
        let game = &mut self.sitting.game;
        let count = match game.conclude().filter(|_| !game.is_practice()) {
            Some(Outcome::Won(seat)) => &mut self.tally.wins[seat.index()],
            Some(Outcome::Draw) => &mut self.tally.draws,
            None => return,
        };
        *count = count.saturating_add(1);
    }

    fn deal(&mut self, size: Size, computer: Option<Computer>) {
        let game = Match::new(Board::empty(size), computer, self.dice.roll());
        self.sitting.replace(game, self.sitting.coach());
    }
}
