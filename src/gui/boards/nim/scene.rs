//! What is on a table of Nim at one moment.

use super::{Aids, Piece};
use crate::play::{History, Pieces};
use crate::rules::nim::{Nim, Take};
use crate::rules::{Game, Seat};
use crate::strategy::Analysis;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeapLayout {
    /// Heaps of stones, side by side.
    Piles,
    Row(Piece),
    /// Rows, one under another.
    Rows(Piece),
    Track,
}

impl HeapLayout {
    pub fn of(start: &Nim, pieces: Pieces) -> Self {
        let is_alone = start.heaps().len() == 1;
        match Piece::of(pieces) {
            None if is_alone => Self::Track,
            Some(piece) if is_alone => Self::Row(piece),
            None | Some(Piece::Stone) => Self::Piles,
            Some(piece) => Self::Rows(piece),
        }
    }
}

#[derive(Clone)]
pub struct Scene {
    pub layout: HeapLayout,
    /// The game's first position.
    pub start: Nim,
    pub position: Nim,
    /// The position that the table makes room for. The pieces grow as it empties.
    pub room_for: Nim,
    /// The move whose pieces are coloured: the one being chosen, or the one under review.
    pub chosen: Option<Take>,
    /// A hint or a better move, which is outlined.
    pub advised: Option<Take>,
    /// The move before, whose pieces leave their traces.
    pub taken: Option<(Seat, Take)>,
    /// Every move that led to the position, with the position that it was played in.
    pub earlier: Vec<(Nim, Take)>,
    /// What the coach says of each move.
    pub values: Option<Analysis<Nim>>,
    /// Whether the groups that `chosen` leaves are drawn. They give the trick away.
    pub shows_groups: bool,
    /// Whether a person may move now.
    pub is_playable: bool,
    pub has_sliders: bool,
    /// Whether the page has the move field. Without it, Enter with nothing chosen does nothing.
    pub has_field: bool,
    /// Whether the last move's traces stay on a heap where another move is chosen.
    pub is_reviewed: bool,
    /// Whether a hand points at what to press for a move.
    pub shows_hand: bool,
    pub aids: Aids,
}

impl Scene {
    /// A game as it stands, with no advice, on a table that keeps the size of its start.
    pub fn new(history: &History<Nim>, pieces: Pieces, is_playable: bool) -> Self {
        Self {
            layout: HeapLayout::of(&history.start(), pieces),
            start: history.start(),
            position: history.position(),
            room_for: history.start(),
            chosen: None,
            advised: None,
            taken: history.last().map(|(before, take)| (before.turn(), take)),
            earlier: history.iter().collect(),
            values: None,
            shows_groups: false,
            is_playable,
            has_sliders: history.position().outcome().is_none(),
            has_field: true,
            is_reviewed: false,
            shows_hand: false,
            aids: Aids::ALL,
        }
    }

    /// What `chosen` leaves.
    pub fn preview(&self) -> Nim {
        self.chosen.and_then(|take| self.position.play(take).ok()).unwrap_or(self.position)
    }

    /// Whether a person may play this now.
    pub(super) fn allows(&self, take: Take) -> bool {
        self.is_playable && self.position.play(take).is_ok()
    }
}
