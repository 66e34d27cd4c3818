//! The parts of a form. None keeps a value: each shows the one that it is given, and sends an action.
//!
//! ```text
//! form::labelled(view, label, form::stepper(view, slider, SetCount))
//! form::choice([(wins, LastStone::Wins), (loses, LastStone::Loses)], &self.ending, SetEnding)
//! ```

use super::button::TRACK_MARGIN;
use super::theme::{BODY, RADIUS, Space};
use super::{Block, Button, Handled, Icon, Slider, Text, View, row, stack};
use crate::text::say;

/// A label over its control, which carries the name for screen readers itself.
pub fn labelled<'a>(view: &View, label: String, control: Block<'a>) -> Block<'a> {
    let label = Text::new(label, BODY - 1.0, view.colors.muted).semibold().left();
    stack![label.unspoken(), control].gap(Space::Tight)
}

/// A row or tiles of segments, on their track.
pub fn track(segments: Block) -> Block {
    segments.gap(Space::None).under(|ui, view, rect| {
        ui.painter().rect_filled(rect.shrink(TRACK_MARGIN), RADIUS, view.colors.well);
    })
}

/// One choice among a few, on a track. `choose` makes the action for an option.
pub fn choice<T: PartialEq, A: Handled>(
    options: impl IntoIterator<Item = (Button, T)>,
    chosen: &T,
    choose: impl Fn(T) -> A,
) -> Block<'static> {
    let segment =
        |(button, value): (Button, T)| button.segment(value == *chosen).on(choose(value)).stretch();
    track(Block::row(options.into_iter().map(segment)))
}

/// A slider with − at its low end and + at its high end. `set` makes the action for a value.
pub fn stepper<A: Handled>(
    view: &View,
    slider: Slider,
    set: impl Fn(u8) -> A + 'static,
) -> Block<'static> {
    let [less, more] = steps(view, &slider, &set);
    row![less, slider.on(set).grow(), more]
}

/// As [`stepper`], with + at the top.
pub fn upright_stepper<A: Handled>(
    view: &View,
    slider: Slider,
    set: impl Fn(u8) -> A + 'static,
) -> Block<'static> {
    let [less, more] = steps(view, &slider, &set).map(|step| step.width(view.control()));
    stack![more, slider.upright().on(set).grow(), less].gap(Space::Tight)
}

fn steps<A: Handled>(view: &View, slider: &Slider, set: impl Fn(u8) -> A) -> [Block<'static>; 2] {
    let Slider { id, name, range, value, .. } = slider;
    let less = Button::new(("less", id), say!(view.words, "set-up-less", what = name));
    let more = Button::new(("more", id), say!(view.words, "set-up-more", what = name));
    [
        less.icon(Icon::Minus).on(set(value.saturating_sub(1).max(*range.start()))),
        more.icon(Icon::Plus).on(set(value.saturating_add(1).min(*range.end()))),
    ]
}
