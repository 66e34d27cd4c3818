//! The buttons that play a whole move, on a table of one heap with a limit.

use eframe::egui::{Event, Id, Key, Rect, Ui, vec2};

use super::{BoardAction, GameBoard, HeapLayout, Look, Piece, Scene, marks, slider_id};
use crate::gui::kit::pointer::{self, Repeats};
use crate::gui::kit::theme::Shape;
use crate::gui::kit::{Block, Button, Kind, View, digits, keys, signs, stack};
use crate::gui::shell::Request;
use crate::rules::Game;
use crate::rules::nim::{Nim, Take};
use crate::strategy::Value;
use crate::text::say;

const WIDEST_BUTTON: f32 = 190.0;
/// A narrower button shows its number alone.
const NARROWEST_WORDED: f32 = 104.0;
/// A few buttons in a wide window are this high, to be seen from afar.
const TALL_BUTTON: f32 = 54.0;
const FEW: usize = 9;
/// More tokens than this would not fit on a button.
const MOST_PICTURED: u8 = 3;
/// More lines of buttons than this scroll.
const MOST_LINES: f32 = 2.7;
/// More typed characters than this are no count, and are not kept.
const LONGEST_COUNT: usize = 8;
/// A pointer that has moved less than this since its click is still resting.
const RESTING_DISTANCE: f32 = 6.0;

/// The takes depend on the game's start, so no button ever moves.
pub fn takes_with_a_button(start: &Nim) -> Vec<Take> {
    match start.heaps() {
        &[stones] if start.variant().most().is_some() => {
            start.counts(stones).map(|count| Take::new(1, count)).collect()
        }
        _ => Vec::new(),
    }
}

pub fn take_id(count: u8) -> Id {
    Id::unique(("take at once", count))
}

impl GameBoard<Nim> {
    /// The move to colour: that of the Take button that is pointed at, or else the one chosen,
    /// or else the one that the hand shows.
    pub fn previewed(&self, ui: &Ui, view: &View, scene: &Scene) -> Option<Take> {
        let pointer = ui.input(|input| input.pointer.hover_pos());
        let rests = |(at, now): (_, eframe::egui::Pos2)| now.distance(at) <= RESTING_DISTANCE;
        let is_resting = self.selection.clicked_at.zip(pointer).is_some_and(rests);
        let is_pointed_at = |take: &Take| match ui.ctx().read_response(take_id(take.count())) {
            Some(button) if pointer::is_in_use(ui) => button.contains_pointer() && !is_resting,
            // The focus points only for someone who can see where it is.
            Some(button) => view.keyboard && button.has_focus(),
            None => false,
        };
        let takes = takes_with_a_button(&scene.start).into_iter();
        let pointed_at =
            takes.filter(|&take| ui.is_enabled() && scene.allows(take)).find(is_pointed_at);
        let ghost = takes_with_a_button(&scene.start).into_iter().find(|&it| scene.allows(it));
        let chosen = self.chosen(&scene.position).filter(|_| scene.is_playable);
        pointed_at.or(chosen).or(ghost.filter(|_| scene.shows_hand && self.is_blank()))
    }

