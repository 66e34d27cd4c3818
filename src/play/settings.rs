//! The user's choices.

use serde::{Deserialize, Serialize};

use super::ComputerSeat;
use crate::rules::nim::Nim;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
    HighContrast,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    /// `fr` or `en`; `None` follows the system.
    pub language: Option<String>,
    pub theme: Theme,
    /// Whether things are animated. `None` follows the desktop.
    pub motion: Option<bool>,
    pub muted: bool,
    /// The size of the interface, in percent.
    pub zoom: u16,
    /// The name of the tab that was used last. For an unknown name, the first tab opens.
    pub panel: String,
    /// The window's size when it is not maximized.
    pub window: (u16, u16),
    pub maximized: bool,
    pub xo_computer: Option<ComputerSeat>,
    pub nim_computer: Option<ComputerSeat>,
    #[serde(with = "optional_heaps")]
    pub last_custom_nim: Option<Nim>,
    /// The address of the game's site, for the links that a teacher gives.
    pub site: Option<String>,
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
            muted,
            zoom,
            panel,
            window,
            maximized,
            xo_computer,
            nim_computer,
            last_custom_nim,
            site
        );
    }
}

/// For `#[serde(with)]`: a table of Nim, checked by the rules as it is read.
mod optional_heaps {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use crate::rules::nim::Nim;
    use crate::store::DamageKind;
    use crate::store::records::v2::Heaps;

    pub fn serialize<S: Serializer>(nim: &Option<Nim>, serializer: S) -> Result<S::Ok, S::Error> {
        nim.map(Heaps::from).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Nim>, D::Error> {
        let impossible = || de::Error::custom(DamageKind::ImpossibleGame);
        Option::<Heaps>::deserialize(from)?.map(|it| it.to_nim().ok_or_else(impossible)).transpose()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            motion: None,
            muted: false,
            zoom: 100,
            panel: "xo".to_owned(),
            window: (900, 640),
            maximized: false,
            xo_computer: None,
            nim_computer: None,
            last_custom_nim: None,
            site: None,
        }
    }
}
