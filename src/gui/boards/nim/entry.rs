//! Playing the chosen move: the move field, `Take`, and the keys that choose on the heaps.

use eframe::egui::{Id, Key, Ui};

use super::key_steps::choice_after;
use super::take_buttons::point_at;
use super::{BoardAction, GameBoard, HeapLayout, Scene, slider_id};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::Shape;
use crate::gui::kit::{Block, Button, Field, Icon, Kind, View, button, digits, keys, row};
use crate::gui::shell::Request;
use crate::rules::Game;
use crate::rules::nim::Nim;
use crate::text::say;

const WIDEST_BUTTON: f32 = 112.0;
const WIDEST_LONE_BUTTON: f32 = 170.0;

pub fn field_id() -> Id {
    Id::unique("move field")
}

impl GameBoard<Nim> {
    /// The move field and `Take`. A digit typed on a heap goes to the field.
    pub fn field_and_take(&self, ui: &Ui, view: &View, scene: &Scene) -> Block<'static> {
        let colors = view.colors;
        let mut typed = self.selection.typed.as_str();
        if ui.is_enabled() {
            digits::correct_for_layout(ui, typed);
            let focus = ui.memory(|memory| memory.focused());
            let is_on_the_table = focus.is_none() || focused_heap(scene, focus).is_some();
            if scene.is_playable && is_on_the_table && digits::is_typed(ui) {
                typed = "";
                ui.memory_mut(|memory| memory.request_focus(field_id()));
            }
        }
        let color = colors.player(scene.position.turn());
        let field = Field {
            fill: colors.card,
            accent: if self.refusal.is_some() { colors.caution } else { color },
            prominent: true,
            refused_at: self.refusal.map(|refusal| refusal.at),
            ..Field::new(view, field_id(), say!(view.words, "nim-move"))
        };
        let enter = scene.is_playable.then_some(BoardAction::PlayChosen);
        let field = field.on(view, typed, BoardAction::Type, enter).between(0.0, WIDEST_BUTTON);

        let kind = Kind::Filled(color);
        let take = play(button!(view.words, "nim-take").kind(kind).enabled(scene.is_playable));
        let take = take.between(0.0, WIDEST_BUTTON);
        if view.shape == Shape::Wide || scene.layout != HeapLayout::Piles {
            return row![field, take];
        }
        let [fewer, more] = self.adjusters(view, scene);
        row![fewer, field, more, take]
    }

    /// With no field: a button that names the chosen move and plays it, between − and +.
    pub fn take_chosen(&self, view: &View, scene: &Scene) -> Block<'static> {
        let chosen = self.chosen(&scene.position).filter(|_| scene.is_playable);
        let label = match chosen {
            Some(take) => say!(view.words, "take-at-once", count = take.count()),
            None => say!(view.words, "nim-take"),
        };
        let kind = Kind::Filled(view.colors.player(scene.position.turn()));
        let take = play(Button::new("nim-take", label).kind(kind).enabled(chosen.is_some()));
        let [fewer, more] = self.adjusters(view, scene);
        let take = if scene.shows_hand {
            take.under(|ui, view, rect| point_at(ui, view, rect))
        } else {
            take
        };
        row![fewer, take.between(0.0, WIDEST_LONE_BUTTON), more].centred()
    }

    /// Two buttons that mend the choice of a finger that is too wide for one stone.
    fn adjusters(&self, view: &View, scene: &Scene) -> [Block<'static>; 2] {
        let chosen = self.chosen(&scene.position).filter(|_| scene.is_playable);
        let adjuster = |button: Button, key| {
            let next = choice_after(key, &scene.position, scene.layout, None, chosen);
            let next = next.filter(|take| take.count() > 0).or(chosen);
            button.enabled(chosen.is_some()).then(move |view| {
                if let Some(take) = next {
                    view.send(BoardAction::Choose(take));
                }
            })
        };
        [
            adjuster(button!(view.words, "puzzle-take-fewer").icon(Icon::Minus), Key::ArrowUp),
            adjuster(button!(view.words, "puzzle-take-more").icon(Icon::Plus), Key::ArrowDown),
        ]
    }

    /// The arrows, Home and End choose a move, and Enter plays it.
    pub(super) fn read_keys(&self, ui: &Ui, view: &View, scene: &Scene) {
        let focus = ui.memory(|memory| memory.focused());
        let heap = focused_heap(scene, focus);
        let mut wanted = keys::ARROWS.to_vec();
        if !scene.is_playable || self.is_being_edited(focus) {
            return;
        } else if heap.is_some() || focus.is_none() {
            wanted.extend([Key::Enter, Key::Home, Key::End]);
        } else if focus != Some(field_id()) {
            return;
        }
        for key in keys::take(ui, &wanted) {
            let chosen = self.chosen(&scene.position);
            if key == Key::Enter {
                if scene.has_field || chosen.is_some() {
                    view.send(BoardAction::PlayChosen);
                }
            } else if let Some(take) =
                choice_after(key, &scene.position, scene.layout, heap, chosen)
            {
                view.send(BoardAction::Choose(take));
                view.send(Request::Focus(slider_id(take.heap())));
            }
        }
    }
}

fn play(button: Button) -> Block<'static> {
    button.repeats(Repeats::Ignored).then(|view| {
        view.send(BoardAction::PlayChosen);
        view.send(Request::FocusHome);
    })
}

fn focused_heap(scene: &Scene, focus: Option<Id>) -> Option<u8> {
    let mut heaps = scene.position.numbered().map(|(heap, _)| heap);
    heaps.find(|&heap| focus == Some(slider_id(heap)))
}
