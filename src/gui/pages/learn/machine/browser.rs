//! All of the X-O machine's boxes, by turn. Only those in view are drawn.

use eframe::egui::{Id, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, accesskit::Role};

use super::boxes::{TURNS, paint_box};
use super::orders::Order;
use super::workshop::Workshop;
use crate::gui::boards::xo::grid::Grid;
use crate::gui::kit::theme::{GAP, RADIUS, SMALL_CONTROL, STRONG_OUTLINE};
use crate::gui::kit::{Button, Cut, List, Text, View, column, pointer, segments};
use crate::gui::shell::Frame;
use crate::learn::machine::Learner;
use crate::rules::Seat;
use crate::rules::xo::{Board, Size};
use crate::text::{Words, say};

const NARROWEST_BOX: f32 = 84.0;
/// Each turn's list keeps its own place.
const LISTS: [&str; TURNS] = ["first boxes", "second boxes", "third boxes", "fourth boxes"];

/// The machine's turn on which a box is used, from 0.
fn turn_of(learner: &Learner<Board>, number: usize) -> usize {
    let board = learner.position_of(number);
    board.bits(Seat::First).count_ones() as usize
}

/// What a screen reader calls a box: its beads, then the marks of its position.
fn name(
    words: &Words,
    workshop: &Workshop<Board>,
    learner: &Learner<Board>,
    number: usize,
) -> String {
    let board = learner.position_of(number);
    let mut parts = vec![words.box_contents(learner, number, |it| workshop.is_crossed_out(it))];
    for cell in Size::Three.cells() {
        if let Some(content) = board.mark(cell).map(|mark| words.mark(mark.into())) {
            parts.push(say!(
                words,
                "xo-cell",
                row = cell.row(),
                column = cell.column(),
                content = content
            ));
        }
    }
    parts.join(". ")
}

pub fn show_opened(
    ui: &Ui,
    view: &View,
    square: Rect,
    workshop: &Workshop<Board>,
    learner: &Learner<Board>,
    number: usize,
) {
    paint_box(ui, view, square, workshop, learner.position_of(number), &learner.beads_in(number));
    Grid { square, size: Size::Three }.paint_rulers(ui, view);
    Text::describe(ui, "opened box", square, || name(view.words, workshop, learner, number));
}

/// The boxes of the same turn as `opened`, under a choice of turns.
pub fn show_all(
    ui: &mut Ui,
    mut rect: Rect,
    frame: Frame,
    workshop: &Workshop<Board>,
    learner: &Learner<Board>,
    opened: usize,
) {
    let view = frame.view;
    let mut by_turn: [Vec<usize>; TURNS] = Default::default();
    for number in 0..learner.boxes() {
        by_turn[turn_of(learner, number)].push(number);
    }
    let shown = turn_of(learner, opened);
    let option = |(turn, boxes): (usize, &Vec<usize>)| {
        let label = say!(view.words, "machine-turn", turn = turn + 1);
        let name = say!(view.words, "machine-turn-boxes", turn = turn + 1, count = boxes.len());
        (
            Button::new(("turn", turn), label).named(name).segment(turn == shown),
            boxes.first().copied(),
        )
    };
    let options = by_turn.iter().enumerate().map(option).collect();
    for first in segments(ui, view, rect.cut_top(SMALL_CONTROL.size(ui)), options) {
        frame.send(Order::Open(first));
    }
    rect.cut_top(GAP / 2.0);

    let per_row = ((rect.width() / NARROWEST_BOX) as usize).clamp(1, 6);
    let rows: Vec<&[usize]> = by_turn[shown].chunks(per_row).collect();
    let row_height = (rect.width() - GAP) / per_row as f32;
    let list = List { name: LISTS[shown], rows: rows.len(), row_height, follow: None };
    list.show(ui, rect, |ui, row, mut line| {
        line.cut_right(GAP);
        for (at, &number) in rows[row].iter().enumerate() {
            let place = Rect::from_center_size(
                column(line, at, per_row).center(),
                Vec2::splat(row_height - GAP),
            );
            let response = ui.interact(place, Id::unique(("box", number)), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, name(view.words, workshop, learner, number))
            });
            let square = place.shrink(GAP / 2.0);
            paint_box(
                ui,
                view,
                square,
                workshop,
                learner.position_of(number),
                &learner.beads_in(number),
            );
            if number == opened {
                ui.painter().rect_stroke(
                    place,
                    RADIUS / 2.0,
                    (STRONG_OUTLINE, view.colors.ink),
                    StrokeKind::Inside,
                );
            }
            view.focus_ring(ui, &response, place, RADIUS / 2.0);
            if response.gained_focus() {
                // A little of the next row too, so that it is drawn and the Tab key can reach it.
                ui.scroll_to_rect(place.expand(2.0 * GAP), None);
            }
            if pointer::clicked(ui, &response) {
                frame.send(Order::Open(Some(number)));
            }
        }
    });
}
