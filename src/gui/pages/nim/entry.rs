//! Choosing a move by keyboard: the move field and its buttons, and the arrows over the heaps.

use eframe::egui::{Context, Event, Id, Key, Rect, Ui, vec2};

use super::board::Layout;
use super::heap::slider_id;
use super::key_steps::choice_after;
use super::{Command, one_tap};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{BODY, GAP};
use crate::gui::kit::{Cut, Field, Kind, Text, button, keys};
use crate::gui::pages::game::Feedback;
use crate::gui::pages::game::buttons::{self, Places};
use crate::gui::shell::{Frame, Request};
use crate::play::Table;
use crate::rules::Game;
use crate::rules::nim::{Nim, Take};
use crate::text::say;

/// The widths of the field and of `Take`.
fn widths(row: Rect) -> [f32; 2] {
    if buttons::is_roomy(row) { [108.0, 112.0] } else { [84.0, 88.0] }
}

/// The buttons leave room for the field and `Take` between them, at every stage of a game.
pub fn places(row: Rect) -> Places {
    let [field, take] = widths(row);
    Places::around(row, field + GAP + take)
}

#[derive(Default)]
pub struct MoveField {
    text: String,
}

impl MoveField {
    pub fn id() -> Id {
        Id::unique("move field")
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn clear(&mut self) {
        self.text.clear();
    }

    /// So that whatever is typed next replaces it.
    pub fn select_all(&self, ctx: &Context) {
        Field::select_all(ctx, Self::id(), &self.text);
    }

    /// Whether it has the focus and some text, so that editing keys are its own.
    pub fn is_being_edited(&self, ctx: &Context) -> bool {
        !self.text.is_empty() && ctx.memory(|memory| memory.has_focus(Self::id()))
    }

    /// Puts a move in the field. A move of no stones empties it.
    pub fn choose(&mut self, ctx: &Context, position: &Nim, take: Take) {
        self.text = match (take.count(), position.heaps()) {
            (0, _) => String::new(),
            (count, [_]) => count.to_string(),
            _ => take.to_string(),
        };
        Field::put_cursor_at_end(ctx, Self::id(), &self.text);
    }

    /// The move in the field, if a person could play it now.
    pub fn chosen(&self, table: &Table<Nim>) -> Option<Take> {
        table.game().position().read(&self.text).ok().filter(|_| table.person_to_move())
    }

    /// The field and `Take`, between the game's other buttons.
    pub fn show(&mut self, ui: &mut Ui, row: Rect, frame: Frame, feedback: &Feedback<Nim>) {
        let view = frame.view;
        let (words, colors) = (view.words, view.colors);
        let table = frame.session.table::<Nim>();
        let color = colors.player(table.game().position().turn());
        let places = places(row);
        let [field_width, take_width] = widths(row);
        let mut rect = places.spare;
        let name = say!(words, "nim-move");
        Text::new(&name, BODY, colors.muted).semibold().right().paint(ui, places.before_spare());

        let field = Field {
            fill: colors.card,
            accent: if feedback.refusal.is_some() { colors.caution } else { color },
            prominent: true,
            ..Field::new(view, Self::id(), &name)
        };
        let shake = view.nudge(ui, feedback.refusal.map(|refusal| refusal.at));
        let place = rect.cut_left(field_width).translate(vec2(shake, 0.0));
        if field.show(ui, view, place, &mut self.text) {
            frame.send(Command::TakeTyped);
        }
        rect.cut_left(GAP);
        // Where buttons play a whole move, they are the ones to catch the eye.
        let stands_back = self.text.is_empty() && !one_tap::takes(&table.game().start()).is_empty();
        let kind = if stands_back { Kind::Outlined } else { Kind::Filled(color) };
        let take = button!(words, "nim-take").kind(kind).repeats(Repeats::Ignored);
        if take.enabled(table.person_to_move()).show(ui, view, rect.cut_left(take_width)) {
            frame.send(Command::TakeTyped);
            frame.send(Request::FocusHome);
        }
        places.show_in_play::<Nim>(ui, frame);
    }

    /// Call it before the heaps and the field are drawn.
    pub fn read_keys(&mut self, ui: &Ui, frame: Frame) {
        if !ui.is_enabled() {
            return;
        }
        self.read_azerty_digits(ui);
        let table = frame.session.table::<Nim>();
        if !table.person_to_move() || self.is_being_edited(ui) {
            return;
        }
        let focus = ui.memory(|memory| memory.focused());
        let heaps = table.game().position().heaps().len() as u8;
        let focused_heap = (1..=heaps).find(|&number| focus == Some(slider_id(number)));
        if focus == Some(Self::id()) {
            self.step_with_keys(ui, frame, None, &keys::ARROWS);
        } else if focused_heap.is_some() || focus.is_none() {
            if ui.input(|input| input.events.iter().any(is_typed_digit)) {
                // The field comes later in this frame, so it gets the digit.
                self.clear();
                ui.memory_mut(|memory| memory.request_focus(Self::id()));
            } else {
                let wanted = [&keys::ARROWS[..], &[Key::Enter, Key::Home, Key::End]].concat();
                self.step_with_keys(ui, frame, focused_heap, &wanted);
            }
        }
    }

    fn step_with_keys(&mut self, ui: &Ui, frame: Frame, mut heap: Option<u8>, wanted: &[Key]) {
        let table = frame.session.table::<Nim>();
        let position = table.game().position();
        for key in keys::take(ui, wanted) {
            if key == Key::Enter {
                return frame.send(Command::TakeTyped);
            }
            let (layout, chosen) = (Layout::of(table), self.chosen(table));
            let Some(take) = choice_after(key, &position, layout, heap, chosen) else { return };
            heap = Some(take.heap());
            self.choose(ui, &position, take);
            frame.send(Request::Focus(slider_id(take.heap())));
        }
    }

    /// Turns the unshifted top row of an AZERTY keyboard into digits. The key of its 6 gives a
    /// dash, and that is left as it is while the field holds digits alone.
    fn read_azerty_digits(&self, ui: &Ui) {
        let mut typed = self.text.clone();
        ui.input_mut(|input| {
            let mut digit_of_key = None;
            for event in &mut input.events {
                match event {
                    Event::Key { physical_key, modifiers, .. } => {
                        let name = physical_key.filter(|_| modifiers.is_none()).map(Key::name);
                        digit_of_key = name.filter(|name| name.parse::<u8>().is_ok());
                    }
                    Event::Text(text) => {
                        let so_far = typed.trim();
                        let only_digits =
                            !so_far.is_empty() && so_far.chars().all(char::is_numeric);
                        if let Some(digit) = digit_of_key.take()
                            && !(text == "-" && only_digits)
                        {
                            *text = digit.to_owned();
                        }
                        typed.push_str(text);
                    }
                    _ => {}
                }
            }
        });
    }
}

fn is_typed_digit(event: &Event) -> bool {
    matches!(event, Event::Text(text) if text.starts_with(char::is_numeric))
}
