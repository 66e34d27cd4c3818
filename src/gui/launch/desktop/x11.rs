//! The work area that an X11 window manager publishes.

use eframe::egui::{Rect, pos2, vec2};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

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
