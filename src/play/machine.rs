//! What can sit at a table in a person's place.

use std::time::Duration;

use super::FinishedGame;
use crate::rules::{Game, Seat};
use crate::strategy::{Level, Solved, StopFlag};

/// Long enough to see one's own move land before a machine answers.
pub const MACHINE_PAUSE: Duration = Duration::from_millis(550);

/// What a machine is given to choose a move.
#[derive(Clone, Copy, Debug)]
pub struct MachineTurn<G> {
    pub position: G,
    /// How many moves the game has had.
    pub played: usize,
    /// The game's seed. The same turn must always give the same move.
    pub seed: u64,
}

/// Something that chooses a move, and may learn from a finished game.
pub trait Machine<G: Game>: Clone + PartialEq + Send + 'static {
    /// Called on a copy of the machine, away from the thread that draws.
    fn choose(&self, turn: MachineTurn<G>, stop: &StopFlag) -> Option<G::Move>;

    /// Called once for each game that ends with this machine at `seat`.
    fn learn(&mut self, _finished: &FinishedGame<G>, _seat: Seat) {}
}

impl<G: Solved> Machine<G> for Level {
    fn choose(&self, turn: MachineTurn<G>, stop: &StopFlag) -> Option<G::Move> {
        Level::choose(*self, turn.position, turn.played, turn.seed, stop)
    }

    fn learn(&mut self, finished: &FinishedGame<G>, seat: Seat) {
        if let Level::Adaptive(step) = self
            && !finished.game.helped
        {
            *step = step.after::<G>(finished.outcome, seat);
        }
    }
}
