//! The moves of one game from its start, for any kind of match.

use crate::rules::Game;

/// The moves that stand, and those that were undone and can be redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<G: Game> {
    /// Every move, the undone ones too.
    moves: Vec<G::Move>,
    /// The start, then the position after each of `moves`.
    positions: Vec<G>,
    /// How many of `moves` stand.
    played: usize,
}

impl<G: Game> History<G> {
    pub fn new(start: G) -> Self {
        Self { moves: Vec::new(), positions: vec![start], played: 0 }
    }

    pub fn start(&self) -> G {
        self.positions[0]
    }

    pub fn position(&self) -> G {
        self.positions[self.played]
    }

    /// How many moves stand.
    pub fn len(&self) -> usize {
        self.played
    }

    pub fn is_empty(&self) -> bool {
        self.played == 0
    }

    /// Each move that stands, with the position that it was played in.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (G, G::Move)> {
        (0..self.played).map(|at| (self.positions[at], self.moves[at]))
    }

    pub fn last(&self) -> Option<(G, G::Move)> {
        self.iter().next_back()
    }

    /// Plays a move, which forgets any that were undone.
    ///
    /// # Errors
    /// Why the move is refused. Nothing has changed.
    pub fn play(&mut self, chosen: G::Move) -> Result<(), G::Illegal> {
        let next = self.position().play(chosen)?;
        self.moves.truncate(self.played);
        self.moves.push(chosen);
        self.played += 1;
        self.positions.truncate(self.played);
        self.positions.push(next);
        Ok(())
    }

    /// Undoes the last move, if there is one.
    pub fn take_back(&mut self) {
        self.go_to(self.played.saturating_sub(1));
    }

    /// Undoes or redoes moves until this many stand.
    pub(super) fn go_to(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
    }

    /// Every move, the undone ones too.
    pub(super) fn all_moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The position after this many of [`History::all_moves`].
    pub(super) fn position_after(&self, moves: usize) -> G {
        self.positions[moves]
    }
}
