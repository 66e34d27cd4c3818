//! `settings.ron`.

use serde::{Deserialize, Serialize};

use crate::play::{Settings, Theme};
use crate::store::records::{self, v2};
use crate::store::syntax::{self, Document, FIRST_WITH_IDS, LINE_DEPTH, VERSION};
use crate::store::{ContentError, Format};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsFile {
    version: u64,
    settings: Settings,
}

impl Format for Settings {
    const STEM: &'static str = "settings";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let document = Document::read(bytes, VERSION)?;
        if document.version >= FIRST_WITH_IDS {
            return Ok(document.parse::<SettingsFile>()?.settings);
        }
        let old = records::old_settings(&document)?;
        if old.settings.last_custom_nim.as_ref().is_some_and(|heaps| heaps.to_nim().is_none()) {
            return Err(document.impossible_game("last_custom_nim"));
        }
        Ok(from_old(old.settings, old.site))
    }

    fn encode(&self) -> Result<String, ContentError> {
        syntax::print(&SettingsFile { version: VERSION, settings: self.clone() }, LINE_DEPTH)
    }
}

/// What old settings said of players is left out: `store::conversion` moves it to the ledger.
fn from_old(old: v2::Settings, site: Option<String>) -> Settings {
    Settings {
        language: old.language,
        theme: match old.theme {
            v2::Theme::System => Theme::System,
            v2::Theme::Light => Theme::Light,
            v2::Theme::Dark => Theme::Dark,
            v2::Theme::HighContrast => Theme::HighContrast,
        },
        motion: old.motion,
        muted: old.muted,
        zoom: old.zoom,
        panel: old.panel,
        window: old.window,
        maximized: old.maximized,
        xo_computer: old.xo_computer.map(Into::into),
        nim_computer: old.nim_computer.map(Into::into),
        last_custom_nim: old.last_custom_nim.and_then(|heaps| heaps.to_nim()),
        site,
    }
}