    /// `None` on a table that has no such buttons.
    pub fn take_buttons(&mut self, view: &View, scene: &Scene) -> Option<Block<'static>> {
        let takes = takes_with_a_button(&scene.start);
        if takes.is_empty() {
            return None;
        }
        if scene.is_playable
            && let Some(count) = self.selection.to_refocus.take()
            && view.keyboard
            && scene.allows(Take::new(1, count))
        {
            view.send(Request::Focus(take_id(count)));
        }
        let is_tall = view.shape == Shape::Wide && takes.len() <= FEW;
        let height = if is_tall { TALL_BUTTON } else { view.control() };
        let favourite = self.chosen(&scene.position).or(scene.advised);
        let buttons = takes.iter().map(|&take| button(view, scene, take, favourite).height(height));
        let tiles =
            Block::tiles(view.control(), buttons).widest(WIDEST_BUTTON * takes.len() as f32);
        if takes.len() <= FEW {
            return Some(stack![tiles]);
        }
        Some(tiles.scrolling("takes").tallest(MOST_LINES * height))
    }

    /// A typed count chooses its move, and Enter plays it, wherever the focus is.
    pub fn read_count(&self, ui: &Ui, view: &View, scene: &Scene) {
        let before = self.being_typed().unwrap_or_default();
        if ui.is_enabled() {
            digits::correct_for_layout(ui, "");
        }
        if ui.is_enabled() && digits::is_typed(ui) {
            let mut typed = before.to_owned();
            for event in ui.input(|input| input.events.clone()) {
                if let Event::Text(text) = event {
                    typed.push_str(&text);
                }
            }
            view.send(BoardAction::Type(typed.chars().take(LONGEST_COUNT).collect()));
            view.send(Request::Focus(slider_id(1)));
        } else if !self.is_blank() && keys::pressed(ui, Key::Backspace) {
            view.send(BoardAction::Type(String::new()));
        } else if !before.is_empty() && scene.is_playable && keys::pressed(ui, Key::Enter) {
            view.send(BoardAction::PlayChosen);
        }
    }

    /// In a lesson, a digit plays its Take button.
    pub fn read_digit(&self, ui: &Ui, view: &View, scene: &Scene) {
        // Where a take can have two digits, the first must not be played alone.
        if takes_with_a_button(&scene.start).iter().all(|take| take.count() < 10)
            && let Some(take) = digits::take(ui).map(|count| Take::new(1, count))
            && scene.allows(take)
        {
            view.send(BoardAction::Play(take));
        }
    }
}

/// As many tokens as a button takes, along its top edge.
fn paint_tokens(ui: &Ui, view: &View, button: Rect, count: u8) {
    let side = 0.4 * button.height();
    for at in 0..count {
        let along = (f32::from(at) + 0.5 - f32::from(count) / 2.0) * 0.85 * side;
        let place =
            Rect::from_center_size(button.center_top() + vec2(along, 0.0), vec2(side, side));
        Piece::Token.paint(ui.painter(), view.colors, place, Look::Plain);
    }
}

/// A hand on a button, beside its label.
pub(super) fn point_at(ui: &Ui, view: &View, button: Rect) {
    signs::hand(ui, view, button.lerp_inside([0.12, 0.6]), 0.7 * button.height());
}

/// Where there is a `favourite`, the other buttons stand back.
fn button(view: &View, scene: &Scene, take: Take, favourite: Option<Take>) -> Block<'static> {
    let count = take.count();
    let is_counted = scene.layout == HeapLayout::Track;
    let is_possible = scene.allows(take);
    let value = scene.values.as_ref().and_then(|it| it.value_of(take)).filter(|_| is_possible);
    let stands_back = favourite.is_some_and(|favourite| favourite != take);
    let color = view.colors.player(scene.position.turn());
    let kind = if stands_back { Kind::Outlined } else { Kind::Filled(color) };
    let has_tokens = scene.layout == HeapLayout::Row(Piece::Token) && count <= MOST_PICTURED;
    let has_hand = scene.shows_hand && is_possible && favourite.map_or(1, Take::count) == count;

    Block::control(move |ui, view, rect: Rect| {
        let mut name = say!(view.words, "take-at-once", count = count);
        let label = if is_counted {
            name = say!(view.words, "count-at-once", count = count);
            format!("+{count}")
        } else if rect.width() < NARROWEST_WORDED {
            count.to_string()
        } else {
            name.clone()
        };
        let mut button = Button::with_id(take_id(count), label).named(name).kind(kind).large();
        if let Some(value) = value {
            button = button.described(view.words.value(value));
        }
        if button.repeats(Repeats::Ignored).enabled(is_possible).show(ui, view, rect) {
            view.send(BoardAction::Play(take));
        }
        if has_tokens && is_possible {
            paint_tokens(ui, view, rect, count);
        }
        if has_hand {
            point_at(ui, view, rect);
        }
        if value == Some(Value::Win) {
            let radius = rect.size().min_elem() * 0.26;
            marks::winning_disc(ui, view, rect.right_top() + vec2(-0.7, 0.5) * radius, radius);
        }
    })
}
