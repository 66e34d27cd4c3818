//! One game of a series: its moves, whether it counts, and what it is worth once it has ended.

use super::History;
use crate::rules::{Game, Outcome, Score, ScoreHistory, Seat};
use crate::store::{Gain, GameId, Person};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match<G: Game> {
    pub(super) id: GameId,
    /// What the computer draws its choices from.
    pub(super) seed: u64,
    pub(super) practice: bool,
    /// Whether a hint, an undo, the coach or a change of seat had a part in it. A game that is
    /// practice only for its rules or its players is not helped.
    pub(super) helped: bool,
    /// Whether it has reached its end once. A second end, after an undo, is no new result.
    pub(super) concluded: bool,
    pub(super) history: History<G>,
}

impl<G: Game> Match<G> {
    pub(super) fn new(id: GameId, start: G, seed: u64) -> Self {
        Self {
            id,
            seed,
            practice: false,
            helped: false,
            concluded: false,
            history: History::new(start),
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn start(&self) -> G {
        self.history.start()
    }

    pub fn position(&self) -> G {
        self.history.position()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether starting again would throw moves away.
    pub fn in_progress(&self) -> bool {
        !self.history.is_empty() && !self.is_over()
    }

    /// Whether the game gives no score. On a table without scores it may still count in the tally.
    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// How many moves stand.
    pub fn played(&self) -> usize {
        self.history.len()
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }
}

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
