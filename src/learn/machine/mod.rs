//! The machine that learns: a box for each position, and beads in it for the moves. It draws a bead
//! at random and plays it, and each game's result changes the beads that it drew.
//!
//! A [`Learner`] knows the rules and nothing else. The solvers only play against it, as a
//! [`Partner`], and measure it, as a [`Judge`].

mod curve;
mod game;
mod judge;
mod learner;
mod map;
mod partner;
mod rule;
mod saving;
mod trainer;

pub use curve::{Curve, CurvePoint, GameCounts};
pub use game::{MachineMatch, Reinforcement, Turn};
pub use judge::{BoxState, Judge, Standing};
pub use learner::{Bead, Beads, Learner};
pub use map::Boxed;
pub use partner::Partner;
pub use rule::Rule;
pub use trainer::{STEP_PAUSE, Trainer};
