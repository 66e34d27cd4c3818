//! The Nim machine's page: a cup for each number, over the stick of that number.

use eframe::egui::{CursorIcon, Id, Key, Rect, Sense, Ui, Vec2, vec2};

use super::beads::{self, Pile};
use super::orders::{Mode, Order};
use super::page::show;
use super::workshop::{Shown, Workshop};
use super::{Which, cups, results};
use crate::gui::Sound;
use crate::gui::boards::nim::{Look, Piece};
use crate::gui::kit::pointer::{self, Repeats};
use crate::gui::kit::theme::{
    BODY, CONTROL, GAP, LARGE, PANEL_RADIUS, RADIUS, SMALL, SMALL_CONTROL,
};
use crate::gui::kit::{Button, Cut, Icon, Kind, Text, View, button, column, keys, slider};
use crate::gui::pages::learn::LearnAction;
use crate::gui::shell::Frame;
use crate::learn::machine::{Beads, Learner, Rule, Trainer};
use crate::play::{Pieces, SavedMachines};
use crate::rules::nim::{Nim, Take};
use crate::rules::{Game, Seat};
use crate::strategy::{Level, Value};
use crate::text::{BoxWords, say};

const WIDEST_CUP: f32 = 130.0;
const TALLEST_CUPS: f32 = 340.0;
const RESULTS_HEIGHT: std::ops::RangeInclusive<f32> = 122.0..=230.0;
const RESULTS_WIDTH: f32 = 0.33;
/// With more takes than this, their buttons take the curve's place.
const MOST_TAKES_IN_THE_ROW: usize = 3;
const MOST_TAKES_ON_A_LINE: usize = 11;

fn take_id(count: u8) -> Id {
    Id::unique(("take against the machine", count))
}

impl Shown for Nim {
    const WHICH: Which = Which::Nim;
    const SOUND: Sound = Sound::Take;

    fn load(saved: &SavedMachines) -> Learner<Self> {
        saved.nim.as_ref().map_or_else(|| Learner::classroom(Rule::Cups), Learner::from_saved_nim)
    }

    fn stored_opponent(saved: &SavedMachines) -> Option<Level> {
        saved.nim.as_ref()?.cups.opponent
    }

    fn store(learner: &Learner<Self>, opponent: Level) -> SavedMachines {
        let mut machine = learner.saved_with(Pieces::Sticks);
        machine.cups.opponent = Some(opponent);
        SavedMachines { nim: Some(machine), xo: None }
    }

    fn show(workshop: &Workshop<Self>, ui: &mut Ui, mut body: Rect, moves: Rect, frame: Frame) {
        let Some(trainer) = &workshop.trainer else { return };
        let page = CupsPage { workshop, trainer };
        let height = (body.height() * 0.38).clamp(*RESULTS_HEIGHT.start(), *RESULTS_HEIGHT.end());
        let mut curve = body.cut_bottom(height);
        let standing = curve.cut_right(curve.width() * RESULTS_WIDTH);
        curve.cut_right(1.5 * GAP);
        body.cut_bottom(GAP / 2.0);
        if trainer.judge().best_possible() == Value::Loss {
            let seat = if trainer.learner().seat() == Seat::First { "first" } else { "second" };
            let why = say!(frame.view.words, "machine-losing-side", seat = seat);
            let place = body.cut_bottom(2.0 * Text::line_height(SMALL) + GAP / 4.0);
            Text::new(why, SMALL, frame.view.colors.caution).semibold().show(
                ui,
                "losing side",
                place,
            );
        }
        page.show_cups(ui, body, frame);

        let takes = trainer.learner().start().moves();
        let is_playing = workshop.mode == Mode::Playing;
        let takes_need_room = is_playing && takes.len() > MOST_TAKES_IN_THE_ROW;
        match workshop.opened {
            Some(number) => page.show_contents(ui, curve, frame, number),
            None if takes_need_room => page.show_takes(ui, curve, frame, &takes),
            None => {
                let empty = say!(frame.view.words, "machine-no-curve-nim");
                results::show_curve(ui, frame.view, curve, trainer.learner().curve(), false, empty);
            }
        }
        let mut buttons = Vec::new();
        if trainer.has_learnt_to_win() {
            let trick = button!(frame.view.words, "machine-to-trick")
                .kind(Kind::Filled(frame.view.colors.advice));
            buttons.push((
                trick,
                crate::gui::kit::AnyAction::new(LearnAction::FindTrickOf(
                    trainer.learner().start(),
                )),
            ));
        } else {
            buttons.extend(results::wrong_beads_button(frame, workshop.shows_wrong));
        }
        results::show_standing(ui, standing, frame, trainer, buttons);
        if is_playing && !takes_need_room {
            page.show_takes(ui, moves, frame, &takes);
        }
    }

