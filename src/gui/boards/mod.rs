//! One board for each game, for play, the review, puzzles and lessons. A scene goes in, and a move
//! comes out: a page shows the board's blocks, and gives every action to [`GameBoard::read`].

pub mod faces;
pub mod nim;
pub mod xo;

use eframe::egui::{Id, Ui};

use crate::gui::Sound;
use crate::gui::kit::{AnyAction, Block, View};
use crate::gui::shell::{Request, Shell};
use crate::play::History;
use crate::rules::Seat;
use crate::text::{Describe, Words};

/// A game that has a board.
pub trait OnBoard: Describe {
    /// What the board keeps of a move that is being chosen.
    type Selection: Default;
    const MOVE_SOUND: Sound;
    /// Whether its board has no use for more width than height.
    const IS_SQUARE: bool;

    /// See [`GameBoard::read`].
    fn read(
        board: &mut GameBoard<Self>,
        action: &AnyAction,
        position: Self,
        shell: &mut Shell,
    ) -> Option<Self::Move>;

    /// A game as it stands, with the controls that play it and no advice.
    fn plain<'a>(
        board: &'a mut GameBoard<Self>,
        ui: &Ui,
        view: &View,
        history: &History<Self>,
        player: LonePlayer<Self>,
    ) -> Block<'a>;

    /// The control on which a move is chosen here, with no field. `hinted` is the move of a hint.
    fn home(&self, hinted: Option<Self::Move>) -> Id;
}

/// The one person who plays on a board.
pub struct LonePlayer<G: OnBoard> {
    pub side: Seat,
    pub may_move: bool,
    /// A move of theirs to point out, with the position that it was played in.
    pub mistake: Option<(G, G::Move)>,
}

/// What a board remembers between frames. Times are the window's, in seconds.
pub struct GameBoard<G: OnBoard> {
    moved_at: Option<f64>,
    refusal: Option<Refusal<G>>,
    selection: G::Selection,
}

#[derive(Clone, Copy)]
pub struct Refusal<G: Describe> {
    pub at: f64,
    pub why: G::Illegal,
}

impl<G: OnBoard> Default for GameBoard<G> {
    fn default() -> Self {
        Self { moved_at: None, refusal: None, selection: G::Selection::default() }
    }
}

impl<G: OnBoard> GameBoard<G> {
    /// The move that an action asks to play in `position`, if it is one of this board's.
    pub fn read(&mut self, action: &AnyAction, position: G, shell: &mut Shell) -> Option<G::Move> {
        G::read(self, action, position, shell)
    }

    /// Animates the move that has just been played, with the game's usual sound.
    pub fn moved(&mut self, shell: &mut Shell) {
        self.moved_with(G::MOVE_SOUND, shell);
    }

    /// As [`GameBoard::moved`], for a move with a sound of its own, or with none.
    pub fn moved_with(&mut self, sound: impl Into<Option<Sound>>, shell: &mut Shell) {
        self.moved_at = Some(shell.ctx.time());
        self.refusal = None;
        if let Some(sound) = sound.into() {
            shell.send(Request::Play(sound));
        }
    }

    /// Ends the last move's animation, and forgets any refusal.
    pub fn rest(&mut self) {
        self.moved_at = None;
        self.refusal = None;
    }

    pub fn forget_refusal(&mut self) {
        self.refusal = None;
    }

    pub fn clear_selection(&mut self) {
        self.selection = G::Selection::default();
    }

    /// Shakes, sounds, and tells a screen reader why.
    pub fn refuse(&mut self, position: G, why: G::Illegal, shell: &mut Shell) {
        self.refusal = Some(Refusal { at: shell.ctx.time(), why });
        shell.announce(position.refusal_here(shell.words, why));
        shell.send(Request::Play(Sound::Refusal));
    }

    /// Why the last move was refused, until something else happens.
    pub fn refusal(&self, words: &Words, position: G) -> Option<String> {
        Some(position.refusal_here(words, self.refusal?.why))
    }
}
