//! What the files hold: versioned records, migrations and merging, and what can go wrong with
//! them. `docs/reference/data.md` describes the formats. It deals in bytes, and opens nothing.

pub mod backup;
mod cells;
mod chapter;
mod class_list;
pub mod conversion;
mod diagnosis;
mod encoding;
mod errors;
mod hand_in;
mod ids;
mod players;
pub mod records;
pub mod syntax;
mod waiting;

pub use cells::guarded;
pub use chapter::{Chapter, IN_A_CHAPTER, PuzzleResult};
pub use class_list::{
    BadList, ClassList, Column, LIST_BYTES_TO_READ, ListDraft, ListEdit, ListImport, NameColumns,
    ProposedName, Remark,
};
pub use errors::{
    ContentError, Damage, DamageKind, DiskError, FileError, NotOpened, NotSaved, Recovery,
};
pub use hand_in::{BadCode, HandIn, PUPIL_NUMBERS};
pub use ids::{ChangeId, GameId, PlayerId};
pub use players::{
    ArrivalPair, Arrivals, Change, ChapterRecord, Difference, Edit, EditKind, EditSummary, Fact,
    Gain, GameKind, Ledger, LevelId, Likeness, ListedAs, MOST_PLAYERS, Marks, Named, Person,
    Player, Presence, PuzzleNumbers, Record, Removal, Rival, Roster, Source, StepId, StripTable,
    TableId, Tally,
};
pub use waiting::{Report, SaveStatus, Waiting};

/// For telling the user, and for nothing else: on a desktop, a path as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location(pub String);

pub const MOST_FILE_BYTES: u64 = 32 << 20;

/// A kind of file in the data folder.
pub trait Format: Sized {
    /// The file's name without `.ron`.
    const STEM: &'static str;

    fn decode(bytes: &[u8]) -> Result<Self, ContentError>;
    fn encode(&self) -> Result<String, ContentError>;

    /// The text to store, unless we would refuse to read it back.
    fn encode_within_limit(&self) -> Result<String, ContentError> {
        let text = self.encode()?;
        if text.len() as u64 > MOST_FILE_BYTES { Err(ContentError::TooBig) } else { Ok(text) }
    }
}
