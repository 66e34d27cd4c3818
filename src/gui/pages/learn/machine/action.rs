//! What a machine can be told to do, and at what speed.

use crate::gui::kit::Handled;
use crate::learn::machine::{Boxed, STEP_PAUSE, Trainer};
use crate::strategy::{Level, Solved};

// In seconds.
const GAME_PAUSE: f64 = 0.4;
const BATCH_PAUSE: f64 = 0.05;

const GAMES_IN_A_BATCH: u32 = 5;
/// Few enough to leave most of a frame's 2 ms for drawing.
const GAMES_IN_A_FRAME: u32 = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Nothing happens until a button is pressed.
    Watching,
    Training,
    /// A person is the opponent.
    Playing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// A move at a time.
    Slow,
    /// A game at a time.
    Normal,
    Fast,
    FlatOut,
}

#[derive(Clone, Copy)]
pub enum ScreenAction {
    Step,
    Game,
    Train,
    Stop,
    /// Starts a game against a person.
    Play,
    SetSpeed(Speed),
    Oppose(Level),
    ShowWrong(bool),
    /// Looks inside a cup or a box, or stops looking.
    Open(Option<usize>),
    /// Stops looking, and sends the focus home.
    GoBack,
    Export,
    AskToForget,
    Forget,
}

impl Handled for ScreenAction {}

impl Speed {
    /// One frame's share of training.
    pub fn advance<G: Boxed + Solved>(self, trainer: &mut Trainer<G>) {
        match self {
            Self::Slow => trainer.step(),
            Self::Normal => trainer.finish_game(),
            Self::Fast => trainer.train(GAMES_IN_A_BATCH),
            Self::FlatOut => trainer.train(GAMES_IN_A_FRAME),
        }
    }

    /// The seconds between two such frames.
    pub fn pause(self) -> f64 {
        match self {
            Self::Slow => STEP_PAUSE.as_secs_f64(),
            Self::Normal => GAME_PAUSE,
            Self::Fast => BATCH_PAUSE,
            Self::FlatOut => 0.0,
        }
    }
}
