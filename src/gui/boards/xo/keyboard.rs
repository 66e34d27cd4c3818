//! Playing the grid with the arrows or the digits.

use eframe::egui::{Key, Ui};

use super::cell_id;
use crate::gui::kit::{View, digits, keys};
use crate::gui::shell::Request;
use crate::rules::xo::{Cell, Size};

/// Moves the focus for the arrows, and sends the cell of a digit.
pub fn read(ui: &Ui, view: &View, size: Size) {
    let focus = ui.memory(|memory| memory.focused());
    let mut focused = size.cells().find(|&cell| Some(cell_id(cell)) == focus);
    if focused.is_some() || focus.is_none() {
        for key in keys::take(ui, &keys::ARROWS) {
            let middle = (size.side() - 1) / 2;
            let next = focused.map_or(Cell::new(middle, middle), |cell| neighbour(cell, key, size));
            focused = Some(next);
            view.send(Request::Focus(cell_id(next)));
        }
    }
    if size == Size::Three
        && let Some(digit @ 1..) = digits::take(ui)
    {
        // As on a number pad, whose 1 is at the bottom left.
        view.send(Cell::new(2 - (digit - 1) / 3, (digit - 1) % 3));
    }
}

/// The cell that an arrow leads to. It stops at the grid's edge.
fn neighbour(cell: Cell, arrow: Key, size: Size) -> Cell {
    let last = size.side() - 1;
    match arrow {
        Key::ArrowUp => Cell::new(cell.row().saturating_sub(1), cell.column()),
        Key::ArrowDown => Cell::new((cell.row() + 1).min(last), cell.column()),
        Key::ArrowLeft => Cell::new(cell.row(), cell.column().saturating_sub(1)),
        _ => Cell::new(cell.row(), (cell.column() + 1).min(last)),
    }
}
