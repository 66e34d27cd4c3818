//! The Nim machine's cups, each over the piece of its number and under the bead drawn from it.

use eframe::egui::{CursorIcon, Id, Key, Rect, Sense, Ui, vec2};

use super::action::{Mode, ScreenAction};
use super::beads::{self, BeadPile};
use super::cups;
use super::screen::MachineScreen;
use crate::gui::boards::nim::{Look, Piece};
use crate::gui::kit::theme::{GAP, LARGE, OUTLINE, PANEL_HEIGHT, SMALL, SMALL_ICON};
use crate::gui::kit::{Block, Cut, Icon, Text, View, keys, pointer, slider};
use crate::learn::machine::{Beads, Judge, Rule, Trainer};
use crate::play::Pieces;
use crate::rules::Game;
use crate::rules::nim::Nim;
use crate::text::say;

const WIDEST_CUP: f32 = 130.0;
/// Cups that would be narrower go on over another line.
const NARROWEST_CUP: f32 = 18.0;
const NARROWEST_LABELLED_CUP: f32 = 68.0;
const LOWEST_LINE: f32 = 130.0;

/// What belongs to one cup, from top to bottom.
#[derive(Clone, Copy)]
struct CupPlace {
    whole: Rect,
    drawn_bead: Rect,
    cup: Rect,
    number: Rect,
    /// For the piece.
    under: Rect,
}

impl CupPlace {
    fn new(whole: Rect) -> Self {
        let mut rest = whole;
        let drawn_bead = rest.cut_top(whole.height() * 0.15);
        let under = rest.cut_bottom(whole.height() * 0.22);
        let number = rest.cut_bottom(number_size(whole) * 1.4);
        let cup = rest.shrink2(vec2(whole.width() * 0.05, 0.0));
        Self { whole, drawn_bead, cup, number, under }
    }
}

fn number_size(whole: Rect) -> f32 {
    (whole.width() * 0.6).min(whole.height() * 0.1).clamp(SMALL - 1.0, LARGE)
}

fn lines(cups: usize, width: f32) -> usize {
    let most_across = ((width - 2.0 * GAP) / NARROWEST_CUP) as usize;
    cups.div_ceil(most_across.max(1)).max(1)
}

/// A place for each of this many cups, centred in `room`.
fn places(cups: usize, room: Rect) -> Vec<CupPlace> {
    let lines = lines(cups, room.width());
    let per_line = cups.div_ceil(lines).max(1);
    let grid = vec2(per_line as f32, lines as f32);
    let inside = room.shrink2(vec2(GAP, 0.0));
    let size = (inside.size() / grid).min(vec2(WIDEST_CUP, PANEL_HEIGHT));
    let first = Rect::from_min_size(room.center() - size * grid / 2.0, size);
    let steps = |at: usize| vec2((at % per_line) as f32, (at / per_line) as f32);
    (0..cups).map(|at| CupPlace::new(first.translate(steps(at) * size))).collect()
}

#[derive(Clone, Copy)]
pub struct Shelf<'a> {
    pub screen: &'a MachineScreen<Nim>,
    pub trainer: &'a Trainer<Nim>,
}

