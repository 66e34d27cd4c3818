//! The way to an X11 input method.

use eframe::CreationContext;
use x11rb::protocol::xproto::{
    ConnectionExt, EventMask, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, KeyPressEvent,
};

use super::x11;
use crate::gui::InputMethod;

/// Does nothing but for an X11 window with an input method.
pub fn install(creation: &CreationContext<'_>) {
    let modifiers = std::env::var("XMODIFIERS").unwrap_or_default();
    if modifiers.contains("@im=")
        && !modifiers.contains("@im=none")
        && let Some(window) = x11::window_of(creation)
    {
        creation.egui_ctx.add_plugin(InputMethod::new(move || send_key_to(window).is_ok()));
    }
}

/// winit hands each key that its window receives to the input method.
fn send_key_to(window: u32) -> Result<(), Box<dyn std::error::Error>> {
    const F24_KEYCODE: u8 = 202;

    let (server, _) = x11rb::connect(None)?;
    for response_type in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
        let key = KeyPressEvent {
            response_type,
            detail: F24_KEYCODE,
            event: window,
            same_screen: true,
            ..Default::default()
        };
        server.send_event(false, window, EventMask::NO_EVENT, key)?.check()?;
    }
    Ok(())
}
