//! Language, theme, motion, sound and size: changing them, and keeping the settings in step.

use eframe::egui::{self, Context, ThemePreference, ViewportCommand};

use super::{Window, scale};
use crate::gui::kit::theme::{self, Palette};
use crate::gui::{Sound, Wishes};
use crate::play::{Settings, Theme};
use crate::text::{Language, Words};

#[derive(Clone, Copy)]
pub enum Preference {
    Language(Language),
    Theme(Theme),
    Motion(bool),
    Muted(bool),
    ZoomIn,
    ZoomOut,
    ResetZoom,
    ToggleFullScreen,
}

pub fn set(ctx: &Context, window: &mut Window, preference: Preference) {
    let (abilities, settings) = (window.platform.abilities(), &mut window.session.settings);
    match preference {
        Preference::Language(language) => {
            settings.language = Some(language.code().into());
            window.words = Words::new(language);
        }
        Preference::Theme(theme) => settings.theme = theme,
        Preference::Motion(on) => {
            // A choice that agrees with the desktop goes back to following it.
            let as_desktop = on != Wishes::of(ctx).reduced_motion;
            settings.motion = if as_desktop { None } else { Some(on) };
        }
        Preference::Muted(muted) => {
            settings.muted = muted;
            // Turning the sound on shows how loud it is.
            window.play(Sound::Mark);
        }
        Preference::ZoomIn => {
            settings.zoom =
                scale::zoomed_in(ctx, abilities, settings.zoom).unwrap_or(settings.zoom);
        }
        Preference::ZoomOut => {
            settings.zoom =
                scale::zoomed_out(ctx, abilities, settings.zoom).unwrap_or(settings.zoom);
        }
        Preference::ResetZoom => settings.zoom = 100,
        Preference::ToggleFullScreen => {
            let full = ctx.input(|input| input.viewport().fullscreen == Some(true));
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!full));
        }
    }
}

pub fn has_motion(ctx: &Context, settings: &Settings) -> bool {
    settings.motion.unwrap_or(!Wishes::of(ctx).reduced_motion)
}

/// Applies the chosen theme, or the desktop's.
pub fn apply_theme(ctx: &Context, window: &mut Window) {
    let (preference, high_contrast) = match window.session.settings.theme {
        Theme::System => (ThemePreference::System, Wishes::of(ctx).high_contrast),
        Theme::Light => (ThemePreference::Light, false),
        Theme::Dark => (ThemePreference::Dark, false),
        Theme::HighContrast => (ThemePreference::Light, true),
    };
    if window.theme != Some((preference, high_contrast)) {
        window.theme = Some((preference, high_contrast));
        ctx.set_theme(preference);
        theme::install(ctx, high_contrast);
    }
}

pub fn colors(theme: egui::Theme, window: &Window) -> &'static Palette {
    Palette::of(theme, matches!(window.theme, Some((_, true))))
}

/// Scales the screens to the window, and notes its size for the next run.
pub fn fit_to_window(ctx: &Context, settings: &mut Settings) {
    let size = scale::window_size(ctx);
    let factor = scale::factor(ctx, settings.zoom);
    if factor != ctx.zoom_factor() {
        ctx.set_zoom_factor(factor);
        ctx.request_discard("the scale changed");
    }
    ctx.input(|input| {
        let viewport = input.viewport();
        if viewport.fullscreen == Some(true) || viewport.minimized == Some(true) {
            return;
        }
        settings.maximized = viewport.maximized == Some(true);
        if !settings.maximized {
            settings.window = (size.x as u16, size.y as u16);
        }
    });
}
