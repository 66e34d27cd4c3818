//! Windows' settings for animation effects, contrast themes and text size, and its work area.

#![expect(unsafe_code, reason = "Win32 calls that fill in a value")]

use eframe::egui::{Rect, pos2};
use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, HMONITOR, MONITORINFO};
use windows_sys::Win32::System::Registry::{HKEY_CURRENT_USER, RRF_RT_REG_DWORD, RegGetValueW};
use windows_sys::Win32::UI::Accessibility::{HCF_HIGHCONTRASTON, HIGHCONTRASTW};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SPI_GETCLIENTAREAANIMATION, SPI_GETHIGHCONTRAST, SystemParametersInfoW,
};
use windows_sys::core::{BOOL, w};
use winit::monitor::MonitorHandle;
use winit::platform::windows::MonitorHandleExtWindows;

use crate::gui::Wishes;

pub fn wishes() -> Wishes {
    let text_scale = text_percent().and_then(|percent| super::checked_text_scale(percent / 100.0));
    Wishes {
        reduced_motion: animations_are_off(),
        high_contrast: contrast_is_high(),
        text_scale: text_scale.unwrap_or(1.0),
    }
}

pub fn work_area(monitor: &MonitorHandle) -> Option<Rect> {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: it writes one MONITORINFO, whose size it is given, and fails on a stale handle.
    let read = unsafe { GetMonitorInfoW(monitor.hmonitor() as HMONITOR, &raw mut info) };
    let area = info.rcWork;
    let point = |x: i32, y: i32| pos2(x as f32, y as f32);
    (read != 0)
        .then(|| Rect::from_min_max(point(area.left, area.top), point(area.right, area.bottom)))
}

fn animations_are_off() -> bool {
    let mut on: BOOL = 1;
    // SAFETY: this action writes one BOOL.
    let read =
        unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut on).cast(), 0) };
    read != 0 && on == 0
}

fn contrast_is_high() -> bool {
    let size = size_of::<HIGHCONTRASTW>() as u32;
    let mut contrast = HIGHCONTRASTW { cbSize: size, ..Default::default() };
    // SAFETY: this action writes one HIGHCONTRASTW, whose size it is given.
    let read =
        unsafe { SystemParametersInfoW(SPI_GETHIGHCONTRAST, size, (&raw mut contrast).cast(), 0) };
    read != 0 && contrast.dwFlags & HCF_HIGHCONTRASTON != 0
}

/// The value is absent until the user first moves the "Text size" slider.
fn text_percent() -> Option<f64> {
    let mut percent = 0_u32;
    let mut size = size_of::<u32>() as u32;
    // SAFETY: both names end with a zero, and no more than `size` bytes are written.
    let error = unsafe {
        RegGetValueW(
            HKEY_CURRENT_USER,
            w!("Software\\Microsoft\\Accessibility"),
            w!("TextScaleFactor"),
            RRF_RT_REG_DWORD,
            std::ptr::null_mut(),
            (&raw mut percent).cast(),
            &raw mut size,
        )
    };
    (error == 0).then_some(f64::from(percent))
}
