//! A finished game, stepped through.

use super::task::Task;
use super::{Match, Runner};
use crate::strategy::{Mistake, Solved, mistakes};

pub struct Review<G: Solved> {
    /// Each move, with the position that it was played in. There is one at least.
    history: Vec<(G, G::Move)>,
    /// The move that the user went to. Until they do, the first mistake is on show.
    chosen: Option<usize>,
    mistakes: Task<Vec<Option<Mistake<G>>>>,
}

impl<G: Solved> Review<G> {
    /// `None` unless the game is over and has a move to look at.
    pub(super) fn open(game: &Match<G>, runner: &Runner) -> Option<Self> {
        if !game.is_over() || game.played() == 0 {
            return None;
        }
        let history: Vec<_> = game.history().collect();
        let to_judge = history.clone();
        let mistakes = Task::start(runner, move |_| mistakes(&to_judge));
        Some(Self { history, chosen: None, mistakes })
    }

    /// For each move, the mistake that it was; `None` while that is being worked out.
    pub fn mistakes(&self) -> Option<&[Option<Mistake<G>>]> {
        self.mistakes.value().map(Vec::as_slice)
    }

    pub fn move_count(&self) -> usize {
        self.history.len()
    }

    /// The move on show, counted from 0.
    pub fn at(&self) -> usize {
        let first_mistake = self.mistakes().and_then(|all| all.iter().position(Option::is_some));
        self.chosen.or(first_mistake).unwrap_or(0)
    }

    /// The move on show, with the position that it was played in.
    pub fn shown(&self) -> (G, G::Move) {
        self.history[self.at()]
    }

    /// The mistake that the move on show was.
    pub fn mistake(&self) -> Option<Mistake<G>> {
        self.mistakes()?[self.at()]
    }

    /// Says whether there is such a move.
    pub(super) fn go_to(&mut self, at: usize) -> bool {
        let exists = at < self.history.len();
        if exists {
            self.chosen = Some(at);
        }
        exists
    }

    /// Says whether the mistakes have just become known.
    pub(super) fn poll(&mut self) -> bool {
        self.mistakes.poll()
    }
}
