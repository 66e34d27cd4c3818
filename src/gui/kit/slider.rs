//! Sliders over whole numbers. The stock one reports a wrong range when it runs downwards.
//!
//! ```text
//! Slider::new(stones_id(), name, 1..=31, self.stones).on(SetStones)
//! ```

use std::ops::RangeInclusive;

use eframe::egui::accesskit::{Action, ActionData};
use eframe::egui::{
    Color32, CursorIcon, Id, Key, Painter, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2,
    WidgetInfo, emath,
};

use super::{Block, Handled, View, keys, round_line};
use crate::gui::kit::theme::OUTLINE;

pub const KNOB: f32 = 9.0;
const RAIL_WIDTH: f32 = 4.0;

/// Reports a control to screen readers as a slider, and gives the value that they ask for.
pub fn accessible(
    ui: &Ui,
    response: &Response,
    name: &str,
    value: u8,
    range: &RangeInclusive<u8>,
) -> u8 {
    let min = f64::from(*range.start());
    let max = f64::from(*range.end());
    response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), value.into(), name));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(min);
        node.set_max_numeric_value(max);
        node.set_numeric_value_step(1.0);
        node.add_action(Action::SetValue);
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });
    if !ui.is_enabled() {
        return value;
    }
    ui.input(|input| {
        let steps = |action| input.num_accesskit_action_requests(response.id, action) as f64;
        let mut asked = f64::from(value);
        for request in input.accesskit_action_requests(response.id, Action::SetValue) {
            if let Some(ActionData::NumericValue(number)) = request.data
                && !number.is_nan()
            {
                asked = number;
            }
        }
        let asked = asked + steps(Action::Increment) - steps(Action::Decrement);
        asked.round().clamp(min, max) as u8
    })
}

/// Paints a rail, filled from its start to the knob.
pub fn paint(
    painter: &Painter,
    view: &View,
    rail: [Pos2; 2],
    knob: Pos2,
    radius: f32,
    color: Color32,
) {
    round_line(painter, rail, Stroke::new(RAIL_WIDTH, view.colors.line));
    round_line(painter, [rail[0], knob], Stroke::new(RAIL_WIDTH, color));
    painter.circle(knob, radius - OUTLINE, view.colors.card, Stroke::new(OUTLINE, color));
}

/// A slider that grows rightwards, or upwards.
pub struct Slider {
    pub id: Id,
    pub name: String,
    pub range: RangeInclusive<u8>,
    pub value: u8,
    is_upright: bool,
}

impl Slider {
    pub fn new(id: Id, name: String, range: RangeInclusive<u8>, value: u8) -> Self {
        Self { id, name, range, value, is_upright: false }
    }

    pub fn upright(self) -> Self {
        Self { is_upright: true, ..self }
    }

    /// As a block. `set` makes the action for a new value.
    pub fn on<'a, A: Handled>(self, set: impl Fn(u8) -> A + 'a) -> Block<'a> {
        let is_upright = self.is_upright;
        let draw = move |ui: &mut Ui, view: &View, rect| {
            let mut value = self.value;
            self.show(ui, view, rect, &mut value);
            if value != self.value {
                view.send(set(value));
            }
        };
        if is_upright { Block::painted(draw) } else { Block::control(draw) }
    }

    pub fn show(&self, ui: &Ui, view: &View, rect: Rect, value: &mut u8) {
        let response = ui.interact(rect, self.id, Sense::click_and_drag());
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let is_horizontal = !self.is_upright;
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let inside = rect.shrink(KNOB);
        let [start, end] = if is_horizontal {
            [inside.left_center(), inside.right_center()]
        } else {
            [inside.center_bottom(), inside.center_top()]
        };
        let values = f32::from(*self.range.start())..=f32::from(*self.range.end());

        *value = accessible(ui, &response, &self.name, *value, &self.range);
        if ui.is_enabled()
            && let Some(pointer) = response.interact_pointer_pos()
        {
            let along = (pointer - start).dot(end - start) / (end - start).length_sq();
            *value = emath::lerp(values.clone(), along.clamp(0.0, 1.0)).round() as u8;
        }
        if response.has_focus() {
            *value = after_keys(ui, *value, is_horizontal);
        }
        *value = (*value).clamp(*self.range.start(), *self.range.end());

        let knob = start.lerp(end, emath::remap((*value).into(), values, 0.0..=1.0));
        paint(ui.painter(), view, [start, end], knob, KNOB, view.colors.ink);
        view.focus_ring(ui, &response, Rect::from_center_size(knob, Vec2::splat(2.0 * KNOB)), KNOB);
    }
}

/// The value after the frame's arrows, Home and End. It may be out of range.
fn after_keys(ui: &Ui, mut value: u8, is_horizontal: bool) -> u8 {
    let less = if is_horizontal { Key::ArrowLeft } else { Key::ArrowDown };
    let more = if is_horizontal { Key::ArrowRight } else { Key::ArrowUp };
    for key in keys::take(ui, &[less, more, Key::Home, Key::End]) {
        value = match key {
            Key::Home => 0,
            Key::End => u8::MAX,
            _ if key == more => value.saturating_add(1),
            _ => value.saturating_sub(1),
        };
    }
    value
}
