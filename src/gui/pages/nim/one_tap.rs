//! The buttons that play a whole move, on a table of one heap with a limit.

use eframe::egui::{Id, Pos2, Rect, Ui, vec2};

use super::marks;
use crate::gui::kit::pointer::{self, Repeats};
use crate::gui::kit::theme::{GAP, TAKE_BUTTON};
use crate::gui::kit::{Button, Cut, Kind, column};
use crate::gui::shell::{Frame, Request};
use crate::play::{Action, Pieces};
use crate::rules::Game;
use crate::rules::nim::{Nim, Take};
use crate::text::say;

const WIDEST_BUTTON: f32 = 190.0;
/// A narrower button shows its number alone.
const NARROWEST_WORDED: f32 = 110.0;
const MOST_ON_A_LINE: usize = 16;
/// A pointer that has moved less than this since its click is still resting.
const RESTING_DISTANCE: f32 = 6.0;

/// The takes that have a button. They depend on the game's start, so no button ever moves.
pub fn takes(start: &Nim) -> Vec<u8> {
    match start.heaps() {
        &[stones] if start.variant().most().is_some() => start.counts(stones).collect(),
        _ => Vec::new(),
    }
}

fn button_id(count: u8) -> Id {
    Id::unique(("take at once", count))
}

#[derive(Default)]
pub struct OneTap {
    /// The move of the button that has the pointer or the keyboard's focus.
    pub previewed: Option<Take>,
    /// Where the last click was. A pointer that rests there previews nothing for the next player.
    clicked_at: Option<Pos2>,
    /// The button that the keyboard worked. It loses the focus while the computer plays.
    to_refocus: Option<u8>,
}

impl OneTap {
    /// Cuts the buttons' room, if the table has any, off the bottom of `body`.
    pub fn show(&mut self, ui: &Ui, body: &mut Rect, frame: Frame) {
        let table = frame.session.table::<Nim>();
        let takes = takes(&table.game().start());
        if takes.is_empty() {
            return;
        }
        let pointer = ui.input(|input| input.pointer.hover_pos());
        self.clicked_at
            .take_if(|at| pointer.is_none_or(|now| now.distance(*at) > RESTING_DISTANCE));
        if table.person_to_move()
            && let Some(count) = self.to_refocus.take()
            && frame.view.keyboard
            && table.game().position().play(Take::new(1, count)).is_ok()
        {
            frame.send(Request::Focus(button_id(count)));
        }

        let lines = takes.len().div_ceil(MOST_ON_A_LINE);
        let per_line = takes.len().div_ceil(lines);
        let pitch = TAKE_BUTTON.size(ui) + GAP;
        let strip = body.cut_bottom(pitch * lines as f32);
        let width = strip.width().min(WIDEST_BUTTON * per_line as f32);
        let mut rest = Rect::from_center_size(strip.center(), vec2(width, strip.height()));
        for counts in takes.chunks(per_line) {
            let mut line = rest.cut_top(pitch);
            line.cut_top(GAP);
            for (at, &count) in counts.iter().enumerate() {
                let place = column(line, at, per_line).shrink2(vec2(0.5 * GAP, 0.0));
                self.show_button(ui, place, frame, count);
            }
        }
    }

    fn show_button(&mut self, ui: &Ui, rect: Rect, frame: Frame, count: u8) {
        let view = frame.view;
        let table = frame.session.table::<Nim>();
        let position = table.game().position();
        let take = Take::new(1, count);
        let mut name = say!(view.words, "take-at-once", count = count);
        let label = if table.preset().pieces() == Pieces::Track {
            name = say!(view.words, "count-at-once", count = count);
            format!("+{count}")
        } else if rect.width() < NARROWEST_WORDED {
            count.to_string()
        } else {
            name.clone()
        };
        let id = button_id(count);
        let is_possible = table.person_to_move() && position.play(take).is_ok();
        let color = view.colors.player(position.turn());
        let button = Button::with_id(id, label).named(name).kind(Kind::Filled(color)).large();
        if button.repeats(Repeats::Ignored).enabled(is_possible).show(ui, view, rect) {
            self.clicked_at = ui.input(|input| input.pointer.hover_pos());
            self.to_refocus = view.keyboard.then_some(count);
            frame.send(Action::<Nim>::Play(take));
        }
        if !is_possible {
            return;
        }
        let is_pointed_at = if pointer::is_in_use(ui) {
            self.clicked_at.is_none() && ui.rect_contains_pointer(rect)
        } else {
            ui.memory(|memory| memory.has_focus(id))
        };
        if is_pointed_at && ui.is_enabled() {
            self.previewed = Some(take);
        }
        if let Some(value) = table.coach().values().and_then(|values| values.value_of(take)) {
            let radius = rect.size().min_elem() * 0.26;
            marks::value_disc(ui, view, rect.right_top() + vec2(-0.7, 0.5) * radius, radius, value);
            ui.ctx()
                .accesskit_node_builder(id, |node| node.set_description(view.words.value(value)));
        }
    }
}
