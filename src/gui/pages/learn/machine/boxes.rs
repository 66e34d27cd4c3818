//! The X-O machine's page: the box in use as a grid to play on, and the boxes of this game.

use eframe::egui::{Id, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::orders::{Mode, Order};
use super::page::show;
use super::workshop::{Shown, Workshop};
use super::{Which, beads, browser, results};
use crate::gui::Sound;
use crate::gui::boards::xo::grid::{self, Grid, GridView, RULER, cell_id};
use crate::gui::boards::xo::keyboard;
use crate::gui::boards::xo::scene::Scene;
use crate::gui::kit::theme::{BODY, GAP, HAIRLINE, MARGIN, OUTLINE, RADIUS, SMALL, SMALL_CONTROL};
use crate::gui::kit::{Cut, Text, View, button, column, mark};
use crate::gui::shell::Frame;
use crate::learn::machine::{Beads, Learner, Trainer};
use crate::play::SavedMachines;
use crate::rules::xo::{Board, Cell, Size};
use crate::rules::{Game, Seat};
use crate::strategy::Level;
use crate::text::say;

/// The machine draws from this many boxes in a game, at most.
pub const TURNS: usize = 4;
/// The first of the second turn's boxes: the first turn has only the one that is already in view.
const FIRST_BROWSED: usize = 1;
/// Up to this many beads on a cell are drawn one by one.
const MOST_DRAWN_SINGLY: u32 = 9;
/// A narrower cell has only a dot, as large as its beads' share.
const NARROWEST_COUNTED_CELL: f32 = 44.0;

impl Shown for Board {
    const WHICH: Which = Which::Xo;
    const SOUND: Sound = Sound::Mark;

    fn load(saved: &SavedMachines) -> Learner<Self> {
        saved.xo.as_ref().map_or_else(Learner::menace, Learner::from_saved_xo)
    }

    fn stored_opponent(saved: &SavedMachines) -> Option<Level> {
        saved.xo.as_ref()?.opponent
    }

    fn store(learner: &Learner<Self>, opponent: Level) -> SavedMachines {
        let mut machine = learner.saved_boxes();
        machine.opponent = Some(opponent);
        SavedMachines { nim: None, xo: Some(machine) }
    }

    fn show(workshop: &Workshop<Self>, ui: &mut Ui, mut body: Rect, _: Rect, frame: Frame) {
        let Some(trainer) = &workshop.trainer else { return };
        body.set_height(body.height().min(body.width() * 0.62));
        let mut left = body.cut_left((body.width() * 0.38).min(body.height()));
        body.cut_left(MARGIN);
        let button_place = left.cut_bottom(SMALL_CONTROL.size(ui)).with_min_x(left.left() + RULER);
        left.cut_bottom(GAP);
        left.cut_left(RULER);
        left.cut_top(RULER);
        let square = Rect::from_center_size(left.center(), Vec2::splat(left.size().min_elem()));
        let (words, id) = (frame.view.words, Id::unique("browse or close"));
        if let Some(number) = workshop.opened {
            browser::show_opened(ui, frame.view, square, workshop, trainer.learner(), number);
            show(ui, button_place, frame, button!(words, "close").id(id), Order::Open(None));
            return browser::show_all(ui, body, frame, workshop, trainer.learner(), number);
        }
        show_game(ui, square, frame, workshop, trainer);
        show(
            ui,
            button_place,
            frame,
            button!(words, "machine-browse").id(id),
            Order::Open(Some(FIRST_BROWSED)),
        );

        let mut top = body.cut_top(body.height() * 0.5);
        body.cut_top(GAP);
        let standing = top.cut_right(top.width() * 0.52);
        top.cut_right(GAP);
        paint_boxes_of_game(ui, frame.view, top, workshop, trainer);
        let buttons = Vec::from_iter(results::wrong_beads_button(frame, workshop.shows_wrong));
        results::show_standing(ui, standing, frame, trainer, buttons);
        let empty = say!(words, "machine-no-curve");
        results::show_curve(ui, frame.view, body, trainer.learner().curve(), true, empty);
    }

    fn move_id(&self) -> Option<Id> {
        self.moves().first().copied().map(cell_id)
    }
}

/// The game, under the beads of the box that the machine is about to use or has just used.
fn show_game(
    ui: &Ui,
    square: Rect,
    frame: Frame,
    workshop: &Workshop<Board>,
    trainer: &Trainer<Board>,
) {
    let view = frame.view;
    let (board, last) = (trainer.game().position(), trainer.game().turns().pop());
    let scene = Scene {
        is_playable: workshop.is_persons_turn(),
        last_move: last.map(|turn| turn.played),
        ..Scene::plain(board, None)
    };
    let mut chosen = Vec::new();
    if workshop.mode == Mode::Playing {
        keyboard::read(ui, view, Size::Three);
    }
    let grid = GridView {
        scene: &scene,
        moved_at: workshop.stepped_at.filter(|_| !workshop.has_just_learnt()),
        refusal: workshop.refusal,
    };
    chosen.extend(grid.show(ui, view, square));
    for cell in chosen {
        frame.send(super::Command::Mark(cell));
    }
    if trainer.result().is_some() {
        return;
    }
    let in_use = last.filter(|_| trainer.is_opponents_turn()).map_or(board, |turn| turn.before);
    let kinds = trainer.learner().beads_for(&in_use);
    let grid = Grid { square, size: Size::Three };
    for kind in &kinds {
        let (place, is_wrong) = (grid.place(kind.played), workshop.is_crossed_out(kind));
        if board.mark(kind.played).is_some() {
            let corner = place.lerp_inside([0.87, 0.13]);
            beads::paint(ui, view, corner, place.width() * 0.08, view.colors.advice, is_wrong);
            continue;
        }
        // A person would take a cell with beads on it for a taken one.
        if workshop.is_persons_turn() {
            continue;
        }
        paint_beads(ui, view, place, kind, &kinds, is_wrong);
        ui.ctx().accesskit_node_builder(cell_id(kind.played), |node| {
            node.set_description(view.words.beads(kind.count, is_wrong));
        });
    }
}

/// A place for each of the machine's turns, with the box that it drew from and what that taught.
fn paint_boxes_of_game(
    ui: &Ui,
    view: &View,
    mut rect: Rect,
    workshop: &Workshop<Board>,
    trainer: &Trainer<Board>,
) {
    let game = trainer.game();
    let mut drawn = game.turns().into_iter().filter(|turn| turn.bead.is_some());
    let change = game
        .reinforcement()
        .and_then(|reinforcement| reinforcement.changes.first())
        .map(|&(_, change)| change);
    let height = rect.height() / 2.0;
    let lines = [rect.cut_top(height), rect];
    for at in 0..TURNS {
        let mut place = column(lines[at / 2], at % 2, 2).shrink(GAP / 4.0);
        let label = place.cut_bottom(Text::line_height(SMALL));
        let square = Rect::from_center_size(place.center(), Vec2::splat(place.size().min_elem()));
        let name =
            Text::new(say!(view.words, "machine-turn", turn = at + 1), SMALL, view.colors.muted);
        let Some(turn) = drawn.next() else {
            ui.painter().rect_stroke(
                square,
                RADIUS / 2.0,
                (HAIRLINE, view.colors.line),
                StrokeKind::Inside,
            );
            name.paint(ui, label);
            continue;
        };
        let kinds = trainer.learner().beads_for(&turn.before);
        paint_box(ui, view, square, workshop, turn.before, &kinds);
        outline_cell(ui, view, square, turn.played);
        change.map_or(name, |change| beads::change(view, change, BODY)).paint(ui, label);
    }
}

fn outline_cell(ui: &Ui, view: &View, square: Rect, cell: Cell) {
    let place = Grid { square, size: Size::Three }.place(cell);
    let stroke = Stroke::new(OUTLINE, view.colors.ink);
    ui.painter().rect_stroke(place, grid::corner_radius(place), stroke, StrokeKind::Middle);
}

/// A box at any size: its position, and its beads on their cells.
pub fn paint_box(
    ui: &Ui,
    view: &View,
    square: Rect,
    workshop: &Workshop<Board>,
    board: Board,
    kinds: &[Beads<Board>],
) {
    let grid = Grid { square, size: Size::Three };
    for cell in Size::Three.cells() {
        let place = grid.place(cell);
        view.surface(ui, place, grid::corner_radius(place), view.colors.card);
        if let Some(seat) = board.mark(cell).map(Seat::from) {
            let radius = grid::mark_radius(place);
            mark(ui.painter(), seat, place.center(), radius, view.colors.player(seat), 1.0);
        }
    }
    for kind in kinds {
        paint_beads(ui, view, grid.place(kind.played), kind, kinds, workshop.is_crossed_out(kind));
    }
}

fn paint_beads(
    ui: &Ui,
    view: &View,
    cell: Rect,
    kind: &Beads<Board>,
    all: &[Beads<Board>],
    is_wrong: bool,
) {
    let (color, width) = (view.colors.advice, cell.width());
    let share = kind.count as f32 / all.iter().map(|it| it.count as f32).sum::<f32>();
    if kind.count == 0 {
        return;
    }
    if width < NARROWEST_COUNTED_CELL {
        let radius = width * (0.1 + 0.32 * share.sqrt());
        return beads::paint(ui, view, cell.center(), radius, color, is_wrong);
    }
    if kind.count > MOST_DRAWN_SINGLY {
        let center = cell.lerp_inside([0.5, 0.38]);
        beads::paint(ui, view, center, width * (0.1 + 0.18 * share.sqrt()), color, is_wrong);
        let count =
            Text::new(view.words.short_number(kind.count.into()), width * 0.2, view.colors.ink);
        count.bold().paint(ui, cell.with_min_y(cell.bottom() - width * 0.34));
        return;
    }
    let per_row = if kind.count <= 4 { kind.count.min(2) } else { 3 };
    let pitch = width * 0.24;
    let last = vec2(per_row as f32 - 1.0, kind.count.div_ceil(per_row) as f32 - 1.0);
    for at in 0..kind.count {
        let offset = vec2((at % per_row) as f32, (at / per_row) as f32) - last / 2.0;
        beads::paint(ui, view, cell.center() + offset * pitch, pitch * 0.42, color, is_wrong);
    }
}
