//! The players and all that they have earned: what `scores.ron` holds, and how it changes.
//!
//! A [`Ledger`] is the whole file. Its [`Roster`] has each [`Player`], who has a [`Record`]. Play
//! adds to records by a [`Change`]. A teacher makes an [`Edit`], which can be undone.

mod arrivals;
mod change;
mod chapter_record;
mod edit;
mod ledger;
mod player;
mod record;
mod roster;
mod undo;

pub use arrivals::{ArrivalPair, Arrivals, Likeness, Source};
pub use change::{Change, Gain, Named};
pub use chapter_record::{ChapterRecord, Fact, PuzzleNumbers};
pub use edit::Edit;
pub use ledger::{Ledger, MOST_PLAYERS};
pub use player::{ListedAs, Player, Presence};
pub use record::{
    GameKind, LevelId, Marks, Person, Record, Rival, StepId, StripTable, TableId, Tally,
};
pub use roster::{Difference, Removal, Roster, fitted};
pub use undo::{EditKind, EditSummary};
