//! The files of formats 1 to 3, as plain records: a module for each format. A released format's
//! records never change. Format 4 still uses format 2's for a game, its heaps and the machines.

pub mod v1;
mod v1_to_v2;
pub mod v2;
pub mod v3;

use super::ContentError;
use super::syntax::Document;

/// `games.ron` of format 1, 2 or 3.
pub fn old_games(document: &Document) -> Result<v3::GamesFile, ContentError> {
    Ok(match document.version {
        v1::VERSION => v2::GamesFile::from(document.parse::<v1::GamesFile>()?).into(),
        v2::VERSION => document.parse::<v2::GamesFile>()?.into(),
        _ => document.parse()?,
    })
}

/// `settings.ron` of format 1, 2 or 3.
pub fn old_settings(document: &Document) -> Result<v3::SettingsFile, ContentError> {
    if document.version > v1::VERSION {
        return document.parse();
    }
    let settings = document.parse::<v1::SettingsFile>()?.settings.into();
    Ok(v3::SettingsFile { version: v3::VERSION, settings, site: None })
}
