//! The files of a window's own: its games, its settings and its machines.

mod games;
mod machines;
mod settings;

pub use games::{SavedGames, SavedTable};
pub use machines::{SavedBoxes, SavedMachines, SavedNimMachine};

/// For `#[serde(with)]`: a table of Nim, checked by the rules as it is read.
pub(super) mod optional_heaps {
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
