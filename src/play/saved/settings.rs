//! `settings.ron`.

use super::{computer_from_record, computer_to_record, heaps_from_record, heaps_to_record};
use crate::play::{LadderSteps, MOST_REMEMBERED, Memory, Settings, Theme};
use crate::store::records::{self, Name, SettingsFile, v2};
use crate::store::{ContentError, Format};
use crate::strategy::LadderStep;

impl Default for Settings {
    fn default() -> Self {
        from_record(v2::Settings::default())
    }
}

impl Format for Settings {
    const STEM: &'static str = "settings";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let SettingsFile { settings: record, site, .. } = records::parse_settings(bytes)?;
        if record.last_custom_nim.as_ref().is_some_and(|heaps| heaps_from_record(heaps).is_none()) {
            return Err(records::impossible_game(bytes, "last_custom_nim"));
        }
        Ok(Self { site, ..from_record(record) })
    }

    fn encode(&self) -> Result<String, ContentError> {
        records::print_settings(to_record(self), self.site.clone())
    }
}

fn from_record(record: v2::Settings) -> Settings {
    Settings {
        language: record.language,
        theme: match record.theme {
            v2::Theme::System => Theme::System,
            v2::Theme::Light => Theme::Light,
            v2::Theme::Dark => Theme::Dark,
            v2::Theme::HighContrast => Theme::HighContrast,
        },
        motion: record.motion,
        muted: record.muted,
        zoom: record.zoom,
        panel: record.panel,
        window: record.window,
        maximized: record.maximized,
        xo_computer: record.xo_computer.map(computer_from_record),
        nim_computer: record.nim_computer.map(computer_from_record),
        last_custom_nim: record.last_custom_nim.as_ref().and_then(heaps_from_record),
        last_player: record.learner.map(|Name(name)| name),
        site: None,
        memory: Memory {
            xo: steps_from_record(record.xo_steps),
            nim: steps_from_record(record.nim_steps),
        },
    }
}

fn to_record(settings: &Settings) -> v2::Settings {
    v2::Settings {
        language: settings.language.clone(),
        theme: match settings.theme {
            Theme::System => v2::Theme::System,
            Theme::Light => v2::Theme::Light,
            Theme::Dark => v2::Theme::Dark,
            Theme::HighContrast => v2::Theme::HighContrast,
        },
        motion: settings.motion,
        muted: settings.muted,
        zoom: settings.zoom,
        panel: settings.panel.clone(),
        window: settings.window,
        maximized: settings.maximized,
        xo_computer: settings.xo_computer.map(computer_to_record),
        nim_computer: settings.nim_computer.map(computer_to_record),
        last_custom_nim: settings.last_custom_nim.map(heaps_to_record),
        learner: settings.last_player.clone().map(Name),
        xo_steps: steps_to_record(&settings.memory.xo),
        nim_steps: steps_to_record(&settings.memory.nim),
    }
}

fn steps_from_record(records: Vec<v2::PlayerStep>) -> LadderSteps {
    let mut steps = LadderSteps::default();
    let too_many = records.len().saturating_sub(MOST_REMEMBERED);
    for record in records.into_iter().skip(too_many) {
        let player = record.player.map(|Name(name)| name);
        steps.set(player.as_ref(), LadderStep(record.step));
    }
    steps
}

fn steps_to_record(steps: &LadderSteps) -> Vec<v2::PlayerStep> {
    let mut records = Vec::new();
    for (player, LadderStep(step)) in steps.iter() {
        records.push(v2::PlayerStep { player: player.cloned().map(Name), step });
    }
    records
}
