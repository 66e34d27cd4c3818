//! Turns the messages of the scripts in `page/` into the toolkit's events.

use eframe::egui::accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
use eframe::egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2,
    RawInput, TouchDeviceId, TouchId, TouchPhase, pos2, vec2,
};
use serde::Deserialize;

use super::page;
use crate::gui::Wishes;

/// Lengths are in the page's pixels. A node's id is text, being too large for a script's numbers.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum PageMessage {
    /// Alt, Ctrl, Shift and Cmd.
    Modifiers([bool; 4]),
    Pointer {
        phase: Phase,
        x: f32,
        y: f32,
        button: i8,
        is_touch: bool,
    },
    PointerGone,
    Scroll(f32, f32),
    Key {
        key: String,
        code: String,
        pressed: bool,
    },
    Paste(String),
    Copy,
    Click(String),
    Focus(String),
    SetText(String, String),
    SetNumber(String, f64),
    WindowFocus(bool),
    /// Reduced motion, and high contrast.
    Wishes(bool, bool),
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// What the user has done since the last frame.
#[derive(Default)]
pub struct Input {
    events: Vec<Event>,
    modifiers: Modifiers,
    is_in_background: bool,
}

impl Input {
    pub fn receive(&mut self, ctx: &Context, message: &str) {
        let Ok(message) = serde_json::from_str(message) else { return };
        let scale = page::scale(ctx);
        match message {
            PageMessage::Modifiers(held) => self.hold(held, ctx.os().is_mac()),
            PageMessage::Pointer { phase, x, y, button, is_touch } => {
                self.point(phase, pos2(x, y) / scale, button, is_touch);
            }
            PageMessage::PointerGone => self.events.push(Event::PointerGone),
            PageMessage::Scroll(x, y) => self.events.push(Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                source: MouseWheelSource::Unknown,
                delta: vec2(x, y) / scale,
                phase: TouchPhase::Move,
                modifiers: self.modifiers,
            }),
            PageMessage::Key { key, code, pressed } => self.press(key, &code, pressed),
            PageMessage::Paste(text) => self.events.push(Event::Paste(text)),
            PageMessage::Copy => self.events.push(Event::Copy),
            PageMessage::Click(node) => self.act(&node, Action::Click, None),
            PageMessage::Focus(node) => self.act(&node, Action::Focus, None),
            PageMessage::SetText(node, text) => {
                self.act(&node, Action::SetValue, Some(ActionData::Value(text.into())));
            }
            PageMessage::SetNumber(node, number) => {
                self.act(&node, Action::SetValue, Some(ActionData::NumericValue(number)));
            }
            PageMessage::WindowFocus(has_focus) => {
                self.is_in_background = !has_focus;
                self.events.push(Event::WindowFocused(has_focus));
            }
            PageMessage::Wishes(reduced_motion, high_contrast) => {
                Wishes { reduced_motion, high_contrast, ..Wishes::default() }.publish(ctx);
            }
        }
        if !self.events.is_empty() {
            ctx.request_repaint();
        }
    }

    /// Replaces the events that the toolkit gathered by itself with those from the page.
    pub fn replace_events_of(&mut self, input: &mut RawInput) {
        input.events = std::mem::take(&mut self.events);
        input.focused = !self.is_in_background;
    }

    fn hold(&mut self, [alt, ctrl, shift, meta]: [bool; 4], is_mac: bool) {
        let mac_cmd = meta && is_mac;
        let modifiers = Modifiers { alt, ctrl, shift, mac_cmd, command: ctrl || meta };
        if std::mem::replace(&mut self.modifiers, modifiers) != modifiers {
            self.events.push(Event::ModifiersChanged(modifiers));
        }
    }

    fn point(&mut self, phase: Phase, pos: Pos2, button: i8, is_touch: bool) {
        if is_touch {
            let phase = match phase {
                Phase::Down => TouchPhase::Start,
                Phase::Move => TouchPhase::Move,
                Phase::Up => TouchPhase::End,
                Phase::Cancel => TouchPhase::Cancel,
            };
            let (device_id, id) = (TouchDeviceId(0), TouchId(0));
            self.events.push(Event::Touch { device_id, id, phase, pos, force: None });
        }
        // A cancelled press ends far from any control, so that it is no click.
        let pos = if phase == Phase::Cancel { pos2(-1e4, -1e4) } else { pos };
        self.events.push(Event::PointerMoved(pos));
        if phase != Phase::Move {
            let button = match button {
                ..=0 => PointerButton::Primary,
                2 => PointerButton::Secondary,
                _ => PointerButton::Middle,
            };
            let (pressed, modifiers) = (phase == Phase::Down, self.modifiers);
            self.events.push(Event::PointerButton { pos, button, pressed, modifiers });
        }
        if is_touch && matches!(phase, Phase::Up | Phase::Cancel) {
            self.events.push(Event::PointerGone);
        }
    }

    /// `name` is what the key means on the user's keyboard, and `code` is its place.
    fn press(&mut self, name: String, code: &str, pressed: bool) {
        let (physical_key, modifiers) = (Key::from_name(code), self.modifiers);
        if let Some(key) = Key::from_name(&name).or(physical_key) {
            self.events.push(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        }
        if pressed && name.chars().count() == 1 && !modifiers.command {
            self.events.push(Event::Text(name));
        }
    }

    fn act(&mut self, node: &str, action: Action, data: Option<ActionData>) {
        let Ok(id) = node.parse() else { return };
        let (target_tree, target_node) = (TreeId::ROOT, NodeId(id));
        let request = ActionRequest { action, target_tree, target_node, data };
        self.events.push(Event::AccessKitActionRequest(request));
    }
}
