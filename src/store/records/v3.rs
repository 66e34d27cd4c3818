//! Format 3. The machines are still at format 2.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Name, v1, v2};
use crate::store::GameId;

pub const VERSION: u64 = 3;

/// `settings.ron`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SettingsFile {
    pub version: u64,
    pub settings: v2::Settings,
    /// The address of the game's site.
    #[serde(default)]
    pub site: Option<String>,
}

/// `progress.ron`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProgressFile {
    pub version: u64,
    pub players: Vec<Player>,
    #[serde(default)]
    pub tallies: Vec<Tally>,
    /// Each old name, with the name that its player has now.
    #[serde(default)]
    pub renamed: Vec<(Name, Name)>,
    /// The latest changes that it holds, oldest first.
    #[serde(default)]
    pub changes: Vec<GameId>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// `None` is the guest.
    pub player: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_name: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<Name>,
    /// The number in their hand-in codes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u16>,
    /// The hand-in codes that were collected for them, under each chapter's code.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub codes: BTreeMap<String, BTreeSet<String>>,
    /// The numbers of the solved puzzles, under each chapter's code.
    #[serde(default)]
    pub solved: BTreeMap<String, BTreeSet<u8>>,
    /// Those of `solved` that are known to have been solved with the two facts below and no other.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub watched: BTreeMap<String, BTreeSet<u8>>,
    /// The puzzles that had a wrong move, and those that had a hint, before they were solved.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub missed: BTreeMap<String, BTreeSet<u8>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub hinted: BTreeMap<String, BTreeSet<u8>>,
    /// The chapters in which a run of new puzzles was solved at the first try.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub runs: BTreeSet<String>,
    /// The codes of the levels beaten, under each table's code.
    #[serde(default)]
    pub beaten: BTreeMap<String, BTreeSet<String>>,
    /// The codes of the path's steps that were passed, besides chapters and opponents.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub steps: BTreeSet<String>,
    /// Find the trick, under each table's code.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub strips: BTreeMap<String, Marks>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marks {
    pub winning: BTreeSet<u8>,
    pub losing: BTreeSet<u8>,
    pub wins: u8,
}

#[derive(Serialize, Deserialize)]
pub enum Rival {
    Person(Name),
    Guest,
    Computer(String),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub table: String,
    pub between: [Rival; 2],
    pub wins: [u32; 2],
    pub draws: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Earned {
    pub players: Vec<Player>,
    pub tallies: Vec<Tally>,
}

/// A file in `earned/`: one change that `progress.ron` does not hold yet.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChangeFile {
    pub version: u64,
    pub id: GameId,
    pub entry: Entry,
}

#[derive(Serialize, Deserialize)]
pub enum Entry {
    Join(Earned),
    Add(Earned),
    Merge(Earned),
    ResetTally(String, [Rival; 2]),
    Marks(Option<Name>, String, Marks),
    Rename(Name, Name),
    Move(Vec<Name>, Option<Name>),
    ClearChapter(Name, String),
    Remove(Vec<Name>),
    Archive,
}

/// `removed.ron`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RemovedFile {
    pub version: u64,
    /// Oldest first.
    pub removals: Vec<Removal>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Removal {
    pub scores: Vec<v1::Player>,
    pub earned: Earned,
    /// The adaptive level's step for each player.
    pub xo_steps: Vec<(Name, u8)>,
    pub nim_steps: Vec<(Name, u8)>,
}

/// A backup, wherever the user keeps it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BackupFile {
    pub version: u64,
    pub backup: Backup,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backup {
    pub scores: Vec<v1::Player>,
    pub earned: Earned,
}

/// `games.ron`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GamesFile {
    pub version: u64,
    /// It starts from these rows: `X--/-O-/---`.
    pub xo: Option<v2::Game<String>>,
    /// The person who plays X, then O. A seat with no name is the computer's, or else a guest's.
    pub xo_names: [Option<Name>; 2],
    pub nim: Option<Nim>,
    /// X-O's and Nim's, in a file of an older format. Their place is now in the progress.
    #[serde(skip)]
    pub old_tallies: Option<[v2::Tally; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nim {
    pub table: v2::NimTable,
    pub names: [Option<Name>; 2],
    /// Who starts the next game.
    pub starter: v2::Seat,
    pub game: Option<v2::Game<v2::Heaps>>,
}

impl From<v2::GamesFile> for GamesFile {
    fn from(old: v2::GamesFile) -> Self {
        let wins = old.nim.as_ref().map_or([0, 0], |nim| nim.wins);
        let nim = |v2::Nim { table, names, starter, game, .. }| Nim { table, names, starter, game };
        Self {
            version: VERSION,
            xo: old.xo,
            xo_names: [None, None],
            nim: old.nim.map(nim),
            old_tallies: Some([old.tally, v2::Tally { wins, draws: 0 }]),
        }
    }
}

impl From<v2::ProgressFile> for ProgressFile {
    fn from(old: v2::ProgressFile) -> Self {
        let player =
            |v2::Learner { player, solved }| Player { player, solved, ..Player::default() };
        Self {
            version: VERSION,
            players: old.players.into_iter().map(player).collect(),
            tallies: Vec::new(),
            renamed: Vec::new(),
            changes: Vec::new(),
        }
    }
}
