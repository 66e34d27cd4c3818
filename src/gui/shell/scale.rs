//! How large things are drawn: they grow with the window, and with the user's zoom.

use eframe::egui::{Context, Vec2, vec2};

use crate::gui::kit::theme::{BASE_WINDOW, Shape};
use crate::gui::{Abilities, Wishes};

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

/// What the zoom asks for beyond [`factor`]. A browser supplies it, and lets the user scroll.
pub fn magnification(ctx: &Context, zoom_percent: u16) -> f32 {
    let is_at_the_limit = factor(ctx, zoom_percent) == factor(ctx, u16::MAX);
    let wanted = factor(ctx, 100) * f32::from(zoom_percent) / 100.0;
    if is_at_the_limit { (wanted / factor(ctx, zoom_percent)).max(1.0) } else { 1.0 }
}

/// How large things look at this zoom.
fn size(ctx: &Context, abilities: Abilities, percent: u16) -> f32 {
    let magnification = if abilities.is_in_a_browser() { magnification(ctx, percent) } else { 1.0 };
    factor(ctx, percent) * magnification
}

/// The next zoom that makes things larger, if there is one.
pub fn zoomed_in(ctx: &Context, abilities: Abilities, percent: u16) -> Option<u16> {
    zooms().find(|&next| size(ctx, abilities, next) > size(ctx, abilities, percent))
}

pub fn zoomed_out(ctx: &Context, abilities: Abilities, percent: u16) -> Option<u16> {
    zooms().rfind(|&next| size(ctx, abilities, next) < size(ctx, abilities, percent))
}

/// From 60 to 200 percent.
fn zooms() -> impl DoubleEndedIterator<Item = u16> {
    (6..=20).map(|tens| tens * 10)
}
