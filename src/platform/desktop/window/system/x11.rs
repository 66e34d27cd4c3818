//! What only X11 has: a number for each window, and a work area.

use std::time::Duration;

use eframe::CreationContext;
use eframe::egui::{Rect, pos2, vec2};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode};
use x11rb::wrapper::ConnectionExt as _;

/// Another program gets ten seconds to open its window.
const LOOKS_FOR_A_WINDOW: u32 = 200;
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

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
    let area = property(&server, root, b"_NET_WORKAREA")?;
    let numbers: Vec<f32> = area.into_iter().take(4).map(|n| n as f32).collect();
    let [x, y, width, height] = numbers[..] else { return None };
    Some(Rect::from_min_size(pos2(x, y), vec2(width, height)))
}

/// Waits for the window of another process, and has it kept in front of `parent`.
pub fn adopt_window_of(process: u32, parent: u32) -> Option<()> {
    let (server, screen) = x11rb::connect(None).ok()?;
    let root = server.setup().roots.get(screen)?.root;
    let is_wanted =
        |&window: &u32| property(&server, window, b"_NET_WM_PID") == Some(vec![process]);
    let window = (0..LOOKS_FOR_A_WINDOW).find_map(|_| {
        std::thread::sleep(BETWEEN_LOOKS);
        property(&server, root, b"_NET_CLIENT_LIST")?.into_iter().find(is_wanted)
    })?;
    let (name, kind) = (AtomEnum::WM_TRANSIENT_FOR, AtomEnum::WINDOW);
    server.change_property32(PropMode::REPLACE, window, name, kind, &[parent]).ok()?.check().ok()
}

/// A window's property that is a list of numbers.
fn property(server: &impl Connection, window: u32, name: &[u8]) -> Option<Vec<u32>> {
    const LONGEST: u32 = 4096;
    let name = server.intern_atom(true, name).ok()?.reply().ok()?.atom;
    let asked = server.get_property(false, window, name, AtomEnum::ANY, 0, LONGEST).ok()?;
    Some(asked.reply().ok()?.value32()?.collect())
}
