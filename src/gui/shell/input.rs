//! Hands input to the screens one act at a time, in the order it came.
//!
//! The toolkit gives a frame all the events since the last one, and controls read them in the order
//! in which they are drawn. So an Enter and the digit typed after it could take effect the other
//! way round. Here the second act waits for the next frame.

use std::collections::{HashSet, VecDeque};

use eframe::egui::{Context, Event, Key, Plugin, RawInput, Ui};

/// Held down, these would work one button after another.
const NEVER_REPEATED: [Key; 3] = [Key::Enter, Key::Space, Key::Escape];
/// With one of these held, a key is a shortcut of the desktop's. On macOS they are Cmd.
const DESKTOP_KEYS: [Key; 2] = [Key::SuperLeft, Key::SuperRight];

#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<Event>,
    held: HashSet<Key>,
    /// The zoom at which the pointer last moved.
    pointer_zoom: Option<f32>,
}

impl Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let is_behind = self.has_more();
        let mut drops_text = false;
        for mut event in std::mem::take(&mut input.events) {
            self.correct_for_zoom(ctx, &mut event);
            match event {
                Event::Key { key, pressed: true, .. } => {
                    let is_repeat = !self.held.insert(key);
                    // Repeats that came faster than frames would go on after the key is let go.
                    drops_text = (is_repeat && is_behind) || self.is_for_the_desktop(ctx);
                    if drops_text || (is_repeat && NEVER_REPEATED.contains(&key)) {
                        continue;
                    }
                }
                Event::Key { key, pressed: false, .. } => {
                    self.held.remove(&key);
                }
                Event::Text(_) if std::mem::take(&mut drops_text) => continue,
                // A release is never seen if the desktop took the keyboard meanwhile.
                Event::WindowFocused(_) | Event::PointerButton { .. } => self.held.clear(),
                _ => {}
            }
            self.waiting.push_back(event);
        }
        // A frame's second pass only draws the outcome of its first.
        if ctx.current_pass_index() == 0 {
            input.events = self.next_act();
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if self.has_more() {
            ui.request_repaint();
        }
    }
}

impl InputQueue {
    pub fn has_more(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The toolkit keeps a still pointer's place in points, which a change of zoom makes wrong.
    fn correct_for_zoom(&mut self, ctx: &Context, event: &mut Event) {
        match (event, self.pointer_zoom) {
            (Event::PointerMoved(_), _) => self.pointer_zoom = Some(ctx.zoom_factor()),
            (Event::PointerButton { pos, .. }, Some(zoom)) => *pos *= zoom / ctx.zoom_factor(),
            _ => {}
        }
    }

    fn is_for_the_desktop(&self, ctx: &Context) -> bool {
        !ctx.os().is_mac() && DESKTOP_KEYS.iter().any(|key| self.held.contains(key))
    }

    /// The waiting events up to the start of the second act among them.
    fn next_act(&mut self) -> Vec<Event> {
        let mut events: Vec<Event> = Vec::new();
        let mut has_act = false;
        let mut has_button = false;
        while let Some(event) = self.waiting.front() {
            let begins_act = match event {
                Event::Key { pressed, .. } | Event::PointerButton { pressed, .. } => *pressed,
                // A character comes straight after its key.
                Event::Text(_) => !matches!(events.last(), Some(Event::Key { pressed: true, .. })),
                Event::Paste(_) | Event::Cut | Event::AccessKitActionRequest(_) => true,
                _ => false,
            };
            // A press goes to the control under the frame's last position of the pointer.
            let moves_on = has_button && matches!(event, Event::PointerMoved(_));
            if (begins_act && has_act) || moves_on {
                break;
            }
            has_act |= begins_act;
            has_button |= matches!(event, Event::PointerButton { .. });
            events.extend(self.waiting.pop_front());
        }
        events
    }
}
