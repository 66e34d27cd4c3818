//! A game's id, and its form in the files.

use serde::{Deserialize, Serialize};

use super::DamageKind;

/// Tells one game from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u64);

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        format!("{:016x}", id.0)
    }
}

impl TryFrom<String> for GameId {
    type Error = DamageKind;

    fn try_from(hex: String) -> Result<Self, DamageKind> {
        u64::from_str_radix(&hex, 16).map(Self).map_err(|_| DamageKind::Value)
    }
}
