//! A game that has ended, and what it is worth.

use super::Match;
use crate::rules::{Game, Outcome, Score, ScoreHistory, Seat};
use crate::store::{Gain, Person};

/// What a series gives back, once, for the move that ends a game.
#[derive(Clone, Debug)]
pub struct FinishedGame<G: Game> {
    pub game: Match<G>,
    pub outcome: Outcome,
    /// There are none in practice, or in a game without scores.
    pub scores: Vec<(Person, Gain)>,
    /// The point in the tally and the opponent beaten, unless there was help.
    pub points: Vec<(Person, Gain)>,
    /// Where the adaptive level has moved to.
    pub ladder_step: Option<(Person, Gain)>,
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

    /// Whether it gave the winner a new best score. Their scores `after` must hold its result.
    pub fn is_new_best(self, after: ScoreHistory) -> bool {
        after.best == self.score.moves() && after.best_at == after.last_at
    }
}
