//! Reading digits. They go by a key's place, since AZERTY's unshifted top row gives other characters.
//! With Num Lock off a pad gives no character, and so no digit.
//!
//! ```text
//! if let Some(count) = digits::take(ui) { view.send(Choose(count)) }
//! ```

use eframe::egui::{Event, Ui};

/// The digit that `events[at]` types.
fn digit_at(events: &[Event], at: usize) -> Option<u8> {
    let Event::Text(text) = &events[at] else { return None };
    let of_the_key = match events[..at].last() {
        Some(Event::Key { key, physical_key, modifiers, .. }) if modifiers.is_none() => {
            physical_key.unwrap_or(*key).name().parse().ok()
        }
        _ => None,
    };
    of_the_key.or(text.parse().ok().filter(|_| text.len() == 1))
}

/// Takes a digit out of the frame's input. A disabled `ui` gets none, and a held key gives one.
pub fn take(ui: &Ui) -> Option<u8> {
    if !ui.is_enabled() {
        return None;
    }
    ui.input_mut(|input| {
        let events = &mut input.events;
        let (at, digit) = (0..events.len()).find_map(|at| Some((at, digit_at(events, at)?)))?;
        let is_held = matches!(events[..at].last(), Some(Event::Key { repeat: true, .. }));
        events.remove(at);
        (!is_held).then_some(digit)
    })
}

/// Whether the frame's input has text that starts with a digit.
pub fn is_typed(ui: &Ui) -> bool {
    let is_digit =
        |event: &Event| matches!(event, Event::Text(it) if it.starts_with(char::is_numeric));
    ui.input(|input| input.events.iter().any(is_digit))
}

/// Turns what the digits' keys type into digits, for a field that holds `typed`. AZERTY's 6 gives a
/// dash, and that is left as it is while the field holds digits alone.
pub fn correct_for_layout(ui: &Ui, typed: &str) {
    let typed = typed.trim();
    let wants_a_dash = !typed.is_empty() && typed.chars().all(char::is_numeric);
    ui.input_mut(|input| {
        for at in 0..input.events.len() {
            let is_a_dash = input.events[at] == Event::Text("-".into());
            if let Some(digit) =
                digit_at(&input.events, at).filter(|_| !(is_a_dash && wants_a_dash))
            {
                input.events[at] = Event::Text(digit.to_string());
            }
        }
    });
}
