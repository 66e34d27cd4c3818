//! Format 3, the last in which a player was a name.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{v1, v2};
use crate::rules::PlayerName;
use crate::store::{ChangeId, Marks};

pub const VERSION: u64 = 3;

/// `settings.ron`. Format 2's is the same, without `site`.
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
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProgressFile {
    pub version: u64,
    pub players: Vec<Player>,
    #[serde(default)]
    pub tallies: Vec<Tally>,
    /// Each old name, with the name that its player has now.
    #[serde(default)]
    pub renamed: Vec<(PlayerName, PlayerName)>,
    /// The latest changes that it holds, oldest first.
    #[serde(default)]
    pub changes: Vec<ChangeId>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Player {
    /// `None` is the guest.
    pub player: Option<PlayerName>,
    pub first_name: Option<PlayerName>,
    pub class: Option<PlayerName>,
    /// The number in their hand-in codes.
    pub number: Option<u16>,
    /// The hand-in codes that were collected for them, under each chapter's code.
    pub codes: BTreeMap<String, BTreeSet<String>>,
    /// The numbers of the solved puzzles, under each chapter's code.
    pub solved: BTreeMap<String, BTreeSet<u8>>,
    /// Those of `solved` that are known to have been solved with the two facts below and no other.
    pub watched: BTreeMap<String, BTreeSet<u8>>,
    /// The puzzles that had a wrong move, and those that had a hint, before they were solved.
    pub missed: BTreeMap<String, BTreeSet<u8>>,
    pub hinted: BTreeMap<String, BTreeSet<u8>>,
    /// The chapters in which a run of new puzzles was solved at the first try.
    pub runs: BTreeSet<String>,
    /// The codes of the levels beaten, under each table's code.
    pub beaten: BTreeMap<String, BTreeSet<String>>,
    /// The codes of the path's steps that were passed, besides chapters and opponents.
    pub steps: BTreeSet<String>,
    /// Find the trick, under each table's code.
    pub strips: BTreeMap<String, Marks>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Rival {
    Person(PlayerName),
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

#[derive(Default, Serialize, Deserialize)]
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
    pub id: ChangeId,
    pub entry: Entry,
}

#[derive(Serialize, Deserialize)]
pub enum Entry {
    Join(Earned),
    Add(Earned),
    Merge(Earned),
    ResetTally(String, [Rival; 2]),
    Marks(Option<PlayerName>, String, Marks),
    Rename(PlayerName, PlayerName),
    Move(Vec<PlayerName>, Option<PlayerName>),
    ClearChapter(PlayerName, String),
    Remove(Vec<PlayerName>),
    Archive,
}

/// `removed.ron`.
#[derive(Default, Serialize, Deserialize)]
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
    pub xo_steps: Vec<(PlayerName, u8)>,
    pub nim_steps: Vec<(PlayerName, u8)>,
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
    /// The game starts from these rows: `X--/-O-/---`.
    pub xo: Option<v2::Game<String>>,
    /// The person who plays X, then O. A seat with no name is the computer's, or else a guest's.
    pub xo_names: [Option<PlayerName>; 2],
    pub nim: Option<Nim>,
    /// X-O's and Nim's, in a file of format 1 or 2.
    #[serde(skip)]
    pub tallies: Option<[v2::Tally; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nim {
    pub table: v2::NimTable,
    pub names: [Option<PlayerName>; 2],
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
            tallies: Some([old.tally, v2::Tally { wins, draws: 0 }]),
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
