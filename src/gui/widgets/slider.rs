//! Sliders over whole numbers. The stock one reports a wrong range when it runs downwards.

use std::ops::RangeInclusive;

use eframe::egui::accesskit::{Action, ActionData};
use eframe::egui::{
    Color32, CursorIcon, Id, Key, Painter, Pos2, Rect, Response, Sense, Stroke, Ui, WidgetInfo,
    emath, pos2,
};

use super::round_line;
use crate::gui::keys;
use crate::gui::view::View;

pub const KNOB: f32 = 9.0;

/// Reports a control to screen readers as a slider, and gives the value that they ask for.
pub fn accessible(
    ui: &Ui,
    response: &Response,
    name: &str,
    value: u8,
    range: &RangeInclusive<u8>,
) -> u8 {
    let (min, max) = (f64::from(*range.start()), f64::from(*range.end()));
    response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), value.into(), name));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(min);
        node.set_max_numeric_value(max);
        node.set_numeric_value_step(1.0);
        [Action::SetValue, Action::Increment, Action::Decrement]
            .into_iter()
            .for_each(|it| node.add_action(it));
    });
    if !ui.is_enabled() {
        return value;
    }
    ui.input(|input| {
        let steps = |action| input.num_accesskit_action_requests(response.id, action) as f64;
        let set =
            input.accesskit_action_requests(response.id, Action::SetValue).filter_map(|request| {
                match request.data {
                    Some(ActionData::NumericValue(asked)) if !asked.is_nan() => Some(asked),
                    _ => None,
                }
            });
        let asked = set.last().unwrap_or(value.into()) + steps(Action::Increment)
            - steps(Action::Decrement);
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
    round_line(painter, rail, Stroke::new(4.0, view.colors.line));
    round_line(painter, [rail[0], knob], Stroke::new(4.0, color));
    painter.circle(knob, radius - 2.0, view.colors.card, Stroke::new(2.0, color));
}

/// A slider along the longer side of `rect`, growing rightwards or upwards.
pub fn show(
    ui: &Ui,
    view: &View,
    (id, name): (Id, &str),
    rect: Rect,
    value: &mut u8,
    range: RangeInclusive<u8>,
) {
    let response =
        ui.interact(rect, id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::PointingHand);
    let (across, inside, center) = (rect.width() > rect.height(), rect.shrink(KNOB), rect.center());
    let (rail, less, more) = if across {
        (
            [pos2(inside.left(), center.y), pos2(inside.right(), center.y)],
            Key::ArrowLeft,
            Key::ArrowRight,
        )
    } else {
        (
            [pos2(center.x, inside.bottom()), pos2(center.x, inside.top())],
            Key::ArrowDown,
            Key::ArrowUp,
        )
    };
    let values = f32::from(*range.start())..=f32::from(*range.end());
    *value = accessible(ui, &response, name, *value, &range);
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| ui.is_enabled()) {
        let along = (pointer - rail[0]).dot(rail[1] - rail[0]) / (rail[1] - rail[0]).length_sq();
        *value = emath::lerp(values.clone(), along.clamp(0.0, 1.0)).round() as u8;
    }
    if response.has_focus() {
        for key in keys::take(ui, &[less, more, Key::Home, Key::End]) {
            *value = match key {
                Key::Home => 0,
                Key::End => u8::MAX,
                _ if key == more => value.saturating_add(1),
                _ => value.saturating_sub(1),
            };
        }
    }
    *value = (*value).clamp(*range.start(), *range.end());
    let knob = rail[0].lerp(rail[1], emath::remap((*value).into(), values, 0.0..=1.0));
    paint(ui.painter(), view, rail, knob, KNOB, view.colors.ink);
    view.focus_ring(ui, &response, Rect::from_center_size(knob, [2.0 * KNOB; 2].into()), KNOB);
}
