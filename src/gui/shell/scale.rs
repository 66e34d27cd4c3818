//! How large things are drawn: they grow with the window, and with the user's zoom.

use eframe::egui::{Context, Vec2, vec2};

use crate::gui::Wishes;
use crate::gui::kit::theme::{BASE_WINDOW, Shape};

/// Scales come in steps, so that dragging the window's edge does not redraw the font each frame.
const STEPS: f32 = 20.0;
/// The size that an upright page is designed at. A larger window enlarges it.
const BASE_UPRIGHT: Vec2 = vec2(520.0, 800.0);

/// The window's size in the system's points, whatever the scale.
pub fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// The scale for the window as it is: at least the desktop's size of text, times the zoom. It stops
/// where the pages would no longer fit in any shape.
pub fn factor(ctx: &Context, zoom_percent: u16) -> f32 {
    let window = window_size(ctx);
    let grown = (window / BASE_WINDOW).min_elem().max((window / BASE_UPRIGHT).min_elem());
    let unzoomed = grown.max(1.0).max(Wishes::of(ctx).text_scale);
    let wanted = unzoomed * f32::from(zoom_percent) / 100.0;
    let fits = Shape::ALL.map(|shape| (window / shape.smallest()).min_elem());
    let fitting = fits.into_iter().fold(0.0, f32::max);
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
