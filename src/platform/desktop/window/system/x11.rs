//! What only X11 has: a number for each window, and a work area.

use eframe::CreationContext;
use eframe::egui::{Rect, pos2, vec2};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

/// The toolkit takes Wayland when one of these is set, and X11 otherwise.
pub fn is_in_use() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET")
}

/// `None` under Wayland.
pub fn window_of(creation: &CreationContext<'_>) -> Option<u32> {
    match creation.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => u32::try_from(handle.window).ok(),
        _ => None,
    }
}

/// That of the first virtual desktop. It is one rectangle across all the monitors.
pub fn work_area() -> Option<Rect> {
    let (server, screen) = x11rb::connect(None).ok()?;
    let root = server.setup().roots.get(screen)?.root;
    let name = server.intern_atom(true, b"_NET_WORKAREA").ok()?.reply().ok()?.atom;
    let property = server.get_property(false, root, name, AtomEnum::CARDINAL, 0, 4).ok()?;
    let numbers: Vec<f32> = property.reply().ok()?.value32()?.map(|n| n as f32).collect();
    let [x, y, width, height] = numbers[..] else { return None };
    Some(Rect::from_min_size(pos2(x, y), vec2(width, height)))
}
