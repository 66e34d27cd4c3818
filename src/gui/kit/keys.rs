//! Reading keys, and naming shortcuts.
//!
//! ```text
//! if keys::pressed(ui, Key::ArrowDown) { view.send(GoDown) }
//! ```

use eframe::egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Ui};

use crate::text::{Words, say};

pub const ARROWS: [Key; 4] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

/// With Ctrl, or Cmd on macOS.
pub const fn with_command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub const fn alone(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// `Ctrl+Shift+Z`, in the user's language and for their system.
pub fn describe(ctx: &Context, words: &Words, shortcut: KeyboardShortcut) -> String {
    let mut parts = Vec::new();
    let is_mac = ctx.os().is_mac();
    if shortcut.modifiers.ctrl || (shortcut.modifiers.command && !is_mac) {
        parts.push(say!(words, "key-control"));
    }
    if shortcut.modifiers.command && is_mac {
        parts.push(say!(words, "key-command"));
    }
    if shortcut.modifiers.shift {
        parts.push(say!(words, "key-shift"));
    }
    parts.push(shortcut.logical_key.symbol_or_name().to_owned());
    parts.join("+")
}

/// Takes the presses of these keys out of the frame's input, in order. A disabled `ui` gets none.
pub fn take(ui: &Ui, keys: &[Key]) -> Vec<Key> {
    let mut taken = Vec::new();
    if !ui.is_enabled() {
        return taken;
    }
    ui.input_mut(|input| {
        input.events.retain(|event| match event {
            Event::Key { key, pressed: true, modifiers, .. }
                if modifiers.is_none() && keys.contains(key) =>
            {
                taken.push(*key);
                false
            }
            _ => true,
        });
    });
    if !taken.is_empty() {
        // Otherwise an arrow would also move the focus.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    taken
}

/// As [`take`], for one key.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    !take(ui, &[key]).is_empty()
}
