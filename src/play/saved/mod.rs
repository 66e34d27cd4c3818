//! The files of a window's own: its games, its settings and its machines.

mod games;
mod machines;
mod settings;

pub use games::{SavedDuel, SavedGames, SavedSeries};
pub use machines::{SavedBoxes, SavedMachines, SavedNimMachine};
