//! The random numbers that tell things apart. In a file, each is 16 hexadecimal digits.

use serde::{Deserialize, Serialize};

use super::DamageKind;

macro_rules! id {
    ($(#[$about:meta])* $name:ident) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub struct $name(pub u64);

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                format!("{:016x}", id.0)
            }
        }

        impl TryFrom<String> for $name {
            type Error = DamageKind;

            fn try_from(hex: String) -> Result<Self, DamageKind> {
                u64::from_str_radix(&hex, 16).map(Self).map_err(|_| DamageKind::Value)
            }
        }
    };
}

id! {
    /// Tells one game from every other.
    GameId
}

id! {
    /// Lets a change be made once, however often it is read.
    ChangeId
}

id! {
    /// Who a player is. It is made once and never shown.
    PlayerId
}

/// The change that ends a game has that game's id, so that a game is recorded once.
impl From<GameId> for ChangeId {
    fn from(game: GameId) -> Self {
        Self(game.0)
    }
}