impl<'a> Shelf<'a> {
    pub fn block(self) -> Block<'a> {
        let cups = self.trainer.learner().boxes();
        let shelf = Block::painted(move |ui, view, room| {
            let places = places(cups, room);
            self.show_cups(ui, view, &places);
            self.show_pieces(ui, view, &places);
            self.paint_drawn_beads(ui, view, &places);
            self.choose_cup(ui, view, &places);
        });
        shelf.measured(move |_, _, width| vec2(0.0, lines(cups, width) as f32 * LOWEST_LINE))
    }

    /// A bead that was drawn stays out of its cup until the game has been learnt from.
    pub fn piles(&self, number: usize) -> Vec<BeadPile> {
        let game = self.trainer.game();
        let is_out = |bead| {
            game.reinforcement().is_none() && game.turns().iter().any(|it| it.bead == Some(bead))
        };
        let pile = |beads: &Beads<Nim>| BeadPile {
            take: beads.played.count(),
            count: beads.count.saturating_sub(is_out(beads.bead).into()),
            is_wrong: self.screen.is_crossed_out(beads),
        };
        self.trainer.learner().beads_in(number).iter().map(pile).filter(|it| it.count > 0).collect()
    }

    /// The cup that the machine is about to draw from, or else the last that it used or changed.
    fn cup_in_use(&self) -> Option<usize> {
        let game = self.trainer.game();
        let last_drawn = game.turns().iter().rev().find_map(|turn| turn.bead).map(|it| it.in_box);
        if self.trainer.result().is_some() || self.trainer.is_opponents_turn() {
            return match game.reinforcement() {
                Some(reinforcement) => reinforcement.changes.last().map(|(bead, _)| bead.in_box),
                None => game.resigned_at().or(last_drawn),
            };
        }
        let has_begun = !game.turns().is_empty() || self.screen.mode == Mode::Playing;
        self.trainer.learner().box_for(&game.position()).filter(|_| has_begun)
    }

    fn show_cups(&self, ui: &Ui, view: &View, places: &[CupPlace]) {
        let in_use = self.screen.opened.or(self.cup_in_use());
        let are_used = Judge::boxes_in_use(self.trainer.learner());
        for (number, place) in places.iter().enumerate() {
            let is_in_use = in_use == Some(number);
            cups::paint(ui, view, place.cup, &self.piles(number), is_in_use);
            if !are_used[number] && !is_in_use {
                paint_as_unused(ui, view, place);
            }
            let is_wrong = |beads: &_| self.screen.is_crossed_out(beads);
            let contents = || view.words.box_contents(self.trainer.learner(), number, is_wrong);
            Text::describe(ui, ("cup", number), place.cup, contents);
            let size = number_size(place.whole);
            let label = Text::new((number + 1).to_string(), size, view.colors.ink);
            let label = if is_in_use { label.bold() } else { label.semibold() };
            label.paint(ui, place.number.expand2(vec2(GAP, 0.0)));
        }
    }

    fn show_pieces(&self, ui: &Ui, view: &View, places: &[CupPlace]) {
        let history = self.trainer.game().history();
        let Some(piece) = Piece::of(Pieces::of(&history.start())) else { return };
        for (at, &CupPlace { under, .. }) in places.iter().enumerate() {
            let mut moves = history.iter();
            let taken_in =
                moves.find(|(nim, take)| usize::from(nim.heaps()[0] - take.count()) <= at);
            let look = taken_in.map_or(Look::Plain, |(nim, _)| Look::Trace(Some(nim.turn())));
            let size = under.size().min(vec2(1.2, 1.0) * under.height());
            let place = Rect::from_center_size(under.center(), size);
            piece.paint(ui.painter(), view.colors, place, look);
            if at == 0 && look == Look::Plain {
                let rule = history.start().variant().last_stone();
                piece.mark_as_last(ui.painter(), view.colors, place, rule);
            }
        }
        let all = places.iter().fold(Rect::NOTHING, |all, place| all.union(place.under));
        let left = history.position().heaps()[0];
        Text::describe(ui, "sticks", all, || say!(view.words, "machine-sticks-left", left = left));
    }

    /// Each bead drawn in this game, over its cup. Once it has learnt, only those that changed.
    fn paint_drawn_beads(&self, ui: &Ui, view: &View, places: &[CupPlace]) {
        let game = self.trainer.game();
        let progress = view.progress(ui, self.screen.stepped_at);
        for (at, turn) in game.turns().iter().enumerate() {
            let Some(bead) = turn.bead else { continue };
            let place = places[bead.in_box].drawn_bead;
            let radius = (place.height() * 0.42).min(place.width() * 0.46).min(LARGE);
            let mut center = place.center();
            let pile = BeadPile::one(turn.played.count());
            let Some(reinforcement) = game.reinforcement() else {
                if at + 1 == game.history().len() && game.resigned_at().is_none() {
                    center.y += (1.0 - progress) * 2.0 * place.height();
                }
                pile.paint_bead(ui, view, center, radius);
                continue;
            };
            let mut changes = reinforcement.changes.iter();
            let Some(&(_, change)) = changes.find(|(changed, _)| *changed == bead) else {
                continue;
            };
            pile.paint_bead(ui, view, center, radius);
            let beside = center + vec2(2.1 * radius, 0.0);
            if self.trainer.learner().rule() == Rule::Cups {
                Icon::Close.paint(ui.painter(), beside, radius * progress, view.colors.players[0]);
            } else {
                let place = Rect::from_center_size(beside, vec2(3.0 * radius, radius));
                beads::change(view, change, radius * 1.3).paint(ui, place);
            }
        }
    }

    /// All the cups are one slider, since 31 of them are too narrow to be buttons. 0 is no cup.
    fn choose_cup(&self, ui: &Ui, view: &View, places: &[CupPlace]) {
        let count = places.len() as u8;
        let current = self.screen.opened.map_or(0, |number| number as u8 + 1);
        let all = places.iter().fold(Rect::NOTHING, |all, place| all.union(place.cup));
        let response = ui.interact(all, Id::unique("cups"), Sense::click());
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let name = say!(view.words, "machine-look-in-cup");
        let mut wanted = slider::accessible(ui, &response, &name, current, &(0..=count));
        if pointer::clicked(ui, &response) {
            let cup_at = |at| places.iter().position(|place| place.whole.contains(at));
            let pointed_at = response.interact_pointer_pos().and_then(cup_at);
            let cup = pointed_at.map_or(current.max(1), |number| number as u8 + 1);
            wanted = if cup == current { 0 } else { cup };
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.has_focus() {
            for key in keys::take(ui, &[Key::ArrowLeft, Key::ArrowRight]) {
                let step = if key == Key::ArrowLeft { -1 } else { 1 };
                wanted = wanted.saturating_add_signed(step).min(count);
            }
        }
        view.focus_ring(ui, &response, all.expand(OUTLINE), SMALL_ICON);
        if wanted != current {
            view.send(ScreenAction::Open(usize::from(wanted).checked_sub(1)));
        }
    }
}

/// An unused cup fades, and says so where it has the room.
fn paint_as_unused(ui: &Ui, view: &View, place: &CupPlace) {
    ui.painter().rect_filled(place.cup.expand(OUTLINE), 0.0, view.colors.page.gamma_multiply(0.65));
    if place.whole.width() >= NARROWEST_LABELLED_CUP {
        let label = Text::new(say!(view.words, "machine-unused"), SMALL, view.colors.muted);
        label.paint(ui, place.drawn_bead);
    }
}