    fn move_id(&self) -> Option<Id> {
        self.moves().first().map(|take| take_id(take.count()))
    }
}

struct CupsPage<'a> {
    workshop: &'a Workshop<Nim>,
    trainer: &'a Trainer<Nim>,
}

impl CupsPage<'_> {
    /// A bead that was drawn stays out of its cup until the game has been learnt from.
    fn piles(&self, number: usize) -> Vec<Pile> {
        let game = self.trainer.game();
        let is_out = |bead| {
            game.reinforcement().is_none() && game.turns().iter().any(|it| it.bead == Some(bead))
        };
        let pile = |beads: &Beads<Nim>| Pile {
            take: beads.played.count(),
            count: beads.count.saturating_sub(is_out(beads.bead).into()),
            is_wrong: self.workshop.is_crossed_out(beads),
        };
        self.trainer.learner().beads_in(number).iter().map(pile).filter(|it| it.count > 0).collect()
    }

    fn describe_cup(&self, ui: &Ui, view: &View, rect: Rect, number: usize) {
        let is_wrong = |beads: &_| self.workshop.is_crossed_out(beads);
        let contents = || view.words.box_contents(self.trainer.learner(), number, is_wrong);
        Text::describe(ui, ("cup", number), rect, contents);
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
        let has_begun = !game.turns().is_empty() || self.workshop.mode == Mode::Playing;
        self.trainer.learner().box_for(&game.position()).filter(|_| has_begun)
    }

    fn show_cups(&self, ui: &Ui, room: Rect, frame: Frame) {
        let view = frame.view;
        let count = self.trainer.learner().boxes();
        // The last cup needs room on its right for a `+3`.
        let size =
            room.shrink2(vec2(GAP, 0.0)).size().min(vec2(WIDEST_CUP * count as f32, TALLEST_CUPS));
        let mut row = Rect::from_center_size(room.center(), size);
        let pitch = size.x / count as f32;
        let drawn = row.cut_top((size.y * 0.15).max(20.0));
        let sticks = row.cut_bottom(size.y * 0.22);
        let number_size = (pitch * 0.6).min(size.y * 0.1).clamp(SMALL - 1.0, LARGE);
        let numbers = row.cut_bottom(number_size * 1.4);
        let in_use = self.workshop.opened.or(self.cup_in_use());
        for number in 0..count {
            let cup = column(row, number, count).shrink2(vec2(pitch * 0.05, 0.0));
            let is_in_use = in_use == Some(number);
            cups::paint(ui, view, cup, &self.piles(number), is_in_use);
            self.describe_cup(ui, view, cup, number);
            let label = Text::new((number + 1).to_string(), number_size, view.colors.ink);
            let label = if is_in_use { label.bold() } else { label.semibold() };
            label.paint(ui, column(numbers, number, count).expand2(vec2(GAP, 0.0)));
        }
        self.show_sticks(ui, view, sticks);
        self.paint_drawn_beads(ui, view, drawn);
        self.choose_cup(ui, row, frame);
    }

    fn show_sticks(&self, ui: &Ui, view: &View, row: Rect) {
        let (game, count) = (self.trainer.game(), self.trainer.learner().boxes());
        for at in 0..count {
            let taken_in = game
                .turns()
                .into_iter()
                .find(|turn| usize::from(turn.before.heaps()[0] - turn.played.count()) <= at);
            let look = taken_in.map_or(Look::Plain, |turn| Look::Trace(Some(turn.before.turn())));
            let under_cup = column(row, at, count);
            let size = under_cup.size().min(vec2(1.2, 1.0) * row.height());
            let place = Rect::from_center_size(under_cup.center(), size);
            Piece::Stick.paint(ui.painter(), view.colors, place, look);
        }
        let left = game.position().heaps()[0];
        Text::describe(ui, "sticks", row, || say!(view.words, "machine-sticks-left", left = left));
    }

    /// Each bead drawn in this game, over its cup. Once it has learnt, only those that changed.
    fn paint_drawn_beads(&self, ui: &Ui, view: &View, row: Rect) {
        let (game, count) = (self.trainer.game(), self.trainer.learner().boxes());
        let radius = (row.height() * 0.42).min(row.width() / count as f32 * 0.46).min(LARGE);
        let progress = view.progress(ui, self.workshop.stepped_at);
        for (at, turn) in game.turns().iter().enumerate() {
            let Some(bead) = turn.bead else { continue };
            let mut center = column(row, bead.in_box, count).center();
            if at + 1 == game.turns().len()
                && game.reinforcement().is_none()
                && game.resigned_at().is_none()
            {
                center.y += (1.0 - progress) * 2.0 * row.height();
            }
            let mut changes =
                game.reinforcement().into_iter().flat_map(|reinforcement| &reinforcement.changes);
            let change = changes.find(|(changed, _)| *changed == bead);
            if change.is_some() || game.reinforcement().is_none() {
                Pile::one(turn.played.count()).paint_bead(ui, view, center, radius);
            }
            let Some(&(_, change)) = change else { continue };
            let beside = center + vec2(2.1 * radius, 0.0);
            if self.trainer.learner().rule() == Rule::Cups {
                Icon::Close.paint(ui.painter(), beside, radius * progress, view.colors.players[0]);
            } else {
                let place = Rect::from_center_size(beside, vec2(3.0 * radius, radius));
                beads::change(view, change, radius * 1.3).paint(ui, place);
            }
        }
    }

    /// The whole row is one slider, since 31 cups are too narrow to be buttons. 0 is no cup.
    fn choose_cup(&self, ui: &Ui, row: Rect, frame: Frame) {
        let count = self.trainer.learner().start().heaps()[0];
        let current = self.workshop.opened.map_or(0, |number| number as u8 + 1);
        let response = ui.interact(row, Id::unique("cups"), Sense::click());
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let name = say!(frame.view.words, "machine-look-in-cup");
        let mut wanted = slider::accessible(ui, &response, &name, current, &(0..=count));
        if pointer::clicked(ui, &response) {
            let cup_at = |x: f32| ((x - row.left()) / row.width() * f32::from(count)) as u8 + 1;
            let cup = response
                .interact_pointer_pos()
                .map_or(current.max(1), |at| cup_at(at.x).min(count));
            wanted = if cup == current { 0 } else { cup };
        }
        if response.has_focus() {
            for key in keys::take(ui, &[Key::ArrowLeft, Key::ArrowRight]) {
                wanted = if key == Key::ArrowLeft {
                    wanted.saturating_sub(1)
                } else {
                    count.min(wanted + 1)
                };
            }
        }
        frame.view.focus_ring(ui, &response, row.expand(GAP / 4.0), GAP / 2.0);
        if wanted != current {
            frame.send(Order::Open(usize::from(wanted).checked_sub(1)));
        }
    }

    fn show_contents(&self, ui: &Ui, card: Rect, frame: Frame, number: usize) {
        let view = frame.view;
        view.surface(ui, card, PANEL_RADIUS, view.colors.card);
        let mut inside = card.shrink2(vec2(RADIUS, GAP / 2.0));
        let side = SMALL_CONTROL.size(ui);
        let close = Rect::from_min_size(inside.right_top() - vec2(side, 0.0), Vec2::splat(side));
        inside.cut_right(side);
        let title = Text::new(Nim::box_name(view.words, number), BODY, view.colors.ink);
        title.semibold().left().paint(ui, inside.cut_top(BODY + GAP / 2.0));
        let piles = self.piles(number);
        if piles.is_empty() {
            Text::new(say!(view.words, "machine-no-beads"), BODY, view.colors.muted)
                .paint(ui, inside);
        }
        cups::paint_contents(ui, view, inside, &piles);
        let button = button!(view.words, "close").id(Id::unique("close the cup")).icon(Icon::Close);
        show(ui, close, frame, button.kind(Kind::Quiet), Order::Open(None));
    }

    /// Every take of the table, possible now or not, so that no button ever moves.
    fn show_takes(&self, ui: &Ui, rect: Rect, frame: Frame, takes: &[Take]) {
        let lines = takes.len().div_ceil(MOST_TAKES_ON_A_LINE).max(1);
        let per_line = takes.len().div_ceil(lines).max(1);
        let pitch = ((rect.height() + GAP / 2.0) / lines as f32).min(1.5 * CONTROL);
        let mut rest = Rect::from_center_size(
            rect.center(),
            vec2(rect.width() + GAP / 2.0, pitch * lines as f32),
        );
        let position = self.trainer.game().position();
        let color = frame.view.colors.player(self.trainer.learner().seat().other());
        for takes in takes.chunks(per_line) {
            let line = rest.cut_top(pitch);
            for (at, &take) in takes.iter().enumerate() {
                let (count, place) = (take.count(), column(line, at, per_line).shrink(GAP / 4.0));
                let name = say!(frame.view.words, "take-at-once", count = count);
                let label =
                    if place.width() < 1.7 * CONTROL { count.to_string() } else { name.clone() };
                let button =
                    Button::with_id(take_id(count), label).named(name).kind(Kind::Filled(color));
                let is_possible = self.workshop.is_persons_turn() && position.play(take).is_ok();
                let button = button.repeats(Repeats::Ignored).enabled(is_possible);
                show(ui, place, frame, button, super::Command::Take(count));
            }
        }
    }
}
