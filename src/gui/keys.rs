//! Shortcuts that work on every screen.

use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers, Ui};

use super::command::{Command, Open, Zoom};
use crate::play::Action;
use crate::store::Panel;
use crate::text::{Words, say};

const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub const NEW_GAME: KeyboardShortcut = command(Key::N);
pub const UNDO: KeyboardShortcut = command(Key::Z);
pub const REDO: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);
pub const QUIT: KeyboardShortcut = command(Key::Q);
pub const ZOOM_IN: KeyboardShortcut = command(Key::Plus);
pub const ZOOM_OUT: KeyboardShortcut = command(Key::Minus);
pub const HELP: KeyboardShortcut = KeyboardShortcut::new(Modifiers::NONE, Key::F1);
pub const FULL_SCREEN: KeyboardShortcut = KeyboardShortcut::new(Modifiers::NONE, Key::F11);

/// The commands typed this frame. `panel` is `None` under a dialog or a menu, and `typing` leaves
/// Undo and Redo to a text field.
pub fn commands(ctx: &Context, panel: Option<Panel>, typing: bool) -> Vec<Command> {
    let mut bound = vec![
        (QUIT, Command::Quit),
        (FULL_SCREEN, Command::FullScreen),
        (ZOOM_IN, Command::Zoom(Zoom::In)),
        (command(Key::Equals), Command::Zoom(Zoom::In)),
        (ZOOM_OUT, Command::Zoom(Zoom::Out)),
        (command(Key::Num0), Command::Zoom(Zoom::Reset)),
    ];
    match panel {
        None => bound.push((KeyboardShortcut::new(Modifiers::NONE, Key::Escape), Command::Close)),
        Some(panel) => {
            bound.extend([(HELP, Command::Open(Open::Help)), (NEW_GAME, Command::NewGame)]);
            // Redo comes first: Ctrl+Z also matches with Shift held.
            let history = [
                (REDO, Command::on(panel, Action::Redo, Action::Redo)),
                (command(Key::Y), Command::on(panel, Action::Redo, Action::Redo)),
                (UNDO, Command::on(panel, Action::Undo, Action::Undo)),
            ];
            bound.extend(
                history.into_iter().filter(|_| !typing).filter_map(|(keys, it)| Some((keys, it?))),
            );
        }
    }
    bound.retain(|(keys, _)| ctx.input_mut(|input| input.consume_shortcut(keys)));
    bound.into_iter().map(|(_, command)| command).collect()
}

/// `Ctrl+Shift+Z`, in the user's language and for their system.
pub fn describe(ctx: &Context, words: &Words, keys: KeyboardShortcut) -> String {
    let command = if ctx.os().is_mac() { "key-command" } else { "key-control" };
    let held = [(keys.modifiers.command, command), (keys.modifiers.shift, "key-shift")];
    let held = held.into_iter().filter(|&(held, _)| held).map(|(_, id)| say!(words, id) + "+");
    held.collect::<String>() + keys.logical_key.symbol_or_name()
}

/// Takes the presses of these keys out of the frame's input, in order. A disabled screen gets none.
pub fn take(ui: &Ui, keys: &[Key]) -> Vec<Key> {
    let mut taken = Vec::new();
    if ui.is_enabled() {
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
    }
    if !taken.is_empty() {
        // Otherwise an arrow would also move the focus.
        ui.memory_mut(|memory| memory.move_focus(eframe::egui::FocusDirection::None));
    }
    taken
}

pub const ARROWS: [Key; 4] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
