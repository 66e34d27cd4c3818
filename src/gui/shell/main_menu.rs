//! The ••• menu: help, the page's own lines, the preferences and Quit.

use std::sync::LazyLock;

use eframe::egui::{Context, Id, Ui};

use super::{Frame, Preference, Request, Tab, menu, preferences, scale, shortcuts};
use crate::gui::kit::theme::{Shape, Space, TEXT_INSET};
use crate::gui::kit::{Block, Button, Icon, Kind, View, button, form, row, stack};
use crate::play::Theme;
use crate::text::{Language, Words, say};

const WIDTH: f32 = 456.0;
/// Of a choice that has its label beside it.
const CHOICE_WIDTH: f32 = 348.0;

/// Each language goes by its own name, so that someone who cannot read the other can find it.
static LANGUAGE_NAMES: LazyLock<[String; Language::ALL.len()]> =
    LazyLock::new(|| Language::ALL.map(|language| say!(Words::new(language), "language-name")));

pub fn show(ui: &mut Ui, frame: Frame, opener: Id, own: Vec<Block<'static>>, tabs: &[Tab]) {
    let (view, settings) = (frame.view, &frame.session.settings);
    let words = view.words;
    let help = button!(words, "menu-help").id(menu::first_id()).shortcut(shortcuts::HELP);
    let has_motion = preferences::has_motion(ui, settings);
    let motion = button!(words, "menu-motion").kind(Kind::Switch(has_motion));
    let full_screen = button!(words, "menu-full-screen").shortcut(shortcuts::full_screen(ui));
    // A finished game's own Quit may lie under the menu, and no two controls may share an id.
    let quit = button!(words, "quit").id(Id::unique("quit in menu")).shortcut(shortcuts::QUIT);

    let mut lines = vec![menu::item(help, Request::Help)];
    lines.extend(own);
    for tab in tabs.iter().filter(|tab| tab.is_in_menu) {
        lines.push(menu::item(
            Button::new(tab.name, (tab.title)(words)),
            Request::ShowTab(tab.name),
        ));
    }
    // A setting leaves the menu open, since its effect shows behind it.
    lines.extend([
        menu::rule(),
        setting(view, say!(words, "menu-language"), languages(words)),
        setting(view, say!(words, "menu-theme"), themes(words, settings.theme)),
        sound(words, settings.muted),
        motion.on(Request::Set(Preference::Motion(!has_motion))),
        zoom(ui, frame),
    ]);
    if frame.abilities.full_screen {
        lines.push(menu::item(full_screen, Request::Set(Preference::ToggleFullScreen)));
    }
    if frame.abilities.is_in_a_frame() {
        let own_tab = button!(words, "own-tab").id(Id::unique("own tab in menu"));
        lines.push(menu::item(own_tab, Request::OpenOwnTab));
    }
    if frame.abilities.quit {
        lines.extend([menu::rule(), menu::item(quit, Request::Quit)]);
    }
    menu::show(ui, view, opener, WIDTH, lines);
}

/// A label that starts where the labels of the menu's other lines do.
fn label(view: &View, text: String) -> Block<'static> {
    row![Block::empty().width(TEXT_INSET), view.paragraph(text)].gap(Space::None)
}

fn setting(view: &View, name: String, choice: Block<'static>) -> Block<'static> {
    match view.shape {
        Shape::Upright => stack![label(view, name), choice].gap(Space::Tight),
        _ => row![label(view, name).grow(), choice.width(CHOICE_WIDTH)],
    }
}

/// The mute, whose name gives its state.
fn sound(words: &Words, muted: bool) -> Block<'static> {
    let name = if muted { say!(words, "sound-off") } else { say!(words, "sound-on") };
    let switch = button!(words, "menu-sound").named(name).kind(Kind::Switch(!muted));
    switch.on(Request::Set(Preference::Muted(!muted)))
}

fn languages(words: &Words) -> Block<'static> {
    let option = |(language, name): (Language, _)| (Button::new(language.code(), name), language);
    let options = Language::ALL.into_iter().zip(LANGUAGE_NAMES.iter()).map(option);
    form::choice(options, &words.language(), |it| Request::Set(Preference::Language(it)))
}

fn themes(words: &Words, chosen: Theme) -> Block<'static> {
    let options = [
        (button!(words, "theme-system"), Theme::System),
        (button!(words, "theme-light"), Theme::Light),
        (button!(words, "theme-dark"), Theme::Dark),
        (button!(words, "theme-contrast"), Theme::HighContrast),
    ];
    form::choice(options, &chosen, |theme| Request::Set(Preference::Theme(theme)))
}

fn zoom(ctx: &Context, frame: Frame) -> Block<'static> {
    let (view, abilities, percent) = (frame.view, frame.abilities, frame.session.settings.zoom);
    let smaller = button!(view.words, "zoom-out")
        .icon(Icon::Minus)
        .shortcut(shortcuts::ZOOM_OUT)
        .enabled(scale::zoomed_out(ctx, abilities, percent).is_some());
    let larger = button!(view.words, "zoom-in")
        .icon(Icon::Plus)
        .shortcut(shortcuts::ZOOM_IN)
        .enabled(scale::zoomed_in(ctx, abilities, percent).is_some());
    row![
        label(view, say!(view.words, "menu-zoom", percent = percent)).grow(),
        smaller.on(Request::Set(Preference::ZoomOut)),
        larger.on(Request::Set(Preference::ZoomIn)),
    ]
}
