//! Everything between the rules and a front end: history, seats, practice, the coach, and when a
//! result is recorded. It is written once, over the `Game` trait.

mod dice;
mod game;
mod keeper;
mod nim;
mod session;
mod sitting;
mod task;
mod xo;

pub use dice::Dice;
pub use game::Match;
pub use keeper::{Notice, Saving, Scores};
pub use nim::{Ending, NimSeries, Players, Seating};
pub use session::{Session, Start};
pub use sitting::{Action, COMPUTER_PAUSE, Event, Review, Sitting};
pub use task::Runner;
pub use xo::XoSeries;
