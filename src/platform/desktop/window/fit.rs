//! Makes the window, with its frame, fit the part of the screen that panels leave free.

use eframe::CreationContext;
use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::monitor::MonitorHandle;
use winit::window::Window;

use super::system;
use crate::gui::SMALLEST_WINDOW;

/// Points for the title bar and the borders. Linux cannot measure them on a hidden window.
const FRAME: Vec2 = vec2(16.0, 48.0);
/// Points for panels and docks, where the desktop does not say what they take.
const PANELS: Vec2 = vec2(80.0, 80.0);
/// The screens cannot shrink further, so a smaller area is taken for a false report.
const LEAST_ROOM: Vec2 = vec2(160.0, 120.0);

/// Call it while the window is still hidden. `wanted` is the size in points to keep if it fits.
pub fn to_screen(creation: &CreationContext<'_>, wanted: Vec2) {
    let Some(window) = creation.winit_window() else { return };
    let screens = screens_for(window);
    let Some(room) = screens.iter().filter_map(Screen::room).reduce(Vec2::min) else { return };
    let logical = |size: Vec2| LogicalSize::new(size.x, size.y);
    let smallest = SMALLEST_WINDOW.min(room);
    if smallest != SMALLEST_WINDOW {
        window.set_min_inner_size(Some(logical(smallest)));
    }
    let size = wanted.max(smallest).min(room);
    let _ = window.request_inner_size(logical(size));

    // Linux places a window when it is shown. Windows and macOS have done so, for its old size.
    if !cfg!(target_os = "linux")
        && let [screen] = &screens[..]
        && let Ok(corner) = window.outer_position()
        && let Some(corner) = screen.moved_inside(pos2(corner.x as f32, corner.y as f32), size)
    {
        window.set_outer_position(PhysicalPosition::new(corner.x, corner.y));
    }
}

/// The screens that it may open on. Wayland does not say which, so there it must fit them all.
fn screens_for(window: &Window) -> Vec<Screen> {
    let screen = |monitor| Screen::new(&monitor, window.scale_factor());
    match window.current_monitor() {
        Some(monitor) => vec![screen(monitor)],
        None => window.available_monitors().map(screen).collect(),
    }
}

/// A screen, with its rectangles in pixels.
struct Screen {
    whole: Rect,
    work_area: Option<Rect>,
    scale: f32,
}

impl Screen {
    fn new(monitor: &MonitorHandle, window_scale: f64) -> Self {
        let corner = monitor.position();
        let whole = Rect::from_min_size(
            pos2(corner.x as f32, corner.y as f32),
            system::monitor_size(monitor),
        );
        // Wayland rounds a monitor's scale up, and tells the exact one to the window alone.
        let rounded = window_scale.ceil() == monitor.scale_factor();
        let scale = if rounded { window_scale } else { monitor.scale_factor() };
        let work_area = system::work_area(monitor).map(|area| area.intersect(whole));
        Self { whole, work_area, scale: scale as f32 }
    }

    /// The largest size, in points, for the inside of the window.
    fn room(&self) -> Option<Vec2> {
        let reported = self.work_area.map(|area| area.size() / self.scale);
        let guessed = self.whole.size() / self.scale - PANELS;
        (reported.into_iter().chain([guessed]))
            .map(|free| (free - FRAME).floor())
            .find(|room| room.is_finite() && room.x >= LEAST_ROOM.x && room.y >= LEAST_ROOM.y)
    }

    /// Where the frame's top left corner must go, if a window of `size` points sticks out.
    fn moved_inside(&self, corner: Pos2, size: Vec2) -> Option<Pos2> {
        let area = self.work_area.filter(Rect::is_positive)?;
        let moved = corner.min(area.max - (size + FRAME) * self.scale).max(area.min);
        (moved != corner).then_some(moved)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn laptop(work_area: Option<Rect>) -> Screen {
        let whole = Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0));
        Screen { whole, work_area, scale: 2.0 }
    }

    const BELOW_A_PANEL: Rect = Rect::from_min_max(pos2(0.0, 60.0), pos2(1920.0, 1080.0));

    #[test]
    fn a_missing_or_absurd_work_area_gives_way_to_an_allowance() {
        assert_eq!(laptop(Some(BELOW_A_PANEL)).room(), Some(vec2(944.0, 462.0)));
        for area in [None, Some(Rect::ZERO), Some(Rect::NOTHING), Some(Rect::NAN)] {
            assert_eq!(laptop(area).room(), Some(vec2(864.0, 412.0)));
        }
        assert_eq!(Screen { whole: Rect::ZERO, ..laptop(None) }.room(), None);
        assert_eq!(Screen { scale: 0.0, ..laptop(None) }.room(), None);
    }

    #[test]
    fn only_a_window_that_sticks_out_is_moved() {
        let moved = |x, y| laptop(Some(BELOW_A_PANEL)).moved_inside(pos2(x, y), vec2(900.0, 400.0));
        assert_eq!(moved(50.0, 100.0), None);
        assert_eq!(moved(300.0, 300.0), Some(pos2(88.0, 184.0)));
        assert_eq!(moved(50.0, 0.0), Some(pos2(50.0, 60.0)));
    }
}
