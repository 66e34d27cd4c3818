//! What the files hold, as plain records: a module for each format version.
//!
//! A released version's records never change. A new version gets a module of its own, with `From`
//! for the records before it, and the functions here read whichever version a file has.

pub mod v1;
mod v1_to_v2;
pub mod v2;
pub mod v3;

use serde::de::DeserializeOwned;
pub use v2::MachinesFile;
pub use v3::{GamesFile, SettingsFile};

pub use super::syntax::Name;
use super::{ContentError, Damage, DamageKind, encoding, syntax};

/// How many levels of a record get a line for each value.
pub(super) const LINE_DEPTH: usize = 2;

pub fn parse_games(bytes: &[u8]) -> Result<GamesFile, ContentError> {
    match parse_either::<v1::GamesFile, v2::GamesFile>(bytes, v1::VERSION) {
        Err(ContentError::Newer { .. }) => syntax::parse(bytes, v3::VERSION),
        read => read.map(Into::into),
    }
}

pub fn print_games(games: &GamesFile) -> Result<String, ContentError> {
    syntax::print(games, LINE_DEPTH)
}

pub fn parse_settings(bytes: &[u8]) -> Result<SettingsFile, ContentError> {
    match parse_either::<v1::SettingsFile, v2::SettingsFile>(bytes, v1::VERSION) {
        Err(ContentError::Newer { .. }) => syntax::parse(bytes, v3::VERSION),
        read => read.map(|old| SettingsFile {
            version: v3::VERSION,
            settings: old.settings,
            site: None,
        }),
    }
}

/// They stay at format 2 while that holds them, so that an older copy on the folder can use them.
pub fn print_settings(
    settings: v2::Settings,
    site: Option<String>,
) -> Result<String, ContentError> {
    match site {
        None => syntax::print(&v2::SettingsFile { version: v2::VERSION, settings }, LINE_DEPTH),
        site => syntax::print(&SettingsFile { version: v3::VERSION, settings, site }, LINE_DEPTH),
    }
}

pub fn parse_machines(bytes: &[u8]) -> Result<MachinesFile, ContentError> {
    syntax::parse(bytes, v2::VERSION)
}

/// Each box has a line of its own.
pub fn print_machines(machines: &MachinesFile) -> Result<String, ContentError> {
    syntax::print(machines, LINE_DEPTH + 1)
}

pub fn parse_progress(bytes: &[u8]) -> Result<v3::ProgressFile, ContentError> {
    parse_either::<v2::ProgressFile, _>(bytes, v2::VERSION)
}

/// Reads a file of format `old` or of the next, as the next.
fn parse_either<Old, New>(bytes: &[u8], old: u64) -> Result<New, ContentError>
where
    Old: DeserializeOwned + Into<New>,
    New: DeserializeOwned,
{
    match syntax::parse::<Old>(bytes, old) {
        Err(ContentError::Newer { .. }) => syntax::parse(bytes, old + 1),
        read => read.map(Into::into),
    }
}

/// The error for a file that parses, but whose game under `field` breaks the rules.
pub fn impossible_game(bytes: &[u8], field: &str) -> ContentError {
    let text = encoding::decode(bytes).unwrap_or_default();
    let label = format!("{field}:");
    let line = text.lines().position(|line| line.contains(&label)).unwrap_or(0) + 1;
    ContentError::Damaged(Damage { line, kind: DamageKind::ImpossibleGame })
}
