//! `settings.ron`.

use super::{computer_from_record, computer_to_record};
use crate::play::{Settings, Theme};
use crate::store::records::{self, SettingsFile, v1};
use crate::store::{ContentError, Format};

impl Default for Settings {
    fn default() -> Self {
        from_record(v1::Settings::default())
    }
}

impl Format for Settings {
    const STEM: &'static str = "settings";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        Ok(from_record(records::parse_settings(bytes)?.settings))
    }

    fn encode(&self) -> Result<String, ContentError> {
        records::print_settings(&SettingsFile { version: v1::VERSION, settings: to_record(self) })
    }
}

fn from_record(record: v1::Settings) -> Settings {
    Settings {
        language: record.language,
        theme: match record.theme {
            v1::Theme::System => Theme::System,
            v1::Theme::Light => Theme::Light,
            v1::Theme::Dark => Theme::Dark,
        },
        motion: record.motion,
        zoom: record.zoom,
        panel: match record.panel {
            v1::Panel::Xo => "xo",
            v1::Panel::Nim => "nim",
            v1::Panel::Scores => "scores",
        },
        window: record.window,
        maximized: record.maximized,
        xo_computer: record.xo_computer.map(computer_from_record),
        nim_computer: record.nim_computer.map(computer_from_record),
    }
}

fn to_record(settings: &Settings) -> v1::Settings {
    v1::Settings {
        language: settings.language.clone(),
        theme: match settings.theme {
            Theme::System => v1::Theme::System,
            Theme::Light => v1::Theme::Light,
            Theme::Dark => v1::Theme::Dark,
        },
        motion: settings.motion,
        zoom: settings.zoom,
        panel: match settings.panel {
            "nim" => v1::Panel::Nim,
            "scores" => v1::Panel::Scores,
            // After a panel that the format cannot name, the window opens on the first.
            _ => v1::Panel::Xo,
        },
        window: settings.window,
        maximized: settings.maximized,
        xo_computer: settings.xo_computer.map(computer_to_record),
        nim_computer: settings.nim_computer.map(computer_to_record),
    }
}
