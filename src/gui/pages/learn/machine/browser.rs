//! All of the X-O machine's boxes, by turn. Only those in view are drawn.

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Rect, Sense, StrokeKind, Ui, WidgetInfo};

use super::action::ScreenAction;
use super::box_picture::{self, TURNS};
use super::screen::MachineScreen;
use crate::gui::boards::xo::Grid;
use crate::gui::kit::theme::{GAP, MARGIN, MEDIUM_PICTURE, PICTURE, RADIUS, STRONG_OUTLINE};
use crate::gui::kit::{Block, Button, Icon, List, View, button, column, form, pointer, row, stack};
use crate::learn::machine::Learner;
use crate::rules::Seat;
use crate::rules::xo::{Board, Size};
use crate::text::{Words, joined, say};

const MOST_ON_A_ROW: usize = 6;
/// Between a box's grid and its outline, and between that and the next box's.
const BOX_MARGIN: f32 = 4.0;
/// Each turn's list keeps its own place.
const LISTS: [&str; TURNS] = ["first boxes", "second boxes", "third boxes", "fourth boxes"];

/// The button that opens the boxes, and the one that closes them, which so keeps the focus.
pub fn toggle_id() -> Id {
    Id::unique("browse or close")
}

#[derive(Clone, Copy)]
pub struct BoxBrowser<'a> {
    pub screen: &'a MachineScreen<Board>,
    pub learner: &'a Learner<Board>,
    /// The box that is being looked into.
    pub opened: usize,
}

impl<'a> BoxBrowser<'a> {
    pub fn opened_box(self, view: &View) -> Block<'a> {
        let picture = Block::painted(move |ui, view, rect| {
            let grid = Grid::within(rect, Size::Three);
            self.paint_box(ui, view, grid, self.opened);
            grid.paint_rulers(ui, view);
        });
        picture.spoken("opened box", self.name(view.words, self.opened))
    }

    /// The boxes of the same turn as the opened one, under a choice of turns.
    pub fn all_boxes(self, view: &View) -> Block<'a> {
        let words = view.words;
        let mut by_turn: [Vec<usize>; TURNS] = Default::default();
        for number in 0..self.learner.boxes() {
            by_turn[self.turn_of(number)].push(number);
        }
        let options = by_turn.iter().enumerate().map(|(turn, boxes)| {
            let label = say!(words, "machine-turn", turn = turn + 1);
            let name = say!(words, "machine-turn-boxes", turn = turn + 1, count = boxes.len());
            (Button::new(("turn", turn), label).named(name), turn)
        });
        let shown = self.turn_of(self.opened);
        let open_first = |turn: usize| ScreenAction::Open(by_turn[turn].first().copied());
        let turns = form::choice(options, &shown, open_first);
        let close = button!(words, "close").id(toggle_id()).icon(Icon::Close);
        let top = row![turns.grow(), close.on(ScreenAction::Open(None))];

        let boxes = std::mem::take(&mut by_turn[shown]);
        let list = Block::painted(move |ui, view, rect| {
            self.show_list(ui, view, rect, LISTS[shown], &boxes);
        });
        stack![top, list.height(PICTURE).stretch()]
    }

    fn show_list(self, ui: &mut Ui, view: &View, rect: Rect, name: &'static str, boxes: &[usize]) {
        let per_row = ((rect.width() / MEDIUM_PICTURE) as usize).clamp(1, MOST_ON_A_ROW);
        let rows: Vec<&[usize]> = boxes.chunks(per_row).collect();
        // The scroll bar has the rest.
        let width = rect.width() - GAP;
        let list =
            List { name, rows: rows.len(), row_height: width / per_row as f32, scroll_to: None };
        list.show(ui, rect, |ui, row, line| {
            let line = line.with_max_x(line.left() + width);
            for (at, &number) in rows[row].iter().enumerate() {
                self.show_box(ui, view, column(line, at, per_row).shrink(BOX_MARGIN), number);
            }
        });
    }

    fn show_box(self, ui: &Ui, view: &View, place: Rect, number: usize) {
        let response = ui.interact(place, Id::unique(("box", number)), Sense::click());
        let name = || self.name(view.words, number);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        self.paint_box(ui, view, box_picture::grid_in(place.shrink(BOX_MARGIN)), number);
        if number == self.opened {
            let stroke = (STRONG_OUTLINE, view.colors.ink);
            ui.painter().rect_stroke(place, RADIUS / 2.0, stroke, StrokeKind::Inside);
        }
        view.focus_ring(ui, &response, place, RADIUS / 2.0);
        if response.gained_focus() {
            // A little of the next row too, so that it is drawn and the Tab key can reach it.
            ui.scroll_to_rect(place.expand(MARGIN), None);
        }
        if pointer::clicked(ui, &response) {
            view.send(ScreenAction::Open(Some(number)));
        }
    }

    fn paint_box(self, ui: &Ui, view: &View, grid: Grid, number: usize) {
        let (board, kinds) = (self.learner.position_of(number), self.learner.beads_in(number));
        box_picture::paint(ui, view, grid, self.screen, board, &kinds);
    }

    /// The machine's turn on which a box is used, from 0.
    fn turn_of(self, number: usize) -> usize {
        self.learner.position_of(number).bits(Seat::First).count_ones() as usize
    }

    /// What a screen reader calls a box: its beads, then the marks of its position.
    fn name(self, words: &Words, number: usize) -> String {
        let board = self.learner.position_of(number);
        let is_wrong = |beads: &_| self.screen.is_crossed_out(beads);
        let mut parts = vec![words.box_contents(self.learner, number, is_wrong)];
        for cell in Size::Three.cells() {
            if let Some(content) = board.mark(cell).map(|mark| words.mark(mark.into())) {
                let (row, column) = (cell.row(), cell.column());
                parts.push(say!(words, "xo-cell", row = row, column = column, content = content));
            }
        }
        joined(parts, ". ")
    }
}
