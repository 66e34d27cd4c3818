//! What counts as a click, for every control: a press and a release inside it, however slow or
//! shaky. The toolkit's own click gives up after 6 points or 0.8 seconds.

use eframe::egui::{Event, Id, InputState, PointerButton, Pos2, Rect, Response, Ui};

use super::bidi;

/// A click this soon after another, and this near, repeats it.
const REPEAT_SECONDS: f64 = 0.6;
const DISTRUSTED_SECONDS: f64 = 2.0;
const REPEAT_DISTANCE: f32 = 12.0;
/// A control that has moved further since the press was being scrolled.
const SCROLL_DISTANCE: f32 = 8.0;

#[derive(Clone, Default)]
struct PointerHistory {
    press: Option<Press>,
    /// The last click, which is forgotten as soon as the user does anything else.
    click: Option<Click>,
}

#[derive(Clone, Copy)]
struct Press {
    control: Id,
    rect: Rect,
    time: f64,
}

#[derive(Clone, Copy)]
struct Click {
    /// The control that the first of these clicks worked.
    control: Id,
    at: Pos2,
    time: f64,
}

/// What a control makes of a click that repeats the last one.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeats {
    /// The repeat counts, unless the first click was on another control, which has given way to this one.
    Allowed,
    /// The repeat never counts. For a control that plays a move.
    Ignored,
    /// As `Allowed`, but wary for longer. For a control that quits or puts a game away.
    Distrusted,
}

/// Whether a control was worked, by the pointer, a key or a screen reader.
pub fn clicked(ui: &Ui, response: &Response) -> bool {
    clicked_with(ui, response, Repeats::Allowed)
}

pub fn clicked_with(ui: &Ui, response: &Response, repeats: Repeats) -> bool {
    if !response.enabled() || !response.sense.senses_click() {
        return false;
    }
    let by_pointer = response.clicked_by(PointerButton::Primary);
    let is_under_press = by_pointer || response.is_pointer_button_down_on();
    let reach = response.interact_rect.expand(ui.style().interaction.interact_radius);
    let key = Id::unique("pointer history");
    let mut history: PointerHistory = ui.data(|data| data.get_temp(key)).unwrap_or_default();
    let is_clicked = ui.input(|input| {
        history.forget_what_is_over(input);
        if input.pointer.primary_pressed() && is_under_press {
            let press = Press { control: response.id, rect: response.rect, time: input.time };
            history.press = Some(press);
        }
        let released_at = input.pointer.interact_pos().filter(|_| input.pointer.primary_released());
        let Some(at) = released_at else { return false };
        let Some(press) = history.press.take_if(|press| press.control == response.id) else {
            return false;
        };
        if !reach.contains(at) || press.rect.min.distance(response.rect.min) > SCROLL_DISTANCE {
            return false;
        }
        let repeated = history.click.filter(|click| {
            let is_distrusted = repeats == Repeats::Distrusted && click.control != response.id;
            press.time - click.time
                < if is_distrusted { DISTRUSTED_SECONDS } else { REPEAT_SECONDS }
        });
        let control = repeated.map_or(response.id, |click| click.control);
        // Only one slow click is ever refused, so that someone who means it gets through.
        let is_quick = repeated.is_none_or(|click| press.time - click.time < REPEAT_SECONDS);
        history.click = is_quick.then_some(Click { control, at, time: input.time });
        repeated.is_none() || (repeats != Repeats::Ignored && control == response.id)
    });
    ui.data_mut(|data| data.insert_temp(key, history));
    is_clicked || (response.clicked() && !by_pointer)
}

impl PointerHistory {
    fn forget_what_is_over(&mut self, input: &InputState) {
        for event in &input.events {
            match event {
                Event::PointerButton { pos, pressed: true, .. } => {
                    self.press.take_if(|press| press.time < input.time);
                    self.click.take_if(|click| {
                        click.time < input.time && click.at.distance(*pos) > REPEAT_DISTANCE
                    });
                }
                Event::Key { pressed: true, .. }
                | Event::Text(_)
                | Event::AccessKitActionRequest(_) => self.click = None,
                _ => {}
            }
        }
    }
}

/// Whether the pointer has moved or pressed since the last key. A mouse that was left somewhere by
/// someone who now types points at nothing.
pub fn is_in_use(ui: &Ui) -> bool {
    let key = Id::unique("pointer in use");
    let latest = ui.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            Event::PointerMoved(_) | Event::PointerButton { .. } => Some(true),
            Event::Key { pressed: true, .. } | Event::Text(_) => Some(false),
            _ => None,
        })
    });
    ui.data_mut(|data| {
        let is_in_use = data.get_temp_mut_or_default::<bool>(key);
        *is_in_use = latest.unwrap_or(*is_in_use);
        *is_in_use
    })
}

/// Says more about a text, under a resting mouse or after a tap on it.
pub fn tooltip(ui: &Ui, response: Response, text: &str) {
    let key = response.id.with("tapped");
    let (pressed_at, is_touch) = ui.input(|input| {
        let pressed_at = input.pointer.interact_pos().filter(|_| input.pointer.any_pressed());
        (pressed_at, input.events.iter().any(|event| matches!(event, Event::Touch { .. })))
    });
    if let Some(at) = pressed_at {
        let is_tapped = is_touch && ui.is_enabled() && response.interact_rect.contains(at);
        ui.data_mut(|data| data.insert_temp(key, is_tapped));
    }
    if ui.data(|data| data.get_temp(key)) == Some(true) {
        response.show_tooltip_text(bidi::visual(text));
    } else {
        response.on_hover_text(bidi::visual(text));
    }
}
