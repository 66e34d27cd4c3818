//! The shortcuts that work on every page.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::{Preference, Request};
use crate::gui::kit::keys::{alone, with_command};

pub const QUIT: KeyboardShortcut = with_command(Key::Q);
pub const HELP: KeyboardShortcut = alone(Key::F1);
pub(super) const ZOOM_IN: KeyboardShortcut = with_command(Key::Plus);
pub(super) const ZOOM_OUT: KeyboardShortcut = with_command(Key::Minus);

/// macOS keeps F11 for showing the desktop.
pub(super) fn full_screen(ctx: &Context) -> KeyboardShortcut {
    if ctx.os().is_mac() {
        KeyboardShortcut::new(Modifiers::CTRL | Modifiers::COMMAND, Key::F)
    } else {
        alone(Key::F11)
    }
}

/// Those that work under a dialog or a menu too.
pub(super) fn always(ctx: &Context) -> Vec<(KeyboardShortcut, Request)> {
    vec![
        (QUIT, Request::Quit),
        (full_screen(ctx), Request::Set(Preference::ToggleFullScreen)),
        (ZOOM_IN, Request::Set(Preference::ZoomIn)),
        (with_command(Key::Equals), Request::Set(Preference::ZoomIn)),
        (ZOOM_OUT, Request::Set(Preference::ZoomOut)),
        (with_command(Key::Num0), Request::Set(Preference::ResetZoom)),
    ]
}
