//! Lets an input method finish its syllable before a click takes effect.
//!
//! Under X11 an input method may keep what it is composing to itself, and drop it when the field
//! loses the focus. winit cannot ask for that text. But a Korean input method gives it up at any
//! key that is not a letter, and then passes the key on. So a click waits while such a key makes
//! the round trip.

use eframe::egui::{Context, Event, FullOutput, Key, Plugin, RawInput, TouchPhase, Ui};

/// How long a click waits for an input method that does not pass the key on.
const PATIENCE_SECONDS: f64 = 0.3;

pub struct InputMethod {
    /// Presses and releases [`Self::KEY`] through the input method, and says whether it could.
    send_key: Box<dyn Fn() -> bool + Send + Sync>,
    field_has_focus: bool,
    /// The click and what came after it.
    held: Vec<Event>,
    /// Until when they wait for the key.
    deadline: Option<f64>,
}

impl InputMethod {
    /// A key that means nothing to the game or to an input method.
    pub const KEY: Key = Key::F24;

    pub fn new(send_key: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self {
            send_key: Box::new(send_key),
            field_has_focus: false,
            held: Vec::new(),
            deadline: None,
        }
    }
}

impl Plugin for InputMethod {
    fn debug_name(&self) -> &'static str {
        "input method"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if ctx.current_pass_index() > 0 {
            return;
        }
        let now = input.time.unwrap_or_else(|| ctx.time());
        let arrived = std::mem::take(&mut input.events);
        self.deadline.take_if(|deadline| now >= *deadline);
        // A frame later than the key, so that the field has taken the text by then.
        if self.deadline.is_none() {
            input.events.append(&mut self.held);
        }
        let may_be_composing = self.field_has_focus && input.focused;
        for event in arrived {
            match event {
                Event::Key { physical_key: Some(Self::KEY), .. } => self.deadline = None,
                Event::Ime(_) if self.deadline.is_some() => input.events.push(event),
                _ if !self.held.is_empty() => self.held.push(event),
                _ if may_be_composing && starts_click(&event) && (self.send_key)() => {
                    self.deadline = Some(now + PATIENCE_SECONDS);
                    self.held.push(event);
                }
                _ => input.events.push(event),
            }
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.held.is_empty() {
            let wait = self.deadline.map_or(0.0, |deadline| deadline - ui.time());
            ui.request_repaint_after_secs(wait.max(0.0) as f32);
        }
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        self.field_has_focus = output.platform_output.ime.is_some();
    }
}

fn starts_click(event: &Event) -> bool {
    match event {
        // The key that is sent has no modifier, and would cancel the Shift of a Shift+click.
        Event::PointerButton { pressed, modifiers, .. } => *pressed && modifiers.is_none(),
        Event::Touch { phase, .. } => *phase == TouchPhase::Start,
        Event::AccessKitActionRequest(_) => true,
        _ => false,
    }
}
