//! How large things are drawn: they grow with the window, and with the user's zoom.

use eframe::egui::{Context, Vec2};

use crate::gui::Wishes;
use crate::gui::kit::theme::{BASE_WINDOW, SMALLEST_WINDOW};

/// Scales come in steps, so that dragging the window's edge does not redraw the font each frame.
const STEPS: f32 = 20.0;

/// The window's size in the system's points, whatever the scale.
pub fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// The scale for the window as it is: at least the desktop's size of text, times the zoom. It stops
/// where the screens would no longer fit.
pub fn factor(ctx: &Context, zoom_percent: u16) -> f32 {
    let window = window_size(ctx);
    let unzoomed = (window / BASE_WINDOW).min_elem().max(1.0).max(Wishes::of(ctx).text_scale);
    let wanted = unzoomed * f32::from(zoom_percent) / 100.0;
    let fitting = (window / SMALLEST_WINDOW).min_elem();
    ((wanted.min(fitting) * STEPS + 0.001).floor() / STEPS).clamp(0.25, 16.0)
}

/// The next zoom that makes things larger, if the window has room for one.
pub fn zoomed_in(ctx: &Context, percent: u16) -> Option<u16> {
    zooms().find(|&next| factor(ctx, next) > factor(ctx, percent))
}

pub fn zoomed_out(ctx: &Context, percent: u16) -> Option<u16> {
    zooms().rfind(|&next| factor(ctx, next) < factor(ctx, percent))
}

/// From 60 to 200 percent.
fn zooms() -> impl DoubleEndedIterator<Item = u16> {
    (6..=20).map(|tens| tens * 10)
}
