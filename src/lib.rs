//! The rules of X-O (tic-tac-toe) and Nim, as plain values and pure functions.
//!
//! [`rules`] is the whole public API. Every other module is internal: it serves this crate's own
//! programs, tests and benchmarks, and may change in any release.
//!
//! # A game of X-O
//!
//! ```
//! use xo_nim::rules::xo::{Board, Cell, Size};
//! use xo_nim::rules::{Game, Outcome, Seat};
//!
//! let mut board = Board::empty(Size::Three);
//! for (row, column) in [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)] {
//!     board = board.play(Cell::new(row, column))?;
//! }
//! assert_eq!(board.outcome(), Some(Outcome::Won(Seat::First)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A typed move in Nim
//!
//! ```
//! use xo_nim::rules::nim::{IllegalTake, Nim, Variant};
//! use xo_nim::rules::Game;
//!
//! let nim = Nim::start(&[5, 8, 13], Variant::STANDARD)?;
//! assert_eq!(nim.play("3-13".parse()?)?.heaps(), [5, 8, 0]);
//! assert_eq!(nim.play("1-6".parse()?), Err(IllegalTake::HeapHasOnly { stones: 5 }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Scores
//!
//! ```
//! use xo_nim::rules::{PlayerName, Score, Scoreboard};
//!
//! let (alice, karim): (PlayerName, PlayerName) = ("Alice".parse()?, "Karim".parse()?);
//! let mut scores = Scoreboard::default();
//! scores.record(&alice, Score::new(4));
//! scores.record(&karim, Score::NONE);
//! assert_eq!(scores.player(&"ALICE".parse()?).map(|p| p.best()), Some(Score::new(4)));
//! assert_eq!(scores.top_ten().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod rules;

#[doc(hidden)]
pub mod cli;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;
#[doc(hidden)]
pub mod learn;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod print;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod strategy;
#[doc(hidden)]
pub mod terminal;
#[doc(hidden)]
pub mod text;
