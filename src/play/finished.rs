//! A game that has ended, and what it is worth.

use super::{Match, Seats};
use crate::rules::{Game, Outcome, PlayerName, Score, Scoreboard, Seat};
use crate::store::GameResult;

/// What a table gives back, once, for the move that ends a game.
#[derive(Clone, Debug)]
pub struct FinishedGame<G: Game> {
    pub game: Match<G>,
    pub outcome: Outcome,
    /// The people whose scores it changes: nobody in practice, or in a game without scores.
    pub scorers: Vec<(Seat, PlayerName)>,
    /// Whether it counts in the tally, and against the computer.
    pub is_earned: bool,
}

impl<G: Game> FinishedGame<G> {
    /// What goes into the scores, if anything does.
    pub fn result(&self) -> Option<GameResult> {
        let victory = Victory::of(&self.game)?;
        if self.scorers.is_empty() {
            return None;
        }
        let scores =
            self.scorers.iter().map(|(seat, name)| (name.clone(), victory.score_of(*seat)));
        Some(GameResult { id: self.game.id(), scores: scores.collect() })
    }
}

/// Who won, and in how many of their own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    pub winner: Seat,
    pub score: Score,
}

impl Victory {
    /// `None` for a draw, and while the game goes on.
    pub fn of<G: Game>(game: &Match<G>) -> Option<Self> {
        let Outcome::Won(winner) = game.outcome()? else { return None };
        let moves = game.history().iter().filter(|(before, _)| before.turn() == winner).count();
        Some(Self { winner, score: Score::new(moves as u32) })
    }

    pub fn score_of(self, seat: Seat) -> Score {
        if seat == self.winner { self.score } else { Score::NONE }
    }

    /// Whether it gave the winner a new best score. `after` must hold its result.
    pub fn is_new_best(self, seats: &Seats, after: &Scoreboard) -> bool {
        let winner = seats[self.winner].name().and_then(|name| after.player(name));
        winner.is_some_and(|player| player.best == self.score && player.best_at == player.last_at)
    }
}
