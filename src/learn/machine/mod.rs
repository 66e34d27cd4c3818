//! The machine that learns: a box for each position, and beads in it for the moves. It draws a bead
//! at random and plays it, and each game's result changes the beads that it drew.
//!
//! A [`Learner`] knows the rules and nothing else. The solvers only play against it, as a
//! [`Partner`], and measure it, as a [`Judge`].

mod bout;
mod curve;
mod judge;
mod learner;
mod map;
mod partner;
mod rule;
mod saving;
mod trainer;

pub use bout::{Bout, Lesson, Turn};
pub use curve::{Curve, CurvePoint, Results};
pub use judge::{Judge, Standing, Verdict};
pub use learner::{Bead, Beads, Learner};
pub use map::Boxed;
pub use partner::Partner;
pub use rule::Rule;
pub use trainer::Trainer;

pub type Dice = rand::rngs::Xoshiro256PlusPlus;
