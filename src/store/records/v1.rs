//! Format 1.

use serde::{Deserialize, Serialize};

use super::Name;
use crate::store::GameId;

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
    pub name: Name,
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
    pub scores: Vec<(Name, u32)>,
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

#[derive(Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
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
    pub level: Level,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Seat {
    First,
    Second,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Perfect,
}

/// `games.ron`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GamesFile {
    pub version: u64,
    /// X-O's.
    pub tally: Tally,
    /// It starts from the empty grid with this many cells a side.
    pub xo: Option<Game<u8>>,
    pub nim: Option<Nim>,
}

#[derive(Serialize, Deserialize)]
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
    pub names: [Option<Name>; 2],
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
