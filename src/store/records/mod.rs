//! What the files hold, as plain records: a module for each format version.
//!
//! A released version's records never change. A new version gets a module of its own, with `From`
//! for the records before it, and the functions here read whichever version a file has.

pub mod v1;
mod v1_to_v2;
pub mod v2;

use serde::de::DeserializeOwned;
pub use v2::{GamesFile, MachinesFile, SettingsFile};

pub use super::syntax::Name;
use super::{ContentError, Damage, DamageKind, encoding, syntax};

/// How many levels of a record get a line for each value.
pub(super) const LINE_DEPTH: usize = 2;

pub fn parse_games(bytes: &[u8]) -> Result<GamesFile, ContentError> {
    parse_either::<v1::GamesFile, _>(bytes)
}

pub fn print_games(games: &GamesFile) -> Result<String, ContentError> {
    syntax::print(games, LINE_DEPTH)
}

pub fn parse_settings(bytes: &[u8]) -> Result<SettingsFile, ContentError> {
    parse_either::<v1::SettingsFile, _>(bytes)
}

pub fn print_settings(settings: &SettingsFile) -> Result<String, ContentError> {
    syntax::print(settings, LINE_DEPTH)
}

pub fn parse_machines(bytes: &[u8]) -> Result<MachinesFile, ContentError> {
    syntax::parse(bytes, v2::VERSION)
}

/// Each box has a line of its own.
pub fn print_machines(machines: &MachinesFile) -> Result<String, ContentError> {
    syntax::print(machines, LINE_DEPTH + 1)
}

/// Reads a file of format 1 or 2, as format 2.
fn parse_either<V1, V2>(bytes: &[u8]) -> Result<V2, ContentError>
where
    V1: DeserializeOwned + Into<V2>,
    V2: DeserializeOwned,
{
    match syntax::parse::<V1>(bytes, v1::VERSION) {
        Err(ContentError::Newer { .. }) => syntax::parse(bytes, v2::VERSION),
        old => old.map(Into::into),
    }
}

/// The error for a file that parses, but whose game under `field` breaks the rules.
pub fn impossible_game(bytes: &[u8], field: &str) -> ContentError {
    let text = encoding::decode(bytes).unwrap_or_default();
    let label = format!("{field}:");
    let line = text.lines().position(|line| line.contains(&label)).unwrap_or(0) + 1;
    ContentError::Damaged(Damage { line, kind: DamageKind::ImpossibleGame })
}
