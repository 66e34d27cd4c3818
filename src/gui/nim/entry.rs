//! Choosing a move by keyboard: the move field and its buttons, and the arrows over the heaps.

use eframe::egui::{Align, Context, Event, Id, Key, Rect, Ui, vec2};

use super::Screen;
use super::heap::slider_id;
use crate::gui::command::Command;
use crate::gui::theme::{BODY, GAP};
use crate::gui::view::View;
use crate::gui::widgets::{Button, Cut, Field, Kind, Text, row};
use crate::gui::{keys, page};
use crate::play::Sitting;
use crate::rules::Game;
use crate::rules::nim::{Nim, Take};
use crate::text::say;

pub fn field_id() -> Id {
    Id::unique("move field")
}

impl Screen {
    /// Puts a move in the field; no stones empties it.
    pub fn choose(&mut self, ctx: &Context, take: Take) {
        self.typed = if take.count() == 0 { String::new() } else { take.to_string() };
        Field::select(ctx, field_id(), usize::MAX, &self.typed);
    }

    pub(super) fn entry(
        &mut self,
        ui: &mut Ui,
        view: &View,
        mut rect: Rect,
        sitting: &Sitting<Nim>,
    ) {
        let (game, roomy) = (sitting.game(), rect.width() >= 800.0);
        let color = view.colors.player(game.position().turn());
        let (field_width, take_width) = if roomy { (116.0, 124.0) } else { (84.0, 96.0) };
        // The field is centred under its refusals when there is room.
        let mut left =
            rect.cut_left(if roomy { (rect.width() - field_width) / 2.0 - 56.0 } else { 150.0 });
        let name = say!(view.words, "nim-move");
        Text::new(&name, BODY, view.colors.muted).semibold().paint(ui, left.cut_right(56.0));

        let nudge = view.nudge(ui, self.feedback.refusal.map(|(at, _)| at));
        let accent = if self.feedback.refusal.is_some() { view.colors.caution } else { color };
        let field = Field {
            fill: view.colors.card,
            accent,
            prominent: true,
            ..Field::new(view, field_id(), &name)
        };
        let (_, entered) = field.show(
            ui,
            view,
            rect.cut_left(field_width).translate(vec2(nudge, 0.0)),
            &mut self.typed,
        );
        if entered {
            view.ask(Command::TakeTyped);
        }
        rect.cut_left(GAP);
        let take =
            Button::says(view, "nim-take").kind(Kind::Filled(color)).enabled(game.person_to_move());
        if take.asks(Command::TakeTyped).show(ui, view, rect.cut_left(take_width)) {
            view.ask(Command::Focus(field_id()));
        }
        rect.cut_left(2.0 * GAP);
        row(ui, view, left, Align::Min, page::history(view, sitting, !roomy));
        row(ui, view, rect, Align::Max, page::help_and_restart::<Nim>(view));
    }

    /// Reads the unshifted top row of an AZERTY keyboard as digits. Its 6 is also its dash, which
    /// it stays while the field holds digits alone.
    pub(super) fn azerty_digits(&self, ui: &Ui) {
        if !ui.is_enabled() {
            return;
        }
        let mut typed = self.typed.clone();
        ui.input_mut(|input| {
            let mut digit = None;
            for event in &mut input.events {
                match event {
                    Event::Key { physical_key, modifiers, .. } => {
                        digit = physical_key
                            .filter(|_| modifiers.is_none())
                            .map(Key::name)
                            .filter(|name| name.parse::<u8>().is_ok());
                    }
                    Event::Text(text) => {
                        let digits = typed.trim();
                        let dash = text == "-"
                            && !digits.is_empty()
                            && digits.chars().all(char::is_numeric);
                        if let Some(digit) = digit.take().filter(|_| !dash) {
                            digit.clone_into(text);
                        }
                        typed.push_str(text);
                    }
                    _ => {}
                }
            }
        });
    }

    /// Left and right choose the heap. Down takes more and up fewer, as the slider's knob moves.
    pub(super) fn keyboard(&mut self, ui: &Ui, view: &View, sitting: &Sitting<Nim>) {
        let (table, focus) = (sitting.game().position(), ui.memory(|memory| memory.focused()));
        let mut heap =
            table.numbered().map(|(number, _)| number).find(|&it| focus == Some(slider_id(it)));
        let in_field = focus == Some(field_id());
        if !ui.is_enabled()
            || (in_field && !self.typed.is_empty())
            || (!in_field && heap.is_none() && focus.is_some())
        {
            return;
        }
        let digit = |event: &Event| matches!(event, Event::Text(text) if text.starts_with(|c: char| c.is_numeric()));
        if !in_field && ui.input(|input| input.events.iter().any(digit)) {
            // The field comes later in this frame, so it gets the digit.
            self.typed.clear();
            return ui.memory_mut(|memory| memory.request_focus(field_id()));
        }

        let open: Vec<u8> =
            table.numbered().filter(|&(_, stones)| stones > 0).map(|(number, _)| number).collect();
        let mut wanted = keys::ARROWS.to_vec();
        if !in_field {
            wanted.extend([Key::Enter, Key::Home, Key::End]);
        }
        for key in keys::take(ui, &wanted) {
            if key == Key::Enter {
                view.ask(Command::TakeTyped);
                break;
            }
            let chosen = self.chosen(sitting);
            let from = heap.or(chosen.map(Take::heap));
            let next = match (key, from) {
                (Key::ArrowLeft, Some(from)) => open.iter().rfind(|&&it| it < from).or(open.last()),
                (Key::ArrowLeft, None) => open.last(),
                (Key::ArrowRight, Some(from)) => {
                    open.iter().find(|&&it| it > from).or(open.first())
                }
                _ => open.iter().find(|&&it| Some(it) >= from).or(open.first()),
            };
            let Some(&next) = next else { return };
            let most = table.reach(table.heaps()[usize::from(next) - 1]);
            let count = chosen.filter(|take| take.heap() == next).map_or(0, Take::count);
            let count = match key {
                Key::ArrowDown => (count + 1).min(most),
                Key::ArrowUp if from.is_some() => count.saturating_sub(1),
                Key::Home => 0,
                Key::End => most,
                _ => 1,
            };
            heap = Some(next);
            self.choose(ui, Take::new(next, count));
            view.ask(Command::Focus(slider_id(next)));
        }
    }
}
