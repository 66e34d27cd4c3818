//! The menu bar that winit gives the program on macOS.

use objc2::{MainThreadMarker, sel};
use objc2_app_kit::NSApplication;

/// winit's Quit, which owns Cmd+Q, ends the process at once. This makes it press the window's close
/// button instead, so that the game can ask before a result is lost.
#[expect(unsafe_code, reason = "one AppKit call")]
pub fn make_quit_close_the_window() {
    let Some(main_thread) = MainThreadMarker::new() else { return };
    let menu_bar = NSApplication::sharedApplication(main_thread).mainMenu();
    let Some(menu) = menu_bar.and_then(|bar| bar.itemArray().firstObject()?.submenu()) else {
        return;
    };
    for item in menu.itemArray().to_vec() {
        if item.action() == Some(sel!(terminate:)) {
            // SAFETY: `performClose:` is an action of every window, and takes the sender alone.
            unsafe { item.setAction(Some(sel!(performClose:))) };
        }
    }
}
