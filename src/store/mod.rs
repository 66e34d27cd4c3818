//! What the files hold: versioned records, migrations and merging, and what can go wrong with
//! them. `docs/reference/data.md` describes the formats. It deals in bytes, and opens nothing.

mod backup;
mod cells;
mod chapter;
mod class_list;
mod diagnosis;
mod edit;
mod encoding;
mod errors;
mod format;
mod game_id;
mod hand_in;
mod location;
mod outbox;
mod progress;
pub mod records;
mod removals;
mod scores;
mod syntax;

pub use backup::{BACKUP_BYTES_TO_READ, Backup, BadBackup, Gains};
pub use cells::guarded;
pub use chapter::{Chapter, IN_A_CHAPTER};
pub use class_list::{
    BadList, ClassList, Column, Enrolment, MOST_LIST_BYTES, NameColumns, Proposal, Register, Remark,
};
pub use edit::Edit;
pub use errors::{
    ContentError, Damage, DamageKind, DiskError, FileError, NotOpened, NotSaved, Recovery,
};
pub use format::{Format, MOST_FILE_BYTES};
pub use game_id::GameId;
pub use hand_in::{BadCode, HandIn, PUPIL_NUMBERS};
pub use location::Location;
pub use outbox::{Outbox, ResultStatus};
pub use progress::{
    Earned, Entry, Fact, Marks, PlayerRecord, Progress, ProgressChange, PuzzleResult, Rival,
    Rivalry, Tally,
};
pub use removals::{Removal, Removals};
pub use scores::{GameResult, Ledger, MOST_PLAYERS, Report};
