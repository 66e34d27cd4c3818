//! The ••• menu: help, the panel's own lines, the preferences and Quit.

use std::sync::LazyLock;

use eframe::egui::{Context, Id};

use super::{Preference, Request, preferences, scale, shortcuts};
use crate::gui::kit::menu::Line;
use crate::gui::kit::{Button, Icon, Kind, button};
use crate::play::{Settings, Theme};
use crate::text::{Language, Words, say};

/// Each language goes by its own name, so that someone who cannot read the other can find it.
static LANGUAGE_NAMES: LazyLock<[String; Language::ALL.len()]> =
    LazyLock::new(|| Language::ALL.map(|language| say!(Words::new(language), "language-name")));

pub fn lines<C>(
    ctx: &Context,
    words: &Words,
    settings: &Settings,
    own: Vec<Line<Request<C>>>,
) -> Vec<Line<Request<C>>> {
    let help = button!(words, "menu-help").shortcut(shortcuts::HELP);
    let has_motion = preferences::has_motion(ctx, settings);
    let motion = button!(words, "menu-motion").kind(Kind::Switch(has_motion));
    let full_screen = button!(words, "menu-full-screen").shortcut(shortcuts::full_screen(ctx));
    // A finished game's own Quit may lie under the menu, and no two controls may share an id.
    let quit = button!(words, "quit").id(Id::unique("quit in menu")).shortcut(shortcuts::QUIT);

    let mut lines = vec![Line::action(help, Request::Help)];
    lines.extend(own);
    lines.extend([
        Line::Rule,
        languages(words),
        themes(words, settings.theme),
        Line::Setting(motion, Request::Set(Preference::Motion(!has_motion))),
        zoom(ctx, words, settings.zoom),
        Line::action(full_screen, Request::Set(Preference::ToggleFullScreen)),
        Line::Rule,
        Line::action(quit, Request::Quit),
    ]);
    lines
}

fn languages<C>(words: &Words) -> Line<Request<C>> {
    let mut options = Vec::new();
    for (language, name) in Language::ALL.into_iter().zip(LANGUAGE_NAMES.iter()) {
        let button = Button::new(language.code(), name).segment(language == words.language());
        options.push((button, Request::Set(Preference::Language(language))));
    }
    Line::Segments(say!(words, "menu-language"), options)
}

fn themes<C>(words: &Words, chosen: Theme) -> Line<Request<C>> {
    let option = |button: Button, theme| {
        (button.segment(theme == chosen), Request::Set(Preference::Theme(theme)))
    };
    let options = vec![
        option(button!(words, "theme-system"), Theme::System),
        option(button!(words, "theme-light"), Theme::Light),
        option(button!(words, "theme-dark"), Theme::Dark),
        option(button!(words, "theme-contrast"), Theme::HighContrast),
    ];
    Line::Segments(say!(words, "menu-theme"), options)
}

fn zoom<C>(ctx: &Context, words: &Words, percent: u16) -> Line<Request<C>> {
    let smaller = button!(words, "zoom-out")
        .icon(Icon::Minus)
        .shortcut(shortcuts::ZOOM_OUT)
        .enabled(scale::zoomed_out(ctx, percent).is_some());
    let larger = button!(words, "zoom-in")
        .icon(Icon::Plus)
        .shortcut(shortcuts::ZOOM_IN)
        .enabled(scale::zoomed_in(ctx, percent).is_some());
    let steps = vec![
        (smaller, Request::Set(Preference::ZoomOut)),
        (larger, Request::Set(Preference::ZoomIn)),
    ];
    Line::Steps(say!(words, "menu-zoom", percent = percent), steps)
}
