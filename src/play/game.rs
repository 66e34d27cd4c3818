//! One game from its start: its moves, and whether it counts.

use super::dice::random_number;
use crate::rules::{Game, Outcome};
use crate::store::GameId;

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
    /// Every move, the undone ones too.
    moves: Vec<G::Move>,
    /// The start, then the position after each of `moves`.
    positions: Vec<G>,
    /// How many of `moves` stand.
    played: usize,
}

impl<G: Game> Match<G> {
    pub(super) fn new(start: G, seed: u64) -> Self {
        Self {
            id: GameId(random_number()),
            seed,
            practice: false,
            helped: false,
            concluded: false,
            moves: Vec::new(),
            positions: vec![start],
            played: 0,
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn start(&self) -> G {
        self.positions[0]
    }

    pub fn position(&self) -> G {
        self.positions[self.played]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether starting again would throw moves away.
    pub fn in_progress(&self) -> bool {
        self.played > 0 && !self.is_over()
    }

    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// How many moves stand.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Each move that stands, with the position that it was played in.
    pub fn history(&self) -> impl Iterator<Item = (G, G::Move)> {
        self.positions.iter().copied().zip(self.moves.iter().copied()).take(self.played)
    }

    /// Every move, the undone ones too.
    pub(super) fn all_moves(&self) -> &[G::Move] {
        &self.moves
    }

    pub(super) fn position_after(&self, moves: usize) -> G {
        self.positions[moves]
    }

    /// Plays a move, which forgets any that were undone.
    pub(super) fn play(&mut self, chosen: G::Move) -> Result<(), G::Illegal> {
        let next = self.position().play(chosen)?;
        self.moves.truncate(self.played);
        self.moves.push(chosen);
        self.played += 1;
        self.positions.truncate(self.played);
        self.positions.push(next);
        Ok(())
    }

    /// Undoes or redoes moves until this many stand.
    pub(super) fn go_to(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
    }
}
