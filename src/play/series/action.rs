//! What can be asked of a series, and what it has to tell.

use crate::play::{Playable, ReviewAction, Seats};
use crate::rules::{Game, Seat};

/// What a person can ask of a series. One that makes no sense at the moment does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Action<G: Playable> {
    Play(G::Move),
    /// Goes back to a person's previous turn.
    Undo,
    /// Goes on to a person's next turn, or as far as the game had gone.
    Redo,
    Hint,
    Coach(bool),

    /// Opens the review of a finished game, at the mistake that matters most.
    Review,
    InReview(ReviewAction),
    /// Puts back the position of the mistake under review, as practice.
    TryAgain,
    CloseReview,

    NewGame,
    /// Lets this seat start, until a person has moved. After a game, it begins the next.
    ChooseStarter(Seat),
    /// A new game from any position, whose rules become the preset.
    StartFrom(G, Opening),
    /// Lets the computer move, where an [`Opening`] has kept it waiting.
    LetComputerMove,
    /// Seats these occupants for a new game.
    Start {
        seats: Seats,
        starter: Seat,
    },
    /// Seats these occupants at the game in progress, as practice, or else for a new game.
    Reseat(Seats),
    /// A new game on this preset, once the players are seated.
    ChoosePreset(G::Preset),
    /// The session does this, since it keeps the tallies.
    ResetTally,
}

/// How a game from a position that was set up begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Play,
    /// The game is practice, and the computer, if it is to move, waits until it is told to.
    Wait,
    /// As `Wait`, with the coach on and a hint.
    AskCoach,
}

/// What happened, for a front end to announce or animate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<G: Game> {
    Started,
    Moved { before: G, played: G::Move },
    Undone,
    Redone,
    TriedAgain,
    BecamePractice,
    HintReady,
    ReviewMoved,
}

impl<G: Game> Event<G> {
    pub fn changes_position(&self) -> bool {
        !matches!(self, Self::BecamePractice | Self::HintReady | Self::ReviewMoved)
    }
}
