//! The steps of a demonstration, each a button, over what they come to.

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Sense, WidgetInfo};

use crate::gui::kit::theme::{BADGE, BODY, GAP, LARGE, SMALL, Shape, Space};
use crate::gui::kit::{Block, Handled, Text, View, badge, bidi, button, pointer, row, stack};
use crate::text::Told;

/// So few steps are large in a wide window, to be read from afar.
const FEW: usize = 2;

/// Steps that follow one another are numbered, and alternatives are lettered. `go_to` makes the
/// action for a click on a step, counted from 0. A first step that has only alternatives after it
/// stands alone until more is asked for, over `picture` if there is one.
pub fn list<A: Handled>(
    view: &View,
    mut steps: Vec<Told>,
    conclusion: Option<String>,
    picture: Option<Block<'static>>,
    current: usize,
    go_to: impl Fn(usize) -> A,
) -> Block<'static> {
    let is_folded = current == 0 && steps.get(1).is_some_and(|step| step.is_alternative);
    if is_folded {
        steps.truncate(1);
    }
    let size = match view.shape {
        Shape::Wide if steps.len() <= FEW => LARGE,
        Shape::Wide => BODY,
        _ => SMALL,
    };
    let mut letters = 'A'..='Z';
    let mut lines = Vec::new();
    for (at, step) in steps.into_iter().enumerate() {
        let letter = step.is_alternative.then(|| letters.next()).flatten();
        let mark = letter.map_or((at + 1).to_string(), String::from);
        let text = Text::new(&step.text, size, view.colors.ink).left();
        let name = bidi::spoken(&format!("{mark}. {}", step.text));
        let (color, action) = (view.colors.player(step.seat), go_to(at));

        let disc = Block::painted(move |ui, view, rect| {
            badge(ui, view, rect.center(), BADGE, mark, color)
        });
        let line = row![disc.width(2.0 * BADGE).rigid(), text.unspoken().grow()];
        let mut line = line.padded(Space::Tight).lowest(view.control());
        if at == current {
            line = line.kept_in_view("steps", &name);
        }
        lines.push(line.under(move |ui, view, rect| {
            let response = ui.interact(rect, Id::unique(("step", at)), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
            if at == current {
                ui.painter().rect_filled(rect, GAP, view.colors.tint(color));
            } else if response.hovered() {
                ui.painter().rect_filled(rect, GAP, view.colors.well);
            }
            if pointer::clicked(ui, &response) {
                view.send(action);
            }
        }));
    }
    if is_folded {
        let more = button!(view.words, "step-more").on(go_to(1));
        return stack![Block::stack(lines), picture, more].scrolling("steps");
    }
    let conclusion =
        conclusion.map(|it| Text::new(it, size - 1.0, view.colors.ink).semibold().left());
    let conclusion = conclusion.map(|text| row![text].padded(Space::Tight));
    let lines = Block::stack(lines).gap(Space::Tight);
    match view.shape {
        Shape::Wide => stack![lines, conclusion].scrolling("steps"),
        // Only the steps scroll, so that what they come to is always in view.
        _ => stack![lines.scrolling("steps"), conclusion].gap(Space::None),
    }
}
