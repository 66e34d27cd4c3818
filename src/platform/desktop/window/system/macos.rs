//! The Display page of macOS's accessibility settings, and what the Dock and menu bar leave free.

use eframe::egui::{Rect, pos2, vec2};
use objc2::MainThreadMarker;
use objc2_app_kit::{NSScreen, NSWorkspace};
use winit::monitor::MonitorHandle;

use crate::gui::Wishes;

/// macOS tells other makers' programs of no text size.
pub fn wishes() -> Wishes {
    let workspace = NSWorkspace::sharedWorkspace();
    Wishes {
        reduced_motion: workspace.accessibilityDisplayShouldReduceMotion(),
        high_contrast: workspace.accessibilityDisplayShouldIncreaseContrast(),
        ..Wishes::default()
    }
}

/// `monitor` must be the main screen, which is where a new window opens.
pub fn work_area(monitor: &MonitorHandle) -> Option<Rect> {
    let screen = NSScreen::mainScreen(MainThreadMarker::new()?)?;
    let (whole, free) = (screen.frame(), screen.visibleFrame());
    // AppKit measures in points, and upwards.
    let left = free.origin.x - whole.origin.x;
    let top = (whole.origin.y + whole.size.height) - (free.origin.y + free.size.height);
    let pixels = |x: f64, y: f64| vec2(x as f32, y as f32) * monitor.scale_factor() as f32;
    let corner = monitor.position();
    let corner = pos2(corner.x as f32, corner.y as f32) + pixels(left, top);
    Some(Rect::from_min_size(corner, pixels(free.size.width, free.size.height)))
}
