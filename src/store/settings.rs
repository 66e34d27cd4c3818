//! `settings.ron`: the user's choices.

use serde::{Deserialize, Serialize};

use super::{ContentError, Format, syntax};
use crate::rules::Seat;
use crate::strategy::{Computer, Level};

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Panel {
    #[default]
    Xo,
    Nim,
    Scores,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    /// `fr` or `en`; `None` follows the system.
    pub language: Option<String>,
    pub theme: Theme,
    pub motion: bool,
    /// In percent.
    pub zoom: u16,
    pub panel: Panel,
    /// Its size when it is not maximized.
    pub window: (u16, u16),
    pub maximized: bool,
    #[serde(with = "computer")]
    pub xo_computer: Option<Computer>,
    #[serde(with = "computer")]
    pub nim_computer: Option<Computer>,
}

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

impl Settings {
    /// Takes what changed from `before` to `after`, and leaves other windows' choices alone.
    pub fn merge(&mut self, before: &Self, after: &Self) {
        macro_rules! take_changed {
            ($($field:ident),*) => {
                // Naming every field makes a new one a compile error here.
                let Self { $($field),* } = after;
                $(if *$field != before.$field { self.$field.clone_from($field); })*
            };
        }
        take_changed!(
            language,
            theme,
            motion,
            zoom,
            panel,
            window,
            maximized,
            xo_computer,
            nim_computer
        );
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsFile {
    version: u64,
    settings: Settings,
}

impl Format for Settings {
    const STEM: &'static str = "settings";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        syntax::parse(bytes, VERSION).map(|file: SettingsFile| file.settings)
    }

    fn encode(&self) -> Result<String, ContentError> {
        syntax::print(&SettingsFile { version: VERSION, settings: self.clone() }, 2)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Seat")]
pub(super) enum SeatRecord {
    First,
    Second,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level")]
enum LevelRecord {
    Easy,
    Medium,
    Hard,
    Perfect,
}

/// The computer in a file: `None` or `Some((seat: Second, level: Hard))`.
pub(super) mod computer {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Computer, Level, LevelRecord, Seat, SeatRecord};

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Record {
        #[serde(with = "SeatRecord")]
        seat: Seat,
        #[serde(with = "LevelRecord")]
        level: Level,
    }

    pub fn serialize<S: Serializer>(computer: &Option<Computer>, to: S) -> Result<S::Ok, S::Error> {
        computer.map(|Computer { seat, level }| Record { seat, level }).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Computer>, D::Error> {
        Ok(Option::deserialize(from)?.map(|Record { seat, level }| Computer { seat, level }))
    }
}
