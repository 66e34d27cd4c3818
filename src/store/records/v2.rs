//! Format 2, of every file but the scores and the waiting results, which stayed at format 1.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::v1;
pub use super::v1::{Computer, Seat, Tally, Theme};
use crate::rules::Game as _;
use crate::rules::PlayerName;
use crate::rules::nim::{self, LastStone, Variant};
use crate::store::{GameId, LevelId};

pub const VERSION: u64 = 2;

/// In `settings.ron`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    pub language: Option<String>,
    pub theme: Theme,
    /// `None` follows the desktop.
    pub motion: Option<bool>,
    pub muted: bool,
    pub zoom: u16,
    /// Any name, so that a new panel needs no new format.
    pub panel: String,
    pub window: (u16, u16),
    pub maximized: bool,
    pub xo_computer: Option<Computer>,
    pub nim_computer: Option<Computer>,
    pub last_custom_nim: Option<Heaps>,
    /// The last person who gave a name.
    pub learner: Option<PlayerName>,
    /// The adaptive level's memory, oldest first.
    pub xo_steps: Vec<PlayerStep>,
    pub nim_steps: Vec<PlayerStep>,
}

/// What a missing field means, and what a first run starts from.
impl Default for Settings {
    fn default() -> Self {
        v1::Settings::default().into()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerStep {
    /// `None` is the guest.
    pub player: Option<PlayerName>,
    pub step: u8,
}

/// `games.ron`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GamesFile {
    pub version: u64,
    /// X-O's.
    pub tally: Tally,
    /// The game starts from these rows: `X--/-O-/---`.
    pub xo: Option<Game<String>>,
    pub nim: Option<Nim>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game<Start> {
    pub id: GameId,
    pub seed: u64,
    pub start: Start,
    /// Row and column, or heap and count.
    pub moves: Vec<(u8, u8)>,
    /// How many of the last moves were taken back, and can be redone.
    pub undone: usize,
    pub computer: Option<Computer>,
    /// Whether the computer waits to be told to move, as it does at a position just set up.
    pub computer_waits: bool,
    pub practice: bool,
    /// Whether a hint, an undo, the coach or a change of seat had a part in it.
    pub helped: bool,
    /// Whether it has reached its end once already.
    pub concluded: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nim {
    pub table: NimTable,
    /// The person at each seat. A seat with no name is the computer's, or else a guest's.
    pub names: [Option<PlayerName>; 2],
    /// Who starts the next game.
    pub starter: Seat,
    /// The games won at each seat on this table.
    #[serde(default)]
    pub wins: [u32; 2],
    pub game: Option<Game<Heaps>>,
}

#[derive(Serialize, Deserialize)]
pub enum NimTable {
    Classic,
    Marienbad,
    Sticks,
    Tokens,
    Race,
    Custom(Heaps),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Heaps {
    pub heaps: Vec<u8>,
    pub last_wins: bool,
    /// A table has a most per move or a set of takes, never both.
    pub most: Option<u8>,
    #[serde(default)]
    pub takes: Option<Vec<u8>>,
    pub turn: Seat,
}

impl Heaps {
    /// `None` unless they are a position that can be played on.
    pub fn to_nim(&self) -> Option<nim::Nim> {
        let last_stone = if self.last_wins { LastStone::Wins } else { LastStone::Loses };
        let variant = match (self.most, &self.takes) {
            (most, None) => Variant::new(last_stone, most).ok()?,
            (None, Some(takes)) => Variant::with_takes(last_stone, takes).ok()?,
            (Some(_), Some(_)) => return None,
        };
        let nim = nim::Nim::new(&self.heaps, variant).ok()?;
        nim.outcome().is_none().then(|| nim.with_turn(self.turn.into()))
    }
}

impl From<nim::Nim> for Heaps {
    fn from(nim: nim::Nim) -> Self {
        let variant = nim.variant();
        Self {
            heaps: nim.heaps().to_vec(),
            last_wins: variant.last_stone() == LastStone::Wins,
            most: variant.most().filter(|_| !variant.has_gaps()),
            takes: variant.has_gaps().then(|| variant.takes()),
            turn: nim.turn().into(),
        }
    }
}

/// `progress.ron`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProgressFile {
    pub version: u64,
    pub players: Vec<Learner>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Learner {
    /// `None` is the guest.
    pub player: Option<PlayerName>,
    /// The numbers of the solved puzzles, under each chapter's code.
    pub solved: BTreeMap<String, BTreeSet<u8>>,
}

/// `machines.ron`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MachinesFile {
    pub version: u64,
    pub nim: Option<NimMachine>,
    pub xo: Option<XoMachine>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NimMachine {
    pub table: Heaps,
    pub pieces: Pieces,
    pub seat: Seat,
    pub rule: BeadRule,
    /// Each cup's number, with each take and its beads.
    pub cups: Vec<(u8, Vec<(u8, u32)>)>,
    /// The level that it trains against, where that is known.
    pub opponent: Option<LevelId>,
    pub results: Vec<Stretch>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct XoMachine {
    /// Each box's rows, with each cell and its beads.
    pub boxes: Vec<(String, Vec<CellBeads>)>,
    /// The level that it trains against, where that is known.
    pub opponent: Option<LevelId>,
    pub results: Vec<Stretch>,
}

/// Row, column and beads.
pub type CellBeads = (u8, u8, u32);
/// The machine's wins, draws and losses in a run of games.
pub type Stretch = (u64, u64, u64);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Pieces {
    Stones,
    Matches,
    Sticks,
    Tokens,
    Track,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum BeadRule {
    Cups,
    Rewards,
}
