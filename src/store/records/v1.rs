//! Format 1.

use serde::{Deserialize, Serialize};

use crate::rules::{self, PlayerName};
use crate::store::{GameId, LevelId};

pub const VERSION: u64 = 1;

/// `scores.ron`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoresFile {
    pub version: u64,
    pub players: Vec<Player>,
    #[serde(default)]
    pub games: Vec<GameId>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: PlayerName,
    pub last: u32,
    pub best: u32,
    #[serde(default)]
    pub wins: u32,
    #[serde(default)]
    pub last_at: u64,
    #[serde(default)]
    pub best_at: u64,
}

/// A file in `waiting/`: one game's result.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waiting {
    pub version: u64,
    pub game: GameId,
    pub scores: Vec<(PlayerName, u32)>,
}

/// `settings.ron`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SettingsFile {
    pub version: u64,
    pub settings: Settings,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    pub language: Option<String>,
    pub theme: Theme,
    pub motion: bool,
    pub zoom: u16,
    pub panel: Panel,
    pub window: (u16, u16),
    pub maximized: bool,
    pub xo_computer: Option<Computer>,
    pub nim_computer: Option<Computer>,
}

/// What a missing field means, and what a first run starts from.
impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            motion: true,
            zoom: 100,
            panel: Panel::Xo,
            window: (900, 640),
            maximized: false,
            xo_computer: None,
            nim_computer: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
    /// Since format 2.
    HighContrast,
}

#[derive(Serialize, Deserialize)]
pub enum Panel {
    Xo,
    Nim,
    Scores,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Computer {
    pub seat: Seat,
    pub level: LevelId,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Seat {
    First,
    Second,
}

/// `games.ron`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GamesFile {
    pub version: u64,
    /// X-O's.
    pub tally: Tally,
    /// The game starts from the empty grid with this many cells a side.
    pub xo: Option<Game<u8>>,
    pub nim: Option<Nim>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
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
    pub practice: bool,
    /// Whether it has reached its end once already.
    pub concluded: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nim {
    pub table: NimTable,
    /// The last person named at each seat.
    pub names: [Option<PlayerName>; 2],
    /// Who starts the next game.
    pub starter: Seat,
    pub game: Option<Game<Heaps>>,
}

#[derive(Serialize, Deserialize)]
pub enum NimTable {
    Classic,
    Marienbad,
    Sticks,
    Tokens,
    Custom(Heaps),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Heaps {
    pub heaps: Vec<u8>,
    pub last_wins: bool,
    pub most: Option<u8>,
    pub turn: Seat,
}

impl From<Seat> for rules::Seat {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::First => Self::First,
            Seat::Second => Self::Second,
        }
    }
}

impl From<rules::Seat> for Seat {
    fn from(seat: rules::Seat) -> Self {
        match seat {
            rules::Seat::First => Self::First,
            rules::Seat::Second => Self::Second,
        }
    }
}
