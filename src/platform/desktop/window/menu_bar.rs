//! The menu bar that winit gives the program on macOS.

use eframe::CreationContext;
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::{NSApplication, NSView};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

/// winit's Quit, which owns Cmd+Q, ends the process at once. This makes it press the window's close
/// button instead, so that the game can ask before a result is lost.
#[expect(unsafe_code, reason = "calls to AppKit")]
pub fn make_quit_close_the_window(creation: &CreationContext<'_>) -> Option<()> {
    let main_thread = MainThreadMarker::new()?;
    let RawWindowHandle::AppKit(handle) = creation.window_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: the handle is that of a live view, and this is the main thread.
    let window = unsafe { handle.ns_view.cast::<NSView>().as_ref() }.window()?;
    let menu_bar = NSApplication::sharedApplication(main_thread).mainMenu()?;
    for item in menu_bar.itemArray().firstObject()?.submenu()?.itemArray().to_vec() {
        if item.action() == Some(sel!(terminate:)) {
            // SAFETY: `performClose:` is an action of every window, and takes the sender alone.
            unsafe {
                item.setAction(Some(sel!(performClose:)));
                // With no target it would go to the key window, which a minimised one is not.
                item.setTarget(Some(&window));
            }
        }
    }
    Some(())
}
