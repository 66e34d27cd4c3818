//! Everything between the rules and a front end: seats, history, practice, the coach, and when a
//! result is recorded. It is written once, for any [`Playable`] game. Start at [`Series`].

mod bookmark;
mod coach;
mod dice;
mod game;
mod history;
mod opponent;
mod playable;
mod review;
mod saved;
mod seats;
mod series;
mod session;
mod settings;
mod storage;
mod suggestions;
mod task;

pub use bookmark::{Bookmark, TeachersJob, TeachersPlace};
pub use coach::Coach;
pub use dice::{Dice, Entropy};
pub use game::{FinishedGame, Match, Victory};
pub use history::History;
pub use opponent::{Opponent, Pace, Pause, Tick, USUAL_PAUSE};
pub use playable::{NimPreset, Pieces, Playable};
pub use review::{Review, ReviewAction, Showing, Verdict};
pub use saved::{SavedBoxes, SavedDuel, SavedGames, SavedMachines, SavedNimMachine, SavedSeries};
pub use seats::{ComputerSeat, Occupant, Seats};
pub use series::{Action, Cost, Event, Opening, Series, TryOutcome};
pub use session::{GamesInView, InSession, Session, Start, Unread};
pub use settings::{Settings, Theme};
pub use storage::{Job, MachineSave, Machines, Notice, OpenStorage, Snapshot, Storage};
pub use suggestions::{is_suggested, name_meant};
pub use task::{Executor, Runner, Task};
