//! How one of the X-O machine's boxes looks: its position, with its beads on their cells.

use eframe::egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::beads;
use super::screen::MachineScreen;
use crate::gui::boards::xo::grid::{self, Grid};
use crate::gui::kit::theme::{CONTROL, HAIRLINE, OUTLINE, RADIUS};
use crate::gui::kit::{Text, View};
use crate::learn::machine::Beads;
use crate::rules::Seat;
use crate::rules::xo::{Board, Cell, Size};

/// The machine draws from this many boxes in a game, at most.
pub const TURNS: usize = 4;
/// Up to this many beads on a cell are drawn one by one.
const MOST_DRAWN_SINGLY: u32 = 9;

/// The largest grid in the middle of `rect`, with no room for its numbers.
pub fn grid_in(rect: Rect) -> Grid {
    let square = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
    Grid { square, size: Size::Three }
}

/// A box at any size.
pub fn paint(
    ui: &Ui,
    view: &View,
    grid: Grid,
    screen: &MachineScreen<Board>,
    board: Board,
    kinds: &[Beads<Board>],
) {
    grid.paint(ui, view, view.colors.card, |cell| board.mark(cell).map(Seat::from));
    for kind in kinds {
        paint_beads(ui, view, grid.place(kind.played), kind, kinds, screen.is_crossed_out(kind));
    }
}

/// The place of a box that the game has not come to.
pub fn paint_absent(ui: &Ui, view: &View, grid: Grid) {
    let stroke = (HAIRLINE, view.colors.line);
    ui.painter().rect_stroke(grid.square, RADIUS / 2.0, stroke, StrokeKind::Inside);
}

pub fn outline_cell(ui: &Ui, view: &View, grid: Grid, cell: Cell) {
    let place = grid.place(cell);
    let stroke = Stroke::new(OUTLINE, view.colors.ink);
    ui.painter().rect_stroke(place, grid::corner_radius(place), stroke, StrokeKind::Middle);
}

/// The beads of one kind on their cell. `all` is what their box holds.
pub fn paint_beads(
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
    if width < CONTROL {
        let radius = width * (0.1 + 0.32 * share.sqrt());
        return beads::paint(ui, view, cell.center(), radius, color, is_wrong);
    }
    if kind.count > MOST_DRAWN_SINGLY {
        let center = cell.lerp_inside([0.5, 0.38]);
        beads::paint(ui, view, center, width * (0.1 + 0.18 * share.sqrt()), color, is_wrong);
        let count =
            Text::new(view.words.long_number(kind.count.into()), width * 0.2, view.colors.ink);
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
