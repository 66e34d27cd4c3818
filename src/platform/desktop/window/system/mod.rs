//! Asks the desktop what the user wishes of every program, and where windows may go.

#[cfg(target_os = "linux")]
pub mod input_method;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
pub mod orca;
#[cfg(target_os = "linux")]
mod portal;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
pub mod x11;

use eframe::egui::{Context, Rect, Vec2, vec2};
use winit::monitor::MonitorHandle;

/// Publishes the desktop's wishes, now and whenever they change.
pub fn watch_wishes(ctx: &Context) {
    #[cfg(target_os = "linux")]
    portal::watch_wishes(ctx);
    #[cfg(target_os = "macos")]
    read_on_focus(ctx, macos::wishes);
    #[cfg(windows)]
    read_on_focus(ctx, windows::wishes);
}

/// In pixels, the way up that it is used.
pub fn monitor_size(monitor: &MonitorHandle) -> Vec2 {
    let size = monitor.size();
    #[cfg(target_os = "linux")]
    if !x11::is_in_use() && wayland::is_rotated(monitor).unwrap_or(false) {
        return vec2(size.height as f32, size.width as f32);
    }
    vec2(size.width as f32, size.height as f32)
}

/// What panels and docks leave free, in pixels, if the desktop says. It may reach beyond `monitor`.
#[cfg_attr(target_os = "linux", expect(unused_variables, reason = "X11 has one for all monitors"))]
pub fn work_area(monitor: &MonitorHandle) -> Option<Rect> {
    #[cfg(target_os = "linux")]
    return x11::is_in_use().then(x11::work_area).flatten();
    #[cfg(target_os = "macos")]
    return macos::work_area(monitor);
    #[cfg(windows)]
    return windows::work_area(monitor);
    #[cfg(not(any(windows, target_os = "linux", target_os = "macos")))]
    None
}

/// The user changes a setting in another window, so it is read again when the focus comes back.
#[cfg(any(windows, target_os = "macos"))]
fn read_on_focus(ctx: &Context, read: fn() -> crate::gui::Wishes) {
    use eframe::egui::{Event, Ui};

    let each_pass = move |ui: &mut Ui| {
        let focused = ui.input(|input| input.events.contains(&Event::WindowFocused(true)));
        if focused || ui.ctx().cumulative_pass_nr() == 0 {
            read().publish(ui.ctx());
        }
    };
    ctx.on_begin_pass("the desktop's wishes", std::sync::Arc::new(each_pass));
}

/// A text scale within the range that desktops offer, if `asked` is a scale at all.
#[cfg(any(windows, target_os = "linux"))]
pub fn checked_text_scale(asked: f64) -> Option<f32> {
    (asked.is_finite() && asked > 0.0).then(|| asked.clamp(0.5, 3.0) as f32)
}
