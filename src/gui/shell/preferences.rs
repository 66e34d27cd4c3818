//! Language, theme, motion and size: changing them, and keeping the settings in step.

use eframe::egui::{Context, ThemePreference, ViewportCommand};

use super::{Window, scale};
use crate::play::{Settings, Theme};
use crate::text::{Language, Words};

#[derive(Clone, Copy)]
pub enum Preference {
    Language(Language),
    Theme(Theme),
    Motion(bool),
    ZoomIn,
    ZoomOut,
    ResetZoom,
    ToggleFullScreen,
}

pub fn set(ctx: &Context, window: &mut Window, preference: Preference) {
    let settings = &mut window.session.settings;
    match preference {
        Preference::Language(language) => {
            settings.language = Some(language.code().into());
            window.words = Words::new(language);
        }
        Preference::Theme(theme) => {
            settings.theme = theme;
            set_theme(ctx, theme);
        }
        Preference::Motion(on) => settings.motion = on,
        Preference::ZoomIn => {
            settings.zoom = scale::zoomed_in(ctx, settings.zoom).unwrap_or(settings.zoom);
        }
        Preference::ZoomOut => {
            settings.zoom = scale::zoomed_out(ctx, settings.zoom).unwrap_or(settings.zoom);
        }
        Preference::ResetZoom => settings.zoom = 100,
        Preference::ToggleFullScreen => {
            let full = ctx.input(|input| input.viewport().fullscreen == Some(true));
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!full));
        }
    }
}

pub fn set_theme(ctx: &Context, theme: Theme) {
    ctx.set_theme(match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
}

/// Scales the screens to the window, and notes its size for the next run.
pub fn follow_window(ctx: &Context, settings: &mut Settings) {
    let size = scale::window_size(ctx);
    let factor = scale::factor(size, settings.zoom);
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
